import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from './support/client.js';
import { everyFieldOf } from './support/everything.js';
import { compile, serve } from './support/servers.js';

const millbrook = compile(
  readFileSync(join(__dirname, '../../../examples/millbrook.yaml'), 'utf8'),
);
const rulesets = new Map([['millbrook', millbrook]]);
const GAME = { ruleset: 'millbrook', encounter: 'millbrook', seed: '1' };

it('buys, sells and takes a talent for the party alone', async () => {
  const table = await (await serve({ rulesets })).create({ ...GAME, bots: ['enemies'] });
  const refusal = async (name, input, token = table.owner) =>
    (await table.do(name, input, token)).refusal?.code;
  const tonics = { ware: 'tonic', count: 3 };
  const grit = { character: 'osk', talent: 'grit' };

  expect(await refusal('buy', tonics)).toBeDefined();
  await table.do('choose', { option: 0 });
  for (const [name, input] of Object.entries({ buy: tonics, sell: tonics, takeTalent: grit }))
    expect(await refusal(name, input, '')).toBe('FORBIDDEN');
  expect(await refusal('buy', tonics)).toBeUndefined();
  expect(await refusal('buy', tonics)).toBeDefined();
  expect(await refusal('sell', { ware: 'tonic' })).toBeUndefined();
  expect(await refusal('takeTalent', grit)).toBeUndefined();
  expect(await refusal('takeTalent', grit)).toBeDefined();

  const { campaign } = await table.read(
    'campaign { stage items { key count } shop { money { amount } } party { maxHealth talentPoints } }',
  );
  expect(campaign).toEqual({
    stage: 'shop',
    items: [{ key: 'tonic', count: 3 }],
    shop: { money: { amount: 40 - 3 * 12 + 6 } },
    party: [
      { maxHealth: 62, talentPoints: 0 },
      { maxHealth: 38, talentPoints: 1 },
    ],
  });
});

it('is played to an ending by the server, and every event has its fields', async () => {
  const api = await serve({ rulesets });
  const table = await api.create({ ...GAME, bots: ['party', 'enemies'] });
  const seen = api.watch(table.id, 0, everyFieldOf('GameEvent'));
  await until(() => seen.events.at(-1)?.type === 'campaignEnded');
  for (const { data, ...event } of seen.events)
    expect(event).toMatchObject({ ...data, text: expect.stringContaining(data.text ?? '') });
  expect(seen.events.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['bagChanged', 'shopLeft', 'talentGained']),
  );
  expect((await table.read('campaign { ending }')).campaign.ending).toMatch(/water|river/);
});

it("lets a seat alone replace its fallen, and serves a timeline's events", async () => {
  const tower = compile(
    readFileSync(join(__dirname, '../../../examples/clock-tower.yaml'), 'utf8'),
  );
  const api = await serve({ rulesets: new Map([['tower', tower]]) });
  const members = ['a', 'b', 'c', 'd'].map((id) => ({ id, class: 'duellist', health: 1 }));
  const teams = [{ team: 'heroes', members }];
  const table = await api.create({
    ruleset: 'tower',
    encounter: 'belfry',
    teams,
    bots: ['tower'],
    seed: '1',
  });
  const seen = api.watch(table.id, 0, everyFieldOf('GameEvent'));
  const read = () => table.read('turn replacing');
  const heroesTurn = () => until(async () => (await read()).turn !== 'warden' && read());
  let game;
  while (!(game = await heroesTurn()).replacing)
    await table.do('act', { actor: game.turn, action: 'wait' });

  const move = { actor: game.turn, action: 'sendIn', target: 'd' };
  expect((await table.do('act', move, '')).refusal.code).toBe('FORBIDDEN');
  expect((await table.do('act', move, table.seats[0].token)).refusal).toBeNull();
  await until(() => seen.events.some(({ type }) => type === 'swapped'));
  for (const event of seen.events) expect(event).toMatchObject(event.data);
  expect(seen.events.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['benched', 'said', 'replacing']),
  );
});
