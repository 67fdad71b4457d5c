import { playCampaign, startCampaign, viewCampaign } from '@turnwright/game-core';
import { chooseCampaignCommand, simulateCampaign } from '../src/index.js';
import { compiled } from './rules.js';

const trek = (party, steps, tactics = []) =>
  compiled({
    stats: { power: 10, speed: 1, armour: 0, potency: 0, capacity: 0, maxMana: 20 },
    damage: [{ armour: 'amount - target.armour' }],
    pools: {
      tonics: { max: 3, shared: true },
      rage: { max: 9, start: 0 },
      charges: { max: 'capacity' },
    },
    turns: { initiative: 'user.speed', maxRounds: 3 },
    classes: {
      hero: {
        stats: { speed: 5 },
        actions: ['hit', 'tonic'],
        tactics: [...tactics, { use: 'hit' }],
      },
      herbalist: { actions: ['hit', 'elixir', 'envenom'] },
      cleric: { actions: ['mend'] },
      caller: { stats: { speed: 9, maxHealth: 1 }, actions: ['call'], tactics: [{ use: 'call' }] },
      bear: { stats: { power: 100, maxHealth: 500 }, actions: ['hit'], tactics: [{ use: 'hit' }] },
      ogre: {
        stats: { power: 20 },
        actions: ['hit'],
        tactics: [{ use: 'hit', pick: '-target.health' }],
      },
    },
    conditions: {
      blessed: { tags: ['magic'], add: { armour: 5 } },
      cursed: { tags: ['magic'], add: { armour: -5 } },
      venom: { triggers: { turnStart: [{ damage: 'source.potency' }] } },
    },
    actions: {
      blast: { spends: { charges: 1 }, effects: [{ damage: 50 }] },
      envenom: { effects: [{ apply: 'venom' }] },
      elixir: {
        target: 'self',
        betweenFights: true,
        spends: { tonics: 1 },
        effects: [{ remove: 'magic' }, { gain: { rage: 1 } }],
      },
      hit: { effects: [{ damage: 'user.power' }] },
      zap: { cost: 5, effects: [{ damage: 40 }] },
      call: { target: 'self', uses: 1, effects: [{ summon: 'bear' }] },
      tonic: {
        target: 'ally',
        betweenFights: true,
        spends: { tonics: 1 },
        effects: [{ heal: 30 }],
      },
      mend: { target: 'ally', betweenFights: true, cost: 20, effects: [{ heal: 30 }] },
    },
    gear: {
      stick: { slot: 'hand', add: { power: 1 } },
      sword: { slot: 'hand', add: { power: 90 } },
      wand: { slot: 'hand', actions: ['zap'] },
      fang: { slot: 'hand', add: { potency: 500, speed: -1 } },
      rod: { slot: 'hand', add: { capacity: 2 }, actions: ['blast'] },
      rags: { slot: 'body', add: { armour: 1 } },
      mail: { slot: 'body', add: { armour: 8 } },
      boots: { slot: 'feet', add: { speed: 1 } },
      wings: { slot: 'feet', add: { speed: 4 } },
      millstone: { add: { power: -5 } },
      feather: {},
    },
    encounters: { ford: { teams: { us: [{ class: 'hero' }], them: [{ class: 'ogre' }] } } },
    campaigns: { trek: { party: party.map((member) => ({ class: 'hero', ...member })), steps } },
  });

/** The party once the bot is ready for the fight. */
function readied(party, gear, tactics?) {
  const rules = trek(party, [{ gear }, { fight: 'ford' }], tactics);
  let { state } = startCampaign(rules, { campaign: 'trek' });
  for (let next; (next = chooseCampaignCommand(rules, state).command).type !== 'proceed';)
    ({ state } = playCampaign(rules, state, next));
  return viewCampaign(rules, state).party;
}

it.each([
  [['stick'], ['sword'], ['sword']],
  [['sword'], ['stick'], ['sword']],
  [['stick'], ['wand'], ['wand']],
  [['rags'], ['mail'], ['mail']],
  [['boots'], ['wings'], ['wings']],
  [[], ['millstone', 'feather'], ['feather']],
])('wearing %j and finding %j, wears %j', (gear, found, worn) => {
  expect(readied([{ gear }], found)[0].gear.map(({ key }) => key)).toEqual(worn);
});

