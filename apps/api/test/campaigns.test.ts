import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startCampaign, viewCampaign } from '@turnwright/game-core';
import { Table, until } from './support/client.js';
import { onBothDatabases } from './support/databases.js';
import { everyFieldOf } from './support/everything.js';
import { compile, serve, trek } from './support/servers.js';

const rulesets = new Map([['trek', trek]]);
const ERRAND = { ruleset: 'trek', encounter: 'errand', bots: ['enemies'] };
const SLASH = { actor: 'ann', action: 'slash', target: 'rat' };

const stageOf = async (table: Table) => (await table.read('campaign { stage }')).campaign.stage;
const heroesTurn = (table: Table) => until(async () => (await table.read()).turn !== 'rat');

async function winFight(table: Table, token = table.owner) {
  while ((await heroesTurn(table)) && (await stageOf(table)) === 'fight')
    expect((await table.do('act', SLASH, token)).refusal).toBeNull();
}

onBothDatabases((newDatabase) => {
  it("is played to its end by the party's seat, through a restart, and followed throughout", async () => {
    const database = await newDatabase();
    const first = await serve({ database, rulesets });
    let table = await first.create(ERRAND);
    const [{ team, token }] = table.seats;
    expect(team).toBe('party');
    const begun = await table.do('proceed', { idempotencyKey: 'k', expectedVersion: 0 }, token);
    await winFight(table, token);
    await first.stop();

    const api = await serve({ database, rulesets: new Map() });
    table = table.on(api);
    const seen = api.watch(table.id, 0, everyFieldOf('GameEvent'));
    const repeat = await table.do('proceed', { idempotencyKey: 'k' }, token);
    expect(repeat.events).toEqual(begun.events);
    const sword = { character: 'ann', gear: 'sword' };
    for (const [name, input] of [
      ['choose', { option: 0 }],
      ['equip', sword],
      ['unequip', sword],
      ['choose', { option: 1 }],
      ['proceed', {}],
    ] as const)
      expect([name, (await table.do(name, input, token)).refusal]).toEqual([name, null]);
    await winFight(table, token);

    await until(() => seen.events.at(-1)?.type === 'campaignEnded');
    for (const event of seen.events) expect(event).toMatchObject(event.data);
    expect(seen.events.map(({ type }) => type)).toEqual(
      expect.arrayContaining(['story', 'grew', 'gearFound', 'unequipped', 'optionChosen']),
    );
    expect(await table.read('campaign { stage party { level experience } }')).toEqual({
      campaign: { stage: 'won', party: [{ level: 2, experience: 5 }] },
    });
  });
});

