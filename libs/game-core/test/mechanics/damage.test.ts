import { scenario } from '../support/scenario.js';

it('rounds, and never goes below 0, when the rules give no steps', () => {
  const fight = scenario('actions: { tickle: { effects: [{ damage: -5 }] } }');
  fight.hit('Rolf', 'Snik', 2.5);
  expect(fight.last('damaged')).toMatchObject({
    amount: 3,
    base: 2.5,
    health: 97,
    damageType: 'physical',
    steps: [{ name: 'round', amount: 3 }],
    cause: { kind: 'action', key: 'hit', character: 'Rolf' },
  });
  fight.act('Snik', 'tickle', 'Rolf');
  expect(fight.health('Rolf')).toBe(100);
});

const layered = `
  stats: { might: 2, armour: 4 }
  damage:
    - might: amount + user.might
    - critical: if(critical, amount * 2, amount)
    - armour: amount * takes - target.armour
  damageTypes:
    steel: {}
    fire: { description: roaring flame }
    venom: { damage: [{ pure: amount }] }
  classes: { fighter: { takes: { fire: 2 } } }
  gear: { cloak: { takes: { fire: "if(user.health < 100, 0, 0.25)" } } }
  actions:
    crush: { effects: [{ damage: 10, critical: true }] }
    burn: { effects: [{ damage: 10, type: fire }] }
    sting: { effects: [{ damage: 1.5, type: venom }] }`;

it('records the amount after each step, and takes the first type as the default', () => {
  const fight = scenario(layered);
  fight.act('Rolf', 'crush', 'Snik');
  expect(fight.last('damaged')).toMatchObject({
    damageType: 'steel',
    critical: true,
    amount: 20,
    steps: [
      { name: 'might', amount: 12 },
      { name: 'critical', amount: 24 },
      { name: 'armour', amount: 20 },
    ],
  });
});

it("multiplies the target's `takes` together, afresh at each hit, and deals 0 for a negative result", () => {
  const fight = scenario(layered, {
    heroes: ['Rolf', 'Una'],
    monsters: [{ id: 'Snik', gear: ['cloak'] }],
  });
  fight.act('Rolf', 'burn', 'Snik');
  fight.act('Una', 'burn', 'Snik');
  expect(fight.all('damaged')).toMatchObject([
    { amount: 2, damageDescription: 'roaring flame' },
    { amount: 0, health: 98 },
  ]);
});

it('uses the steps of a type in place of the common ones', () => {
  const fight = scenario(layered);
  fight.act('Rolf', 'sting', 'Snik');
  expect(fight.last('damaged').steps).toEqual([{ name: 'pure', amount: 1.5 }]);
});

it('reports overkill, and stops health at 0', () => {
  const fight = scenario();
  fight.hit('Rolf', 'Snik', 250);
  expect(fight.last('damaged')).toMatchObject({ amount: 250, health: 0 });
});

it("lets a step ask for the action's key, its tags and the type", () => {
  const fight = scenario(`
    damage:
      - key: amount + if(is('bolt'), 1, 0)
      - tag: amount + if(is('spell'), 10, 0)
      - type: amount + if(is('fire'), 100, 0)
    damageTypes: { steel: {}, fire: {} }
    actions: { bolt: { tags: [spell], effects: [{ damage: 0, type: fire }] } }`);
  fight.hit('Rolf', 'Snik', 0);
  fight.act('Snik', 'bolt', 'Rolf');
  expect(fight.all('damaged').map(({ amount }) => amount)).toEqual([0, 111]);
});

it.each([
  ['user', 1],
  ['source', 7],
])("makes the %s deal a condition's damage", (from, amount) => {
  const fight = scenario(
    `
    stats: { might: 1 }
    damage: [{ might: amount * user.might }]
    conditions: { cursed: { triggers: { turnStart: [{ damage: 1, from: ${from} }] } } }
    actions: { curse: { effects: [{ apply: cursed }] } }`,
    { heroes: [{ id: 'Rolf', stats: { might: 7 } }], monsters: ['Snik'] },
  );
  fight.act('Rolf', 'curse', 'Snik');
  expect(fight.last('damaged')).toMatchObject({
    character: 'Snik',
    amount,
    cause: { key: 'cursed' },
  });
});
