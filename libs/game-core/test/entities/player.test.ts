import { castSpell, introduce, revive } from '../../src/index.js';

const player = (fields = {}) =>
  Object.freeze({ name: null, level: 1, health: 50, mana: null, ...fields });

it.each([
  ['Merlin', 'Merlin'],
  ['', ''],
  [null, 'Mighty Magician'],
])('introduces %p as %p', (name, said) => expect(introduce(player({ name }))).toBe(said));

it('does not revive the living', () => expect(revive(player({ health: 1 }))).toBeNull());

it.each([
  [9, null, null],
  [9, 0, 0],
  [9, 7, 7],
  [10, null, 100],
  [10, 0, 100],
  [11, 250, 100],
])('revives level %p with mana %p to mana %p', (level, mana, after) => {
  expect(revive(player({ level, mana, health: 0 }))).toEqual(
    player({ level, mana: after, health: 100 }),
  );
});

it.each([
  [{ level: 18, health: 123, mana: 30 }, 14, { mana: 16 }, 28],
  [{ mana: 14 }, 14, { mana: 0 }, 28],
  [{ mana: 13 }, 14, {}, 0],
  [{ mana: 0 }, 14, {}, 0],
  [{ mana: null }, 14, { health: 36 }, 0],
  [{ mana: null }, 51, { health: 0 }, 0],
])('casts with %j at a cost of %p', (before, cost, change, damage) => {
  expect(castSpell(player(before), cost)).toEqual({
    player: player({ ...before, ...change }),
    damage,
  });
});

it.each([-1, 1.5, NaN, '3'])('refuses %p by name', (bad) => {
  expect(() => castSpell(player(), bad as number)).toThrow(/^cost /);
  for (const field of ['level', 'health', 'mana']) {
    expect(() => revive(player({ [field]: bad }))).toThrow(new RegExp(`^${field} `));
  }
});
