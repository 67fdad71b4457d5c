import { scenario } from '../support/scenario.js';

const RULES = `
  classes: { guard: { covers: "not is('spell')" } }
  pools: { rage: { max: 5 } }
  conditions: { dazed: { skipsTurn: true } }
  actions:
    bolt: { tags: [spell], effects: [{ damage: 10 }] }
    nova: { area: all, effects: [{ damage: 10 }] }
    finish: { requires: target.health <= 10, effects: [{ damage: target.health }] }
    smash: { requires: user.rage >= 5, spends: { rage: 5 }, effects: [{ damage: 9 }] }
    claw: { effects: [{ damage: 5 }] }
    maul: { effects: [{ use: claw }, { use: claw }] }`;

const guarded = (first = {}) =>
  scenario(RULES, {
    heroes: ['Rolf'],
    monsters: ['Snik', { id: 'a', class: 'guard', ...first }, { id: 'b', class: 'guard' }],
  });

it.each([
  ['claw', 'Snik', [100, 95, 100]],
  ['maul', 'Snik', [100, 90, 100]],
  ['claw', 'a', [100, 100, 95]],
  ['smash', 'Snik', [100, 91, 100]],
  ['bolt', 'Snik', [90, 100, 100]],
  ['nova', undefined, [90, 90, 90]],
])('%s at %s leaves %j', (action, target, health) => {
  const fight = guarded();
  fight.act('Rolf', action, target);
  expect(fight.health('Snik', 'a', 'b')).toEqual(health);
});

it.each([{ health: 0 }, { conditions: ['dazed'] }])('passes over a guard with %j', (first) => {
  const fight = guarded(first);
  fight.hit('Rolf', 'Snik');
  expect(fight.all('covered')).toMatchObject([{ character: 'b', target: 'Snik' }]);
});

it("does not cover an ally's action", () => {
  const fight = guarded();
  fight.wait('Rolf');
  fight.hit('Snik', 'b');
  expect(fight.health('b')).toBe(90);
});

it('covers only what could have been aimed at the guard', () => {
  const fight = scenario(RULES, {
    heroes: ['Rolf'],
    monsters: [
      { id: 'Snik', health: 10 },
      { id: 'a', class: 'guard' },
    ],
  });
  fight.act('Rolf', 'finish', 'Snik');
  expect(fight.health('Snik', 'a')).toEqual([0, 100]);
});