describe('a campaign', () => {
  let api;
  beforeAll(async () => (api = await serve({ rulesets })));

  it('is listed, and shown as the library shows it', async () => {
    const { ruleset } = await api.ask('{ ruleset(key: "trek") { campaigns { key } } }');
    expect(ruleset.campaigns).toEqual([{ key: 'errand' }, { key: 'endless' }]);
    const table = await api.create({ ...ERRAND, seed: 's' });
    const { campaign } = await table.read(`campaign { ${everyFieldOf('Campaign')} }`);
    const { state } = startCampaign(trek, { campaign: 'errand', seed: 's' });
    const { nextFight, ...view } = viewCampaign(trek, state);
    expect(campaign).toMatchObject({ ...view, nextFight: { key: nextFight.key } });
  });

  it('says what gear would change', async () => {
    const table = await api.create(ERRAND);
    const fields = 'previewGear(character: "ann", gear: "sword") { stats { key before after } }';
    expect((await table.read(fields)).previewGear.stats).toEqual([
      { key: 'might', before: 2, after: 5 },
    ]);
  });

  it('takes moves back within a fight, and no further', async () => {
    const table = await api.create(ERRAND);
    await table.do('proceed');
    await heroesTurn(table);
    expect((await table.do('undo')).refusal.code).toBe('NOTHING_TO_UNDO');
    const before = await table.read();
    await table.do('act', SLASH);
    expect((await table.do('undo')).game.characters).toEqual(before.characters);
    await winFight(table);
    expect((await table.do('undo')).refusal.code).toBe('NOTHING_TO_UNDO');
  });

  it('lets each seat play only its own side', async () => {
    const table = await api.create({ ...ERRAND, bots: [] });
    const [party, enemies] = table.seats.map(({ token }) => token);
    const refusal = async (name, input, token) =>
      (await table.do(name, input, token)).refusal?.code;
    const road = { proceed: {}, retry: {}, choose: { option: 0 } };
    const gear = { character: 'ann', gear: 'sword' };
    const bandage = { actor: 'ann', action: 'bandage' };
    for (const [name, input] of Object.entries({
      ...road,
      equip: gear,
      unequip: gear,
      act: bandage,
    }))
      for (const token of [enemies, ''])
        expect(await refusal(name, input, token)).toBe('FORBIDDEN');
    expect(await refusal('act', bandage, party)).toBeUndefined();
    expect(await refusal('proceed', {}, party)).toBeUndefined();
    expect(await refusal('act', { actor: 'rat', action: 'wait' }, party)).toBe('FORBIDDEN');
    for (const team of ['party', 'heroes'])
      expect(await refusal('concede', { team }, enemies)).toBe('FORBIDDEN');
    expect(await refusal('concede', {}, enemies)).toBeUndefined();
    expect(await stageOf(table)).toBe('choice');
  });

  it('keeps its seed secret while a lost fight can be tried again', async () => {
    const table = await api.create(ERRAND);
    await table.do('proceed');
    expect((await table.do('concede')).game.seed).toBeNull();
    await table.do('retry');
    expect((await table.read('campaign { stage retries }')).campaign).toEqual({
      stage: 'beforeFight',
      retries: 1,
    });
  });

  it('is played whole by the server, if it has both seats', async () => {
    const table = await api.create({ ...ERRAND, bots: ['party', 'enemies'] });
    await until(async () => (await stageOf(table)) === 'won');
    expect((await table.read()).seed).not.toBeNull();
  });

  const exportOf = async (table: Table, id: string, token = table.owner) =>
    (await table.read(`exportCharacter(id: "${id}") { character refusal { code } }`, token))
      .exportCharacter;

  it('gives a hero as JSON, which another game takes whole', async () => {
    const table = await api.create(ERRAND);
    await table.do('proceed');
    await winFight(table);
    await table.do('choose', { option: 0 });
    await table.do('equip', { character: 'ann', gear: 'sword' });
    const { character } = await exportOf(table, 'ann');
    expect(character).toMatchObject({ level: 2, experience: 5, gear: ['sword'] });

    const members = [{ ...character, health: 7 }];
    const next = await api.create({ ...ERRAND, teams: [{ team: 'party', members }] });
    const empty = await api.create({ ruleset: 'trek' });
    await empty.do('addCharacter', { ...members[0], team: 'heroes' });
    for (const game of [next, empty])
      expect((await exportOf(game, 'ann')).character).toEqual(members[0]);
    expect((await next.read('parties { members { data } }')).parties[0].members[0].data).toEqual(
      members[0],
    );
    expect((await exportOf(table, 'nobody')).refusal.code).toBe('UNKNOWN_CHARACTER');
  });

  it('keeps what rolled stats come from to the referee, until the end', async () => {
    const teams = [{ team: 'heroes', members: [{ id: 'gus', class: 'gambler' }] }];
    const table = await api.create({ ruleset: 'trek', encounter: 'cellar', teams });
    expect((await exportOf(table, 'gus', '')).refusal.code).toBe('FORBIDDEN');
    const { character } = await exportOf(table, 'gus');
    await table.do('concede', { team: 'vermin' });
    expect((await exportOf(table, 'gus', '')).character).toEqual(character);
  });
});

describe('updateRules', () => {
  const under = (edit: (text: string) => string) =>
    new Map([['trek', compile(edit(readFileSync(join(__dirname, 'support/trek.yaml'), 'utf8')))]]);
  const withAxe = under((text) =>
    text
      .replace('gear:\n', 'gear:\n  axe: { slot: hand }\n')
      .replace(
        '- { name: Go on }',
        '- { name: Take an axe, steps: [{ gear: [axe] }] }\n          - { name: Go on }',
      ),
  );
  const optionsOf = async (table: Table) =>
    (await table.read('campaign { options { name } }')).campaign.options.map(({ name }) => name);

  onBothDatabases((newDatabase) => {
    it('moves a campaign between fights, for every process', async () => {
      const database = await newDatabase();
      const [one, other] = [
        await serve({ database, rulesets }),
        await serve({ database, rulesets }),
      ];
      const table = await one.create(ERRAND);
      const update = async () => table.do('updateRules', {}, table.seats[0].token);
      expect((await update()).refusal.code).toBe('NOT_NOW');
      await table.do('proceed');
      await one.server.reloadRules(() => withAxe);
      expect((await update()).refusal.message).toContain('only between fights');
      await winFight(table);
      expect(await optionsOf(table.on(other))).toEqual(['Buy a sword', 'Go on']);

      expect((await update()).events).toMatchObject([{ type: 'rulesUpdated' }]);
      expect(await table.read('hasOldRules')).toEqual({ hasOldRules: false });
      expect(await optionsOf(table.on(other))).toEqual(['Buy a sword', 'Take an axe', 'Go on']);
      await table.on(other).do('choose', { option: 1 });
      expect((await table.read('campaign { bag { key } }')).campaign.bag).toEqual([{ key: 'axe' }]);
    });
  });

  it('keeps the old rules when the new ones lack what the party has, and is not for a spectator', async () => {
    const api = await serve({ rulesets });
    const table = await api.create(ERRAND);
    await api.server.reloadRules(() => under((text) => text.replaceAll('gold', 'coins')));
    expect((await table.do('updateRules', {}, 'stranger')).refusal.code).toBe('FORBIDDEN');
    expect((await table.do('updateRules')).refusal).toEqual({
      code: 'RULES_DO_NOT_FIT',
      message: 'this game uses what these rules lack: pools.gold',
    });
    expect((await table.do('proceed')).refusal).toBeNull();
  });
});
