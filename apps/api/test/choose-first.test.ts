import { Table, until } from './support/client.js';
import { expire } from './support/databases.js';
import { everyFieldOf, fieldsOf } from './support/everything.js';
import { compile, serve } from './support/servers.js';

const RULES = `
format: 1
name: Secrets
turns: { choose: first, initiative: 1 / user.poise }
stats: { nerve: 0, poise: 1 }
pools: { rage: { max: 10, start: 4 } }
classes:
  fighter: { stats: { maxHealth: 300 }, actions: [jab, aVeryLongWindUp, fumble, whistle] }
  wolf: { stats: { maxHealth: 30 }, actions: [jab] }
  oaf: { stats: { maxHealth: 30, poise: 0 }, actions: [jab] }
actions:
  jab: { priority: 1, effects: [{ damage: 1d6 }] }
  aVeryLongWindUp: { target: self, spends: { rage: 3 }, effects: [{ heal: 1 }] }
  fumble: { effects: [{ damage: 1 / user.nerve }] }
  whistle: { target: self, effects: [{ summon: wolf }] }
encounters:
  duel:
    teams:
      red: [{ id: ann, class: fighter }]
      blue: [{ id: bob, class: fighter }, { id: cid, class: fighter }]`;

const JAB = { actor: 'ann', action: 'jab', target: 'bob' };
const WIND_UP = { actor: 'ann', action: 'aVeryLongWindUp' };

let api;
beforeAll(async () => (api = await serve({ rulesets: new Map([['secrets', compile(RULES)]]) })));

const create = (input = {}): Promise<Table> =>
  api.create({ ruleset: 'secrets', encounter: 'duel', seed: 'same', ...input });
const wait = (table: Table, actor: string, seat: number) =>
  table.do('act', { actor, action: 'wait' }, table.seats[seat].token);

/** All that a token can learn of a game in which Ann has made this choice. */
async function seenAfter(choice: object, tokenOf: (table: Table) => string) {
  const table = await create();
  const token = tokenOf(table);
  const events = everyFieldOf('GameEvent');
  // Ann's own seat subscribes first, so a result that was shared would be hers.
  const own = api.watch(table.id, 0, events, api.connect(table.seats[0].token));
  const other = api.watch(table.id, 0, events, api.connect(token));
  await until(() => own.events.length && other.events.length);
  const { game } = await table.do('act', choice, table.seats[0].token);
  await until(() => other.events.length === game.lastSequence);

  const move = '(actor: "bob", action: "jab", target: "ann")';
  const hers = '(actor: "ann", action: "jab", target: "bob")';
  const differAnyway = ['id', 'createdAt', 'updatedAt'];
  const selections = fieldsOf('Game')
    .filter((field) => !differAnyway.includes(field))
    .map((field) =>
      everyFieldOf(
        'Game',
        fieldsOf('Game').filter((other) => other !== field),
      ),
    )
    .filter(Boolean);
  for (const args of [move, hers]) {
    selections.push(`odds${args} { ${everyFieldOf('OddsResult')} }`);
    selections.push(`reach${args} { ${everyFieldOf('Reach')} }`);
  }
  const answers = [];
  for (const selection of selections) answers.push(await table.read(selection, token));
  for (const again of [JAB, WIND_UP]) answers.push((await table.do('act', again, token)).refusal);
  return JSON.stringify([answers, other.events]);
}

it.each([
  ['the other seat', (table) => table.seats[1].token],
  ['a watcher', () => ''],
])('tells %s the same, whatever was chosen', async (_who, tokenOf) => {
  expect(await seenAfter(JAB, tokenOf)).toBe(await seenAfter(WIND_UP, tokenOf));
});

it('shows a choice to its own seat, and its command to all once the game has ended', async () => {
  const table = await create();
  const [red, blue] = table.seats.map(({ token }) => token);
  await table.do('act', JAB, red);
  const fields = 'chosen choices { actor action target } history(after: 0) { command }';
  const history = [{ command: { type: 'act', ...JAB } }];
  expect(await table.read(fields, red)).toEqual({ chosen: ['ann'], choices: [JAB], history });
  expect(await table.read(fields, blue)).toEqual({
    chosen: ['ann'],
    choices: [],
    history: [{ command: { type: 'act', actor: 'ann' } }],
  });
  await table.do('concede', {}, blue);
  expect((await table.read(fields, '')).history[0]).toEqual(history[0]);
});

