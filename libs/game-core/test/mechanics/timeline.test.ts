import { restoreState } from '../../src/index.js';
import { problemsIn } from '../support/rules.js';
import { scenario } from '../support/scenario.js';

const race = (hare = 20, more = '', teams = {}) =>
  scenario(
    `
    stats: { speed: 10 }
    turns: { wait: 1000 / user.speed${more} }
    actions:
      jab: { target: self, time: 0.5, effects: [] }
      blink: { target: self, time: 0, effects: [] }
      shove: { target: anyone, params: { by: { min: -999 } }, effects: [{ delay: by }] }
      haste: { target: anyone, effects: [{ apply: quick }] }
      retreat: { target: reserve, effects: [{ swap: true }] }
    conditions: { quick: { duration: 1, multiply: { speed: 4 } } }`,
    { us: [{ id: 'h', stats: { speed: hare } }], them: ['o'], ...teams },
  );
const next = (fight, count = 6) => fight.game.view().order.slice(0, count).join('');

it('gives the quick more turns, with ties as listed, as the view foretold', () => {
  const fight = race();
  const foretold = fight.game.view().order;
  expect(next(fight)).toBe('hhohho');
  expect(foretold.map((id) => [fight.round(), fight.wait(id)][0])).toEqual([
    1, 1, 1, 2, 2, 2, 3, 3, 3, 4,
  ]);
});

it('holds three waits of a third, or of two, to be whole', () => {
  expect(next(race(30), 8)).toBe('hhhohhho');
  const fight = race(15, ', maxRounds: 2');
  fight.wait('h', 'o', 'h', 'h', 'o');
  expect(fight.outcome()).toEqual({ winner: null });
});

it("multiplies the next wait by an action's time", () => {
  const fight = race();
  fight.act('h', 'jab');
  fight.act('h', 'jab');
  expect(next(fight)).toBe('hohhoh');
});

it('delays and hurries, but never into the past', () => {
  const fight = race();
  fight.act('h', 'shove', 'o', { by: -999 });
  expect([fight.last('delayed').amount, next(fight)]).toEqual([-50, 'ohhohh']);
  fight.act('o', 'shove', 'h', { by: 120 });
  expect(next(fight)).toBe('ohohho');
  fight.act('o', 'shove', 'o', { by: -60 });
  expect(next(fight)).toBe('ohhohh');
});

it('works a wait out as the turn ends, and counts durations in turns', () => {
  const fight = race(10);
  fight.act('h', 'haste', 'h');
  fight.wait('o', 'h');
  expect([fight.conditions('h'), next(fight, 4)]).toEqual([[], 'ohoh']);
});

it('starts the wait of whoever comes on as it does, and survives a save', () => {
  const fight = race(20, ', active: 1', { us: [{ id: 'h', stats: { speed: 20 } }, 'r'] });
  fight.act('h', 'retreat', 'r');
  expect(next(fight, 4)).toBe('oror');
  const { ruleset, state } = fight.game;
  expect(restoreState(ruleset, JSON.parse(JSON.stringify(state)))).toEqual(state);
});

it('calls a time that stands still a fault', () => {
  expect(() => race(-1)).toThrow('Keep it above 0');
  const fight = race();
  let result;
  while ((result = fight.attempt('h', 'blink')).ok);
  expect(result.fault.message).toContain('turn 1001 of one round');
});

it.each([
  ['turns: { wait: 0 }', 'wait must be'],
  ['turns: { wait: 5, choose: first }', 'Keep one of them'],
  ['turns: { wait: 5, initiative: d6 }', 'Keep one of them'],
  ['turns: { roundLength: 5 }', 'needs a timeline'],
  ['actions: { a: { time: 2, effects: [] } }', 'needs a timeline'],
  ['actions: { a: { effects: [{ delay: 1 }] } }', 'needs a timeline'],
])('refuses %s', (rules, mend) =>
  expect(problemsIn(rules)).toEqual([expect.stringContaining(mend)]),
);

it('foresees the end of a haste and of a summon', () => {
  const fight = scenario(`
    stats: { speed: 10 }
    turns: { wait: 1000 / user.speed }
    actions:
      haste: { target: self, effects: [{ apply: hasted }, { summon: fighter, duration: 1 }] }
    conditions: { hasted: { duration: 2, multiply: { speed: 4 } } }`);
  fight.act('Rolf', 'haste');
  const foreseen = fight.game.view().order;
  const played = foreseen.map(() => {
    const actor = fight.whoseTurn();
    fight.wait(actor);
    return actor;
  });
  expect(foreseen).toEqual(played);
});

it.each(['clock: round', 'clock: source'])(
  'foresees the end of a haste with %s, whose source has gone',
  (clock) => {
    const fight = scenario(
      `
    stats: { speed: 10 }
    turns: { wait: 1000 / user.speed }
    actions: { haste: { target: ally, effects: [{ apply: hasted }, { flee: user }] } }
    conditions: { hasted: { duration: 2, ${clock}, multiply: { speed: 3 } } }`,
      { us: ['a', 'h'], them: ['o'] },
    );
    fight.act('a', 'haste', 'h');
    const foreseen = fight.game.view().order;
    expect(foreseen.map(() => fight.wait(fight.whoseTurn())[0].character)).toEqual(foreseen);
  },
);

it('takes the time that an action showed, though the action changes what it reads', () => {
  const fight = scenario(`
    stats: { maxMana: 30 }
    turns: { wait: 100 }
    actions: { nova: { cost: user.mana, time: cost / 10, effects: [] } }`);
  expect(fight.action('nova').time).toBe(3);
  fight.act('Rolf', 'nova', 'Snik');
  expect(next(fight, 4)).toBe('SnikSnikSnikRolf');
});

it('gives the revived a whole wait, and keeps the wait of one whose defeat is cancelled', () => {
  const after = (conditions) => {
    const fight = scenario(
      `
      turns: { wait: 100 }
      actions: { jolt: { target: anyone, effects: [{ damage: 100 }, { revive: 5 }] } }
      conditions: { spare: { triggers: { defeated: [{ revive: 5 }] } } }`,
      { us: ['a', { id: 'h', conditions }], them: ['o'] },
    );
    fight.act('a', 'jolt', 'h');
    return next(fight, 4);
  };
  expect([after([]), after(['spare'])]).toEqual(['oaho', 'hoah']);
});
