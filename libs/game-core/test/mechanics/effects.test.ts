import { PARTY, scenario, types } from '../support/scenario.js';
import { problemsIn } from '../support/rules.js';

const EVERYONE = ['Rolf', 'Una', 'Snik', 'Grub'];

it.each([
  ['target', [100, 100, 99, 100]],
  ['user', [99, 100, 100, 100]],
  ['allies', [99, 99, 100, 100]],
  ['enemies', [100, 100, 99, 99]],
])('reaches `to: %s`', (to, health) => {
  const fight = scenario(`actions: { poke: { effects: [{ damage: 1, to: ${to} }] } }`, PARTY);
  fight.act('Rolf', 'poke', 'Snik');
  expect(fight.health(...EVERYONE)).toEqual(health);
});

it("reaches a condition's source", () => {
  const fight = scenario(`
    conditions: { leeched: { triggers: { turnStart: [{ damage: 3, to: source }] } } }
    actions: { leech: { effects: [{ apply: leeched }] } }`);
  fight.act('Rolf', 'leech', 'Snik');
  expect(fight.health('Rolf', 'Snik')).toEqual([97, 100]);
});

it('runs in order, and chooses between `then` and `else` with one test', () => {
  const fight = scenario(`
    actions:
      poke:
        effects:
          - if: target.health == 100
            then: [{ damage: 1 }, { damage: 2 }]
            else: [{ damage: 40 }]
          - { if: target.health == 97, damage: 7 }`);
  fight.act('Rolf', 'poke', 'Snik');
  expect(fight.health('Snik')).toBe(90);
  fight.wait('Snik');
  fight.act('Rolf', 'poke', 'Snik');
  expect(fight.health('Snik')).toBe(50);
});

it("hands a branch's `to` down to its effects", () => {
  const fight = scenario(
    'actions: { poke: { effects: [{ if: true, to: user, then: [{ damage: 1 }, { damage: 2, to: target }] }] } }',
  );
  fight.act('Rolf', 'poke', 'Snik');
  expect(fight.health('Rolf', 'Snik')).toEqual([99, 98]);
});

it('makes each of a group the target, where there is no other', () => {
  const fight = scenario(
    'classes: { aura: { triggers: { battleStart: [{ to: enemies, if: target.level > 1, damage: target.level }] } } }',
    { heroes: [{ class: 'aura' }], monsters: ['Snik', { id: 'Grub', level: 5 }] },
  );
  expect(fight.health('Snik', 'Grub')).toEqual([100, 95]);
});

it('leaves the fallen alone', () => {
  const fight = scenario(
    `
    stats: { maxMana: 9 }
    conditions: { marked: {} }
    actions:
      slay: { effects: [{ damage: 100 }, { damage: 1 }, { heal: 9 }, { mana: -1 }, { apply: marked }, { set: { maxMana: 1 } }] }`,
    PARTY,
  );
  expect(types(fight.act('Rolf', 'slay', 'Snik'))).toEqual([
    'acted',
    'damaged',
    'defeated',
    'turnStarted',
  ]);
});

it.each([
  ['{ damage: 1, heal: 1 }', 'an effect has one verb'],
  ['{ if: true }', 'an effect needs a verb'],
  ['{ heal: 1, type: physical }', "'type' does not go with 'heal'"],
  ['{ then: [] }', '`then` needs an `if`'],
  ['{ heal: 1, to: source }', 'an effect has no source'],
  ['{ damage: 1, from: source }', 'only a condition has a source'],
  ['{ heal: 1, to: alies }', "Did you mean 'allies'?"],
])('refuses %s', (effect, message) => {
  expect(problemsIn(`actions: { a: { effects: [${effect}] } }`)).toEqual([
    expect.stringContaining(message),
  ]);
});

it('runs a branch over a group for the fallen only when it can revive them', () => {
  const fight = scenario(
    `
    conditions:
      leech:
        triggers:
          turnEnd: [{ to: enemies, if: target.health < 50, then: [{ damage: 1 }, { heal: 5, to: user }] }]
      raiser:
        triggers:
          turnEnd: [{ to: allies, if: alive(target), then: [{ heal: 1 }], else: [{ revive: 7 }] }]`,
    {
      heroes: [{ id: 'Rolf', health: 10, conditions: ['leech'] }],
      monsters: [
        { id: 'Snik', health: 20, conditions: ['raiser'] },
        { id: 'Grub', health: 0 },
      ],
    },
  );
  fight.wait('Rolf', 'Snik');
  expect(fight.health('Rolf', 'Snik', 'Grub')).toEqual([15, 20, 7]);
});
