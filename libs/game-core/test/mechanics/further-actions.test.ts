import { scenario, types } from '../support/scenario.js';

const RULES = `
  classes: { fighter: { actions: [jab] } }
  pools: { points: { max: 3, start: 0 } }
  everyone: { triggers: { turnStart: [{ gain: { points: 3 } }] } }
  actions: { jab: { spends: { points: 1 }, endsTurn: false, effects: [{ damage: 1 }] } }`;

it('keeps the turn until nothing else is legal, or its user waits', () => {
  const fight = scenario(RULES);
  const turns = [1, 2, 3].map(() => (fight.act('Rolf', 'jab', 'Snik'), fight.whoseTurn()));
  expect(turns).toEqual(['Rolf', 'Rolf', 'Snik']);
  fight.act('Snik', 'jab', 'Rolf');
  fight.wait('Snik');
  expect([fight.round(), fight.whoseTurn(), fight.all('turnStarted').length]).toEqual([
    2,
    'Rolf',
    3,
  ]);
});

it('is once a turn with a cooldown of 0', () => {
  const fight = scenario('actions: { jab: { cooldown: 0, endsTurn: false, effects: [] } }');
  fight.act('Rolf', 'jab', 'Snik');
  expect(fight.refusal('Rolf', 'jab', 'Snik').code).toBe('ON_COOLDOWN');
  fight.wait('Rolf', 'Snik');
  expect(fight.action('jab').refusal).toBeNull();
});

it('ends with the game, or when its user is stunned', () => {
  const fight = scenario(`
    conditions: { dazed: { duration: 1, skipsTurn: true } }
    actions:
      trip: { endsTurn: false, target: self, effects: [{ apply: dazed }] }
      slay: { endsTurn: false, effects: [{ damage: 100 }] }`);
  fight.act('Rolf', 'trip');
  expect(types(fight.act('Snik', 'slay', 'Rolf')).slice(-2)).toEqual(['defeated', 'gameEnded']);
});

it('faults on the hundredth in one turn', () => {
  const fight = scenario('actions: { jab: { endsTurn: false, effects: [] } }');
  for (let i = 0; i < 99; i++) fight.act('Rolf', 'jab', 'Snik');
  expect(fight.attempt('Rolf', 'jab', 'Snik').fault.path).toBe('actions.jab.endsTurn');
});