it("keeps a bot's choice from the owner", async () => {
  const members = [{ id: 'ann', class: 'wolf' }];
  const table = await create({ bots: ['red'], teams: [{ team: 'red', members }] });
  await table.reaches(1);
  expect(await table.read('chosen choices { action } history(after: 0) { command }')).toEqual({
    chosen: ['ann'],
    choices: [],
    history: [{ command: { type: 'act', actor: 'ann' } }],
  });
});

describe('a secret choice that faults', () => {
  const FUMBLE = { ...JAB, action: 'fumble' };
  const BOB = [{ team: 'blue', members: [{ id: 'bob', class: 'wolf' }] }];

  async function expectLostByAnn(table: Table) {
    await table.reaches(2);
    const { events, ...game } = await table.read('round turn fault { path } events { data }');
    expect(game).toEqual({ round: 2, turn: 'ann', fault: null });
    expect(
      events.map(({ data }) => data).filter(({ type }) => type === 'choiceLost'),
    ).toMatchObject([{ character: 'ann', reason: 'FAULT' }]);
  }

  it('costs its chooser the turn, and the other seat moves', async () => {
    const table = await create({ teams: BOB });
    await table.do('act', FUMBLE, table.seats[0].token);
    expect(await wait(table, 'bob', 1)).toMatchObject({ refusal: null, fault: null });
    await expectLostByAnn(table);
  });

  it('stops no bot', async () => {
    const table = await create({ teams: BOB, bots: ['blue'] });
    await table.do('act', FUMBLE);
    await expectLostByAnn(table);
  });

  it('stops no clock', async () => {
    const table = await create({ teams: BOB, turnSeconds: 3600 });
    await table.do('act', FUMBLE);
    await expire(api.server.database, table);
    await expectLostByAnn(table);
  });
});

describe("a round that fails by nobody's choice", () => {
  const teams = [{ team: 'blue', members: [{ id: 'bob', class: 'oaf' }] }];

  it('has its place shown only to the referee and the log', async () => {
    const table = await create({ teams });
    await table.do('act', JAB);
    expect(JSON.stringify((await wait(table, 'bob', 1)).fault)).toMatch(/^(?!.*initiative).*turns/);
    expect(api.logs.join('')).toContain('turns.initiative');
    const { fault } = await table.do('act', { actor: 'bob', action: 'wait' });
    expect(fault.path).toBe('turns.initiative');
  });

  it('stops the bots, and tells a watcher no place', async () => {
    const table = await create({ teams, bots: ['blue'] });
    await table.do('act', JAB);
    expect((await until(async () => (await table.read()).fault)).path).toBe('turns.initiative');
    const watched = await table.read('fault { path message } events { type text data }', '');
    expect(watched.events.at(-1).type).toBe('botsStopped');
    expect(JSON.stringify(watched)).not.toContain('initiative');
  });
});

it("gives a summon to its team's seat", async () => {
  const table = await create();
  await table.do('act', { actor: 'ann', action: 'whistle' });
  for (const actor of ['bob', 'cid', 'ann', 'bob', 'cid'])
    await wait(table, actor, actor === 'ann' ? 0 : 1);
  const { turn, characters } = await table.read('turn characters { id team summoned }');
  expect(characters.at(-1)).toEqual({ id: turn, team: 'red', summoned: true });
  expect((await wait(table, turn, 1)).refusal.code).toBe('FORBIDDEN');
  expect((await wait(table, turn, 0)).refusal).toBeNull();
  expect((await table.read(`events { ${everyFieldOf('GameEvent')} }`)).events).toContainEqual(
    expect.objectContaining({ type: 'joined', cause: expect.objectContaining({ key: 'whistle' }) }),
  );
});

it('shows pools and prices, and starts a pool where a party says', async () => {
  const members = [{ id: 'ann', class: 'fighter', pools: { rage: 2 } }];
  const table = await create({ teams: [{ team: 'red', members }] });
  const game = await table.read(
    'characters { pools { key value max } } actions { spends { pool amount } refusal { code } }',
  );
  expect(game.characters[0].pools).toEqual([{ key: 'rage', value: 2, max: 10 }]);
  expect(game.actions[1]).toEqual({
    spends: [{ pool: 'rage', amount: 3 }],
    refusal: { code: 'CANNOT_AFFORD' },
  });
});
