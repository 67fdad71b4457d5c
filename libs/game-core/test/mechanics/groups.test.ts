import { problemsIn } from '../support/rules.js';
import { scenario } from '../support/scenario.js';

const TEAMS = {
  heroes: [
    'Rolf',
    { id: 'Una', health: 20, level: 4 },
    { id: 'Old', health: 0 },
    { id: 'Kid', bystander: true },
  ],
  monsters: [
    { id: 'Snik', level: 7 },
    { id: 'Grub', level: 2 },
  ],
};

it.each([
  ['count(allies)', 2],
  ['count(fallenAllies)', 1],
  ['COUNT(allies, each.health < each.maxHealth / 2)', 1],
  ['sum(enemies, each.level)', 9],
  ['highest(enemies, each.level) - lowest(enemies, each.level)', 5],
  ['sum(allies, each.level * count(enemies, each.level > 2) + each.level)', 10],
  // The designer's own words keep their meaning.
  ['count + sum(enemies, each.level * each) + allies', 1921],
])('%s is %i', (formula, value) => {
  const fight = scenario(
    `
    constants: ${value > 1000 ? '{ count: 1000, each: 100, allies: 21 }' : '{}'}
    stats: { x: 0 }
    actions: { a: { target: self, effects: [{ set: { x: "${formula}" } }] } }`,
    TEAMS,
  );
  fight.act('Rolf', 'a');
  expect(fight.stat('Rolf', 'x')).toBe(value);
});

it('gives 0 for an empty group', () => {
  const fight = scenario(
    'actions: { a: { effects: [{ damage: "5 + lowest(fallenAllies, each.level)" }] } }',
  );
  fight.act('Rolf', 'a', 'Snik');
  expect(fight.health('Snik')).toBe(95);
});

it('draws `maxTargets` different targets', () => {
  const pairs = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const fight = scenario(
      'actions: { a: { area: all, maxTargets: 2, effects: [{ damage: 1 }] } }',
      { heroes: ['Rolf'], monsters: ['a', 'b', 'c'] },
      { seed },
    );
    fight.act('Rolf', 'a');
    pairs.add(
      fight
        .all('damaged')
        .map(({ character }) => character)
        .join(''),
    );
  }
  expect(pairs).toEqual(new Set(['ab', 'ac', 'bc']));
});

it.each([
  ['stats: { x: count(allies) }', 'a stat cannot use count()'],
  ['actions: { a: { cost: count(foes), effects: [] } }', "unknown group 'foes'"],
  ['actions: { a: { cost: sum(allies), effects: [] } }', 'write it as sum(enemies, each.health)'],
  ['actions: { a: { cost: each.level, effects: [] } }', 'belongs in a group function'],
  ['actions: { a: { maxTargets: 2, effects: [] } }', 'needs `area: all`'],
])('refuses %s', (rules, mend) =>
  expect(problemsIn(rules)).toEqual([expect.stringContaining(mend)]),
);
