import { compileRuleset, startGame, view } from '@turnwright/game-core';
import { parse } from 'yaml';
import { odds, simulate, simulateCampaign } from '../src/index.js';

const rules = (text) => {
  const { ruleset, problems } = compileRuleset({ format: 1, ...parse(text) });
  expect(problems).toBeUndefined();
  return ruleset;
};
const BOTS = ['random', 'greedy', 'tactics', 'search'];

const coward = (tactics) =>
  rules(`
classes:
  hero: { actions: [hit, run, bolt], tactics: ${tactics} }
  ogre: { stats: { maxHealth: 999 }, actions: [hit] }
actions:
  hit: { effects: [{ damage: 40 }] }
  run: { target: self, effects: [{ flee: team }] }
  bolt: { target: self, effects: [{ use: run }] }
encounters: { pit: { teams: { us: [{ class: hero, count: 3 }], them: [{ class: ogre }] }, active: 1 } }
campaigns:
  trip:
    party: [{ id: una, class: hero }]
    steps: [{ fight: pit, ifFled: [] }, { id: trap, fight: pit }]`);

it.each(BOTS)('has %s replace the fallen, and never flee by itself', (bot) => {
  const { teams, characters, warnings } = simulate(coward('[]'), {
    encounter: 'pit',
    battles: 2,
    bots: { us: bot },
  });
  expect(teams.us.fled).toBe(0);
  expect(characters.map(({ survival }) => survival)).toEqual([0, 0, 0, 1]);
  expect(warnings.map(({ code }) => code)).not.toContain('NEVER_USED');
});

it('flees by its tactics where there is a way out, and says how often', () => {
  const ruleset = coward('[{ use: run }]');
  expect(simulate(ruleset, { encounter: 'pit', battles: 2 }).teams.us).toMatchObject({
    fled: 1,
    winRate: 0,
  });
  expect(simulateCampaign(ruleset, { campaign: 'trip', battles: 2 }).fights).toMatchObject([
    { fled: 1, lostHere: 0 },
    { fled: 0, lostHere: 1 },
  ]);
});

const timed = (actions) =>
  rules(`
stats: { speed: 10 }
turns: { wait: 1000 / user.speed }
classes:
  hero: { stats: { maxHealth: 300 }, actions: [hit, other] }
  ogre: { stats: { maxHealth: 200 }, actions: [hit] }
actions: { hit: { effects: [{ damage: 10 }] }, other: ${actions} }
conditions: { quick: { duration: 6, multiply: { speed: 3 } } }
encounters: { pit: { teams: { us: [{ class: hero }], them: [{ class: ogre }] } } }`);

it.each([
  ['{ time: 0.5, effects: [{ damage: 7 }] }', true],
  ['{ time: 2, effects: [{ damage: 14 }] }', false],
  ['{ effects: [{ damage: 5 }, { delay: 150 }] }', true],
  ['{ target: self, effects: [{ apply: quick }] }', true],
])('weighs time in %s', (action, isUsed) => {
  const { sources } = simulate(timed(action), { encounter: 'pit', battles: 1 });
  expect(sources.find(({ key }) => key === 'other').uses > 1).toBe(isUsed);
});

it('forecasts a delay, and the order that it would leave', () => {
  const ruleset = timed('{ time: 0.5, effects: [{ delay: 120 }] }');
  const { state } = startGame(ruleset, { encounter: 'pit' });
  const { order, effects } = odds(ruleset, state, { actor: 'hero', action: 'other' }).odds;
  expect(view(ruleset, state).order.slice(0, 4)).toEqual(['hero', 'ogre', 'hero', 'ogre']);
  expect(order.slice(0, 4)).toEqual(['hero', 'hero', 'ogre', 'hero']);
  expect(effects).toMatchObject([{ kind: 'delays', least: 120 }]);
});