it('passes old gear down, and dresses nobody who has fallen', () => {
  const party = readied(
    [
      { id: 'ann', health: 0 },
      { id: 'bo', gear: ['stick'] },
      { id: 'cy', class: 'cleric', mana: 0 },
    ],
    ['sword'],
  );
  expect(party.map(({ gear }) => gear.map(({ key }) => key))).toEqual([[], ['sword'], ['stick']]);
});

it.each([
  ['nothing when unhurt', 100, [{ use: 'tonic', weight: 1 }], [100, 3]],
  ['no tonic for a scratch', 90, [{ use: 'tonic' }], [90, 3]],
  ['tonics that are not wasted, with no tactic for them', 20, [], [80, 1]],
  [
    'only what a tactic with an `if` asks for',
    20,
    [{ use: 'tonic', if: 'target.health < 30' }],
    [50, 2],
  ],
])('takes %s', (_, health, tactics, left) => {
  const [hero] = readied([{ health }], [], tactics);
  expect([hero.health, hero.pools[0].value]).toEqual(left);
});

it.each([
  [2, 'rod'],
  [0, 'stick'],
])('with %i charges left in a rod, takes the %s', (charges, worn) => {
  expect(readied([{ gear: ['rod'], pools: { charges } }], ['stick'])[0].gear).toMatchObject([
    { key: worn },
  ]);
});

it('comes to an end of swapping when a condition makes each piece seem the better', () => {
  const rules = compiled({
    stats: { temper: 10 },
    pools: { rage: { max: 'temper', start: 3 } },
    turns: { maxRounds: 3 },
    classes: { hero: { actions: ['hit'] } },
    conditions: { numb: { add: { temper: -9 } } },
    actions: { hit: { spends: { rage: 2 }, requires: 'user.rage < 5', effects: [{ damage: 30 }] } },
    gear: {
      axe: { slot: 'hand', add: { temper: -8 } },
      wand: { slot: 'hand', add: { temper: 6 } },
    },
    encounters: {
      ford: { teams: { us: [{ class: 'hero' }], them: [{ class: 'hero', id: 'foe' }] } },
    },
    campaigns: {
      trek: {
        party: [{ class: 'hero', gear: ['wand'], conditions: ['numb'] }],
        steps: [{ gear: ['axe'] }, { fight: 'ford' }],
      },
    },
  });
  let { state } = startCampaign(rules, { campaign: 'trek', seed: 1 });
  for (let i = 0; i < 5 && state.stage !== 'fight'; i++)
    ({ state } = playCampaign(rules, state, chooseCampaignCommand(rules, state).command));
  expect(state.stage).toBe('fight');
});

it('counts what a poison will do', () => {
  expect(readied([{ class: 'herbalist', gear: ['stick'] }], ['fang'])[0].gear).toMatchObject([
    { key: 'fang' },
  ]);
});

it.each([
  ['cursed', 2],
  ['blessed', 3],
])('leaves a hero who is %s with %i tonics, and drinks none for the rage', (condition, left) => {
  const [hero] = readied([{ class: 'herbalist', health: 99, conditions: [condition] }], []);
  expect(hero.pools[0].value).toBe(left);
});

it('heals with mana before it opens the supplies', () => {
  const [hero] = readied([{ health: 60 }, { class: 'cleric' }], []);
  expect([hero.health, hero.pools[0].value]).toEqual([90, 3]);
});

describe('the report', () => {
  const run = (party, steps) =>
    simulateCampaign(trek(party, steps), { campaign: 'trek', battles: 400 });

  it('counts those who are lost on the road', () => {
    const report = run(
      [{ gear: ['sword'] }],
      [{ fight: 'ford' }, { if: 'chance(0.25)', effects: [{ damage: 999 }] }],
    );
    expect(report.lostOnRoad).toBeCloseTo(0.25, 1);
    expect([report.winRate + report.lostOnRoad, report.fights[0].lostHere]).toEqual([1, 0]);
  });

  it("counts a summon's win over a fallen party as a loss at that fight", () => {
    expect(run([{ class: 'caller' }], [{ fight: 'ford' }])).toMatchObject({
      lostOnRoad: 0,
      fights: [{ lostHere: 1, drawnHere: 0, winRate: 0 }],
    });
  });

  it('names a draw as one, and gives each row an id of its own', () => {
    expect(run([{}], [{ fight: 'ford' }, { id: 'ford', fight: 'ford' }]).fights).toMatchObject([
      { id: 'ford#2', lostHere: 1, drawnHere: 1 },
      { id: 'ford' },
    ]);
  });
});
