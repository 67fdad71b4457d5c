import { Game } from '@turnwright/game-core';
import { until, upTo } from './support/client.js';
import { onBothDatabases } from './support/databases.js';
import { brawl, serve } from './support/servers.js';

const codeOf = ({ refusal }) => refusal?.code;
const dataOf = ({ events }) => events.map(({ data }) => data);

onBothDatabases((newDatabase) => {
  let api;
  beforeAll(async () => (api = await serve({ database: await newDatabase() })));

  it('plays the same game as the library, and shows the seed only at the end', async () => {
    const table = await api.create({ seed: 'twin' });
    const twin = new Game(brawl, { encounter: 'short', seed: 'twin' });
    expect(dataOf(await table.read('events { data }'))).toEqual(twin.opening);
    for (let version = 1; !twin.view().outcome; version++) {
      const game = await table.read('seed legalActions { actor action target }');
      expect(game.seed).toBeNull();
      const answer = await table.do('act', game.legalActions[0]);
      expect(dataOf(answer)).toEqual(twin.act(game.legalActions[0]).events);
      expect(answer.game.version).toBe(version);
    }
    expect(await table.read()).toMatchObject({ seed: 'twin', outcome: twin.view().outcome });
    expect((await table.read('seed', table.seats[0].token)).seed).toBeNull();
    expect(codeOf(await table.punch())).toBe('GAME_OVER');
  });

  it('changes nothing on a refusal, a stale version or a fault', async () => {
    const table = await api.create({ encounter: 'faulty' });
    const { game } = await table.punch();
    const unchanged = { game, events: [] };
    expect(await table.punch()).toMatchObject({ ...unchanged, refusal: { code: 'NOT_YOUR_TURN' } });
    const stale = await table.punch('bob', { expectedVersion: 0 });
    expect(stale).toMatchObject({ ...unchanged, refusal: { code: 'VERSION_CONFLICT' } });
    const fault = { path: expect.stringContaining('actions.punch') };
    expect(await table.punch('bob')).toMatchObject({ ...unchanged, fault });
    expect(await table.read()).toEqual(game);
  });

  it('gives typed mutations and a script the same result', async () => {
    const typed = await api.create({ ruleset: 'heroes' });
    const params = { cost: 20, damage: 25.5 };
    const answers = [
      await typed.do('addCharacter', { class: 'mage', name: 'Ada' }),
      await typed.do('addCharacter', { class: 'rogue', name: 'Orc', level: null }),
      await typed.do('learn', { character: 'Ada', action: 'ability', name: 'Zap', params }),
      await typed.do('act', { actor: 'Ada', action: 'ability#1', target: 'Orc' }),
      await typed.do('levelUp', { character: 'Orc' }),
    ];
    const scripted = await api.create({ ruleset: 'heroes' });
    const script =
      'hero mage|Ada\nhero rogue|Orc\nlearn Ada|Zap|20|25.5\ncast Ada|0|Orc\nlevel Orc';
    const applied = await scripted.do('applyScript', { script: `${script}\nlevel Nobody` });
    expect(applied.errors).toMatchObject([{ line: 6 }]);
    expect(dataOf(applied)).toEqual(answers.flatMap(dataOf));
    expect(applied.game.characters).toEqual(answers.at(-1).game.characters);
    const lines = answers.flatMap((answer) => answer.lines);
    expect(applied.output).toBe(`${lines.join('\n')}\n`);
    for (const table of [typed, scripted]) {
      const { history } = await table.read('history { lines }');
      expect(history.flatMap((entry) => entry.lines)).toEqual(lines);
    }
    expect((await scripted.do('undo')).game).toMatchObject({ version: 2, characters: [] });
  });

  it('refuses a script that the rules cannot take', async () => {
    const script = { script: 'STATUS:Ada', protocol: 'COLON' };
    for (const table of [await api.create(), await api.create({ ruleset: 'heroes' })]) {
      expect(codeOf(await table.do('applyScript', script))).toBe('NO_PROTOCOL');
    }
  });

  it('builds a fight from nothing', async () => {
    const table = await api.create({ ruleset: 'brawl' });
    await table.do('addCharacter', { class: 'fighter', id: 'ann', team: 'red' });
    await table.do('addCharacter', { class: 'cursed', id: 'bob', team: 'blue' });
    await table.do('equip', { character: 'bob', gear: 'charm' });
    await table.do('start');
    await table.punch();
    expect((await table.punch('bob')).game.version).toBe(6);
    expect(codeOf(await table.do('concede'))).toBe('INVALID_ARGUMENT');
    expect((await table.do('concede', { team: 'red' })).game.outcome).toEqual({ winner: 'blue' });
  });

  it('keeps custom parties for a rematch, with any text in their names', async () => {
    const name = `'); drop table turnwright_games; -- \0 \ud800 é`;
    const data = { class: 'giant', name, gear: ['charm'] };
    const table = await api.create({ teams: [{ team: 'red', members: [data] }] });
    const game = await table.read('parties { team members { data } } characters { id }');
    expect(game).toEqual({
      parties: [{ team: 'red', members: [{ data }] }],
      characters: [{ id: name }, { id: 'bob' }],
    });
  });

  it.each([
    ['UNKNOWN_RULESET', { ruleset: 'brawls' }],
    ['UNKNOWN_ENCOUNTER', { encounter: 'long' }],
    ['UNKNOWN_CLASS', { teams: [{ team: 'red', members: [{ class: 'bard' }] }] }],
    ['UNKNOWN_TEAM', { bots: ['green'] }],
    ['NO_TURNS', { ruleset: 'heroes', encounter: null, bots: ['red'] }],
    ['INVALID_ARGUMENT', { versus: true, seed: 'mine' }],
    ['INVALID_ARGUMENT', { versus: true, encounter: null }],
    ['INVALID_ARGUMENT', { idempotencyKey: 'x'.repeat(21) }],
  ])('refuses to create a game with %s: %j', async (code, queryHash) => {
    const answer = await api.mutate('createGame', {
      ruleset: 'brawl',
      encounter: 'short',
      ...queryHash,
    });
    expect(answer).toMatchObject({ game: null, ownerToken: null, seats: [], refusal: { code } });
  });

  it('gives the odds of a move without using a roll', async () => {
    const table = await api.create();
    const fields = '{ odds { exact mean damage { amount } } refusal { code } }';
    const game = await table.read(`version
      good: odds(actor: "ann", action: "punch", target: "bob") ${fields}
      bad: odds(actor: "ann", action: "kick") ${fields}`);
    const damage = upTo(6).map((amount) => ({ amount }));
    expect(game.good.odds).toEqual({ exact: true, mean: 3.5, damage });
    expect([codeOf(game.bad), game.version]).toEqual(['UNKNOWN_ACTION', 0]);
  });

  it('pages through events, across entries of any size', async () => {
    const table = await api.create({ ruleset: 'heroes' });
    await table.do('applyScript', { script: `hero mage|Ada\n${'level Ada\n'.repeat(1200)}` });
    await table.do('applyScript', { script: 'status Ada' });
    await table.do('levelUp', { character: 'Ada' });
    const page = async (args) =>
      (await table.read(`events${args} { sequence }`)).events.map(({ sequence }) => sequence);
    expect(await page('')).toEqual(upTo(1000));
    expect(await page('(after: 1, first: 5000)')).toEqual(upTo(1001, 2));
    expect(await page('(after: 1199)')).toEqual([1200, 1201, 1202]);
    expect(await page('(after: 1201, first: 1)')).toEqual([1202]);
    expect(await page('(after: 1202)')).toEqual([]);
    expect(await page('(first: 0)')).toEqual([]);
    await expect(page('(first: -1)')).rejects.toThrow('first must be');
  });

  it('forgets a deleted game, and knows no other id', async () => {
    const table = await api.create();
    expect(await table.do('deleteGame')).toMatchObject({ game: null, refusal: null });
    expect(await table.read()).toBeNull();
    expect(codeOf(await table.punch())).toBe('UNKNOWN_GAME');
    expect(await api.ask('{ game(id: "\\u0000") { id } }')).toEqual({ game: null });
  });

  describe('bots', () => {
    it('reply, and after an undo the same move brings the same rolls and replies', async () => {
      const table = await api.create({ encounter: 'endless', bots: ['blue'] });
      expect(table.seats.map(({ team }) => team)).toEqual(['red']);
      const start = await table.read();
      await table.punch();
      const first = await table.reaches(2);
      const undone = await table.do('undo');
      const range = { fromSequence: start.lastSequence + 1, toSequence: first.lastSequence };
      expect(dataOf(undone)).toEqual([{ type: 'undone', ...range }]);
      expect(undone.game).toEqual({ ...start, version: 3, lastSequence: first.lastSequence + 1 });
      await table.punch();
      await table.reaches(5);
      const history = await table.history();
      expect(history.map(({ byBot }) => byBot)).toEqual([false, false, true, false, false, true]);
      expect(history.slice(4).map(dataOf)).toEqual(history.slice(1, 3).map(dataOf));
    });

    it('stop at a fault and say why, and undo and concede still work', async () => {
      const table = await api.create({ encounter: 'faulty', bots: ['blue'] });
      const stopped = async () => {
        await table.punch();
        return until(async () => (await table.read()).fault);
      };
      expect((await stopped()).path).toContain('actions.punch');
      expect((await table.do('undo')).game).toMatchObject({ version: 2, fault: null });
      await stopped();
      expect((await table.do('concede')).game.outcome).toEqual({ winner: 'blue' });
    });

    it('hold up no other game while they play each other', async () => {
      const endless = await api.create({ encounter: 'endless', bots: ['red', 'blue'] });
      const other = await api.create({ bots: ['blue'] });
      await other.punch();
      await other.reaches(2);
      expect((await endless.reaches(10)).outcome).toBeNull();
      expect(codeOf(await endless.do('deleteGame'))).toBeUndefined();
    });
  });

  it('undoes 20 commands, one by one, and no more', async () => {
    const table = await api.create({ encounter: 'endless' });
    const states = [];
    for (const i of upTo(23)) states.push((await table.punch(i % 2 ? 'ann' : 'bob')).game);
    for (const i of upTo(20)) {
      expect((await table.do('undo')).game.characters).toEqual(states[22 - i].characters);
    }
    expect(codeOf(await table.do('undo'))).toBe('NOTHING_TO_UNDO');
  });
});

it('says whom a move may land on, or why it is refused', async () => {
  const table = await (await serve()).create();
  const reach = async (actor) =>
    (await table.read(`reach(actor: "${actor}", action: "punch") { refusal { code } targets }`))
      .reach;
  expect(await reach('ann')).toEqual({ refusal: null, targets: ['bob'] });
  expect(await reach('bob')).toEqual({ refusal: { code: 'NOT_YOUR_TURN' }, targets: [] });
});
