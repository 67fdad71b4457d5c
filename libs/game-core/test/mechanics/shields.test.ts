import { scenario, types } from '../support/scenario.js';

const rules = `
  damageTypes: { steel: {}, fire: {} }
  conditions:
    ward: { absorbs: true }
    fireWard: { absorbs: is('fire') }
    glass: { absorbs: true, triggers: { ended: [{ damage: 7, to: enemies }] } }
    asleep: { triggers: { damaged: [{ remove: asleep }] } }
  actions:
    burn: { effects: [{ damage: 10, type: fire }] }
    drain: { effects: [{ damage: 10 }], after: [{ damage: amount }] }
    guard: { target: self, effects: [{ apply: ward, stacks: 15 }] }`;

const against = (stacks, more = '') => {
  const conditions = Object.entries(stacks).map(([condition, stacks]) => ({ condition, stacks }));
  return scenario(rules + more, {
    heroes: ['Rolf', 'Una'],
    monsters: [{ id: 'Snik', conditions }],
  });
};

it('soaks up a point for each stack before health changes, and ends when it is spent', () => {
  const fight = against({ ward: 15 });
  expect(types(fight.hit('Rolf', 'Snik')).slice(1, 3)).toEqual(['conditionReduced', 'damaged']);
  expect(fight.last('damaged')).toMatchObject({ amount: 0, absorbed: 10, health: 100 });
  fight.hit('Una', 'Snik');
  expect(fight.last('damaged')).toMatchObject({
    amount: 5,
    absorbed: 5,
    health: 95,
    steps: [
      { name: 'round', amount: 10 },
      { name: 'ward', amount: 5 },
    ],
  });
  expect(fight.conditions('Snik')).toEqual([]);
});

it('stacks with no limit unless it has a `maxStacks`', () => {
  const fight = against({ ward: 15 });
  fight.wait('Rolf', 'Una');
  fight.act('Snik', 'guard');
  expect(fight.condition('Snik', 'ward').stacks).toBe(30);
});

it('takes only the hits that pass its test, oldest shield first', () => {
  const fight = against({ fireWard: 4, ward: 20 });
  fight.hit('Rolf', 'Snik');
  fight.act('Una', 'burn', 'Snik');
  expect(fight.all('damaged').map(({ steps }) => steps.slice(1))).toEqual([
    [{ name: 'ward', amount: 0 }],
    [
      { name: 'fireWard', amount: 6 },
      { name: 'ward', amount: 0 },
    ],
  ]);
});

it('keeps what it absorbs from triggers and from `after`', () => {
  const fight = against({ ward: 14, asleep: 1 });
  fight.hit('Rolf', 'Snik');
  expect(fight.conditions('Snik')).toContain('asleep');
  fight.act('Una', 'drain', 'Snik');
  expect(fight.health('Una', 'Snik')).toEqual([94, 94]);
});

it('fires `ended` as it breaks, and the hit still lands whole', () => {
  const fight = against({ glass: 3, ward: 2 });
  fight.hit('Rolf', 'Snik');
  expect(fight.health('Rolf', 'Una', 'Snik')).toEqual([93, 93, 95]);
});

it('spends a whole stack on a fraction', () => {
  const fight = against({ ward: 5 }, '\n  damage: []');
  fight.hit('Rolf', 'Snik', 1.25);
  expect([fight.last('damaged').absorbed, fight.condition('Snik', 'ward').stacks]).toEqual([
    1.25, 3,
  ]);
});
