import { compile, serve } from './support/servers.js';

const rules = compile(`format: 1
classes:
  hero: { stats: { maxHealth: 3 }, actions: [hit] }
  wall: { stats: { maxHealth: 30 }, actions: [hit] }
actions:
  hit: { effects: [{ damage: user.level }] }
items:
  bomb: { effects: [{ damage: 30 }] }
encounters:
  low: { teams: { us: [{ class: hero }], them: [{ class: wall }] } }
`);
const QUERY = `query ($input: EstimateInput!) {
  estimate(input: $input) { refusal { code } estimate { battles teams { team winRate } } } }`;
const FIGHT = { ruleset: 'ladder', encounter: 'low' };
const armed = [{ team: 'us', members: [{ class: 'hero' }], bag: { bomb: 1 } }];

async function estimating(settings = {}) {
  const client = await serve({ rulesets: new Map([['ladder', rules]]), ...settings });
  const ask = async (input = {}, token?) =>
    (await client.ask(QUERY, { input: { ...FIGHT, ...input } }, token)).estimate;
  return { client, ask };
}

it("gives a party's chances, by its level and its bag", async () => {
  const { ask } = await estimating();
  const chances = async (teams?) => (await ask({ teams })).estimate.teams[0];
  expect(await chances()).toEqual({ team: 'us', winRate: 0 });
  expect((await chances([{ team: 'us', members: [{ class: 'hero', level: 10 }] }])).winRate).toBe(
    1,
  );
  expect((await chances(armed)).winRate).toBe(1);
  expect((await ask()).estimate.battles).toBeLessThanOrEqual(400);
  expect((await ask({ encounter: 'nowhere' })).refusal).not.toBeNull();
});

it('lets one address queue only five', async () => {
  const { client } = await estimating();
  const one = 'estimate(input: { ruleset: "ladder", encounter: "low" }) { refusal { code } }';
  const four = `{ a: ${one} b: ${one} c: ${one} d: ${one} }`;
  // The thread takes far longer to start than these take to arrive.
  const answers = await Promise.all([four, four, four].map((query) => client.ask(query)));
  const codes = answers.flatMap(Object.values).map(({ refusal }) => refusal?.code);
  expect(new Set(codes)).toEqual(new Set([undefined, 'BUSY']));
});

it('asks for the API key where the server has one', async () => {
  const apiKey = 'k'.repeat(32);
  const { ask } = await estimating({ apiKey });
  expect((await ask()).refusal).not.toBeNull();
  expect((await ask({}, apiKey)).refusal).toBeNull();
});

it('gives a game the bag that it was created with', async () => {
  const { client } = await estimating();
  const table = await client.create({ ...FIGHT, teams: armed });
  expect(
    (await table.do('act', { actor: 'hero', action: 'bomb', target: 'wall' })).game.outcome.winner,
  ).toBe('us');
});
