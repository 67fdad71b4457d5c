import { scenario } from '../support/scenario.js';
import { problemsIn } from '../support/rules.js';

it('gives everyone 100 health and no pool unless the rules say more', () => {
  expect(scenario().who('Rolf')).toMatchObject({ health: 100, maxHealth: 100, mana: null });
});

it('takes a stat from the character, else its class, else the top level', () => {
  const fight = scenario(
    `
    stats: { a: 1, b: 1, c: 1 }
    classes: { fighter: { stats: { b: 2, c: 2 } } }`,
    { heroes: [{ id: 'Rolf', stats: { c: 3 } }], monsters: ['Snik'] },
  );
  expect(fight.who('Rolf').stats.map(({ value }) => value)).toEqual([1, 2, 3]);
});

it.each([
  [0, 14],
  [1, 14],
  [2, 16],
  [3, 30],
  [9, 90],
])('reads a list at level %i as %i', (level, value) => {
  const teams = { heroes: [{ id: 'Rolf', level }], monsters: ['Snik'] };
  expect(scenario('stats: { might: [14, 16, level * 10] }', teams).stat('Rolf', 'might')).toBe(
    value,
  );
});

it('applies every add, then every multiply, and lets other stats read the final value', () => {
  const fight = scenario(
    `
    stats: { power: might * 2, might: 10 }
    gear: { belt: { multiply: { might: 3 } } }
    conditions: { blessed: { add: { might: 5 } } }`,
    { heroes: [{ id: 'Rolf', gear: ['belt'], conditions: ['blessed'] }], monsters: ['Snik'] },
  );
  expect([fight.stat('Rolf', 'might'), fight.stat('Rolf', 'power')]).toEqual([45, 90]);
});

it('modifies once whatever the stacks, unless the formula follows them', () => {
  const fight = scenario(`
    stats: { flat: 0, rising: 0, watching: 0 }
    classes: { fighter: { add: { watching: "if(has(user, 'calm'), user.level + level, 0)" } } }
    conditions:
      rage: { maxStacks: 5, add: { flat: 1, rising: "stacks(user, 'rage')" } }
      calm: {}
    actions:
      roar: { target: self, effects: [{ apply: rage, stacks: 3 }] }
      breathe: { target: self, effects: [{ apply: calm }, { remove: rage, stacks: 1 }] }`);
  const values = () => fight.who('Rolf').stats.map(({ value }) => value);
  fight.act('Rolf', 'roar');
  expect(values()).toEqual([1, 3, 0]);
  fight.wait('Snik');
  fight.act('Rolf', 'breathe');
  expect(values()).toEqual([1, 2, 2]);
});

it('leaves health as it is when the maximum rises, and caps it when the maximum falls', () => {
  const fight = scenario(`
    stats: { maxMana: 50 }
    actions:
      grow: { target: self, effects: [{ change: { maxHealth: 50, maxMana: 50 } }] }
      wither: { effects: [{ set: { maxHealth: 30, maxMana: 5 } }] }`);
  fight.act('Rolf', 'grow');
  expect(fight.who('Rolf')).toMatchObject({ health: 100, maxHealth: 150, mana: 50, maxMana: 100 });
  fight.act('Snik', 'wither', 'Rolf');
  expect(fight.last('vitalsChanged')).toMatchObject({ health: 30, maxHealth: 30, mana: 5 });
});

it('fells a character whose maximum health reaches 0', () => {
  const fight = scenario('actions: { erase: { effects: [{ change: { maxHealth: -500 } }] } }');
  fight.act('Rolf', 'erase', 'Snik');
  expect(fight.outcome()).toEqual({ winner: 'heroes' });
});

it('leaves modifiers out of `change`, and works out all of a `set` before it writes', () => {
  const fight = scenario(`
    stats: { a: 10, b: 1 }
    classes: { fighter: { multiply: { a: 2 } } }
    actions:
      train: { target: self, effects: [{ change: { a: 1 } }] }
      swap: { target: self, effects: [{ set: { a: user.b, b: user.a } }] }`);
  fight.act('Rolf', 'train');
  expect(fight.last('statChanged')).toMatchObject({ stat: 'a', value: 22 });
  fight.act('Snik', 'swap');
  expect([fight.stat('Snik', 'a'), fight.stat('Snik', 'b')]).toEqual([2, 20]);
});

it('opens an empty pool with `set`', () => {
  const fight = scenario(
    'actions: { wake: { target: self, effects: [{ set: { maxMana: 100 } }] } }',
  );
  fight.act('Rolf', 'wake');
  expect(fight.who('Rolf')).toMatchObject({ mana: 0, maxMana: 100 });
});

it('blames a circle on the stat that closes it', () => {
  expect(
    problemsIn(`
      stats: { a: b + 1, b: 1 }
      classes:
        sound: {}
        loop: { stats: { b: a } }`),
  ).toEqual([
    '5:23: stats depend on each other in a circle: b → a → b. Give one a value of its own',
  ]);
});

it.each([
  ['gear: { g: { add: { maxHealth: d6 } } }', 'a modifier may not use chance'],
  ['stats: { a: user.level }', "a stat cannot use 'user'"],
  ['stats: { a: null }', 'only maxMana may be null'],
  ['stats: { a: [] }', 'at least one value'],
  ['stats: { level: 1 }', "already give 'level' a meaning"],
  ['classes: { c: { stats: { might: 1 } } }', "unknown stat 'might'"],
  ['gear: { g: { add: { maxHealth: d6 } } }', 'a modifier may not use chance'],
  ['gear: { g: { add: { maxHealth: user.health } } }', "only constants and the bearer's level"],
  ['gear: { g: { add: { maxHealth: game.round } } }', "cannot use the game's round"],
  ['gear: { g: { add: { maxHealth: stacks } } }', "write it as stacks(who, 'poisoned')"],
])('refuses %s', (rules, message) => {
  expect(problemsIn(rules)).toEqual([expect.stringContaining(message)]);
});

it('shows a stat as its label says', () => {
  const fight = scenario(`
    stats: { crit: 8%, grit: 1 }
    statLabels: { crit: { name: Critical chance, description: How often., show: percent } }`);
  expect(fight.who('Rolf').stats).toEqual([
    {
      key: 'crit',
      name: 'Critical chance',
      description: 'How often.',
      show: 'percent',
      value: 0.08,
    },
    { key: 'grit', name: 'Grit', description: null, show: 'number', value: 1 },
  ]);
});
