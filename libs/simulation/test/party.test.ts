import { compileRuleset } from '@turnwright/game-core';
import { parse } from 'yaml';
import { Lab, simulate, simulateCampaign, watchBattle } from '../src/index.js';

const rulesWith = (steps, more = '') =>
  compileRuleset(
    parse(`
format: 1
stats: { power: 10 }
pools: { gold: { max: 999, start: 60, shared: true } }
slots: { finger: 2 }
actions:
  hit: { effects: [{ damage: user.power }] }
  call: { target: self, uses: 1, effects: [{ summon: grub }] }
items:
  tonic: { price: 5, target: ally, betweenFights: true, effects: [{ heal: 30 }] }
  bomb: { effects: [{ damage: 500 }] }
  dust: { price: 0, max: 1000000000 }
  mask: { target: self, betweenFights: true, effects: [{ become: ogre }] }
  pelt: { price: 100 }
  seal: { price: 100 }
gear:
  axe: { price: 40, slot: hand, add: { power: 9 } }
  twig: { price: 1, slot: hand, add: { power: -1 } }
  crown: { price: 90, add: { power: 50 } }
  big: { slot: finger, add: { power: 5 } }
  small: { slot: finger, add: { power: 1 } }
  middling: { slot: finger, add: { power: 3 } }
classes:
  hero: { actions: [hit] }
  rat: { stats: { maxHealth: 20, power: 1 }, actions: [hit] }
  ogre: { stats: { maxHealth: 400, power: 200 }, actions: [hit] }
  queen: { actions: [call], tactics: [{ use: call }] }
  grub: { triggers: { turnStart: [{ become: rat }] } }
encounters:
  barn: { teams: { us: [{ class: hero }], them: [{ class: rat }] } }
  lair: { teams: { us: [{ class: hero }], them: [{ class: ogre }] }, bags: { us: { bomb: 1 } } }
  nest: { teams: { us: [{ class: hero }], them: [{ class: queen }] } }
campaigns:
  trip: { party: [{ id: una, class: hero }], steps: ${steps}, ${more} }
`),
  ).ruleset;

const eventsOf = (ruleset) => watchBattle(ruleset, { encounter: 'trip', seed: 1 }).events;
const trades = (ruleset) =>
  eventsOf(ruleset).flatMap(({ type, how, ware }) =>
    type === 'bagChanged' && how !== 'given' ? `${how} ${ware}` : [],
  );

it('buys gear that helps and a few supplies, where no `pick` says what', () => {
  expect(trades(rulesWith('[{ shop: { sells: [twig, tonic, axe] } }, { fight: barn }]'))).toEqual([
    'bought axe',
    'bought tonic',
    'bought tonic',
  ]);
});

it('sells loot to pay for what it wants, but nothing that the story counts', () => {
  const rules = rulesWith(
    `[{ shop: { sells: [crown] } }, { if: "carried('seal') > 0", fight: barn }]`,
    'bag: { seal: 1, pelt: 3 }',
  );
  expect(trades(rules)).toEqual(['sold pelt', 'bought crown']);
});

it('takes off the weaker of two rings', () => {
  const events = eventsOf(
    rulesWith('[{ gear: [big, small] }, { fight: barn }, { gear: [middling] }, { fight: barn }]'),
  );
  expect(events.filter(({ type }) => type === 'unequipped').map(({ gear }) => gear)).toEqual([
    'small',
  ]);
});

it('drinks between fights only when little is wasted', () => {
  const hurtBy = (damage) =>
    trades(
      rulesWith(`[{ effects: [{ damage: ${damage} }] }, { fight: barn }]`, 'bag: { tonic: 5 }'),
    );
  expect([hurtBy(5), hurtBy(40)]).toEqual([[], ['used tonic']]);
});

it.each(['greedy', 'tactics', 'search'])('%s throws the bomb that wins', (bot) => {
  expect(simulate(rulesWith('[]'), { encounter: 'lair', bot, battles: 2 }).teams.us.winRate).toBe(
    1,
  );
});

it('stops a bot that never leaves, and says where', () => {
  const rules = rulesWith(
    '[{ fight: barn }, { id: hub, choose: [{ name: Stay, pick: 1, steps: [{ goto: hub }] }, { name: Go }] }]',
  );
  expect(simulateCampaign(rules, { campaign: 'trip', battles: 2 })).toMatchObject({
    winRate: 0,
    lostOnRoad: 1,
    warnings: expect.arrayContaining([
      { code: 'NEVER_LEAVES', message: expect.stringContaining('campaigns.trip.steps.1.choose') },
    ]),
  });
});

it('counts a summon under the class that it has become', () => {
  const { characters } = simulate(rulesWith('[]'), { encounter: 'nest', battles: 2 });
  expect(characters.find((one) => one.id === 'rat').damageDealt).toBeGreaterThan(0);
});

it('stops a bot that never stops buying', () => {
  const rules = rulesWith('[{ shop: { sells: [{ ware: dust, pick: 1 }] } }]');
  expect(simulateCampaign(rules, { campaign: 'trip', battles: 1 }).warnings).toMatchObject([
    { code: 'NEVER_LEAVES' },
  ]);
});

it('takes no change of class for a cure', () => {
  const rules = rulesWith('[{ effects: [{ damage: 60 }] }, { fight: barn }]', 'bag: { mask: 1 }');
  expect(
    eventsOf(rules)
      .slice(0, 3)
      .map(({ type }) => type),
  ).toEqual(['joined', 'damaged', 'fightStarted']);
});

it('weighs an item in an ablation', async () => {
  const { without } = await new Lab().ablate(rulesWith('[]'), { encounter: 'lair', battles: 4 });
  expect(without[0]).toMatchObject({ key: 'bomb', change: -1 });
});
