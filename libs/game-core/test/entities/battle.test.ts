import { Archer, Character, DamageType, Mage, Warrior } from '../../src/entities/battle/index.js';

it.each([
  [new Warrior('A', 100, 5, 15), 'Warrior', DamageType.PHYSICAL, 'brute force', 20],
  [new Mage('A', 80, 7, 12, 50), 'Mage', DamageType.MAGICAL, 'arcane energy', 24],
  [new Archer('A', 90, 3, 11), 'Archer', DamageType.RANGED, 'precision strike', 17],
])('lets %s strike', (attacker, title, type, description, damage) => {
  expect(attacker.characterClass).toBe(title);
  expect(attacker.damageType).toBe(type);
  expect(attacker.attack(new Warrior('B', 50, 1, 1))).toBe(
    `A strikes with ${description} for ${damage} damage!\nB takes ${damage} damage! Health: ${50 - damage}/50`,
  );
});

it('keeps health in range, and lets a heal bring a Mage back for no mana', () => {
  const mage = new Mage('Gandalf', 80, 7, 12, 50);
  expect(mage.takeDamage(200)).toBe('Gandalf takes 200 damage! Health: 0/80');
  expect(String(mage)).toBe('Gandalf (Mage) - Level 7 - Health: 0/80 - Defeated');
  expect(mage.heal(500)).toBe('Gandalf channels healing magic! Health: 80/80');
  expect([mage.isAlive(), mage.mana]).toEqual([true, 50]);
  expect(() => Object.assign(mage, { health: 999 })).toThrow(TypeError);
});

it("goes through a subclass's takeDamage", () => {
  class Ghost extends Character {
    readonly characterClass = 'Ghost';
    override takeDamage(damage: number) {
      return super.takeDamage(Math.min(damage, 1));
    }
  }
  const ghost = new Ghost('Boo', 3, 2);
  new Warrior('Thorin', 100, 5, 15).attack(ghost);
  expect(String(ghost)).toBe('Boo (Ghost) - Level 2 - Health: 2/3 - Alive');
});

it('says so when characterClass was written as a method', () => {
  const odd = Object.defineProperty(new Warrior('A', 1, 1, 1), 'characterClass', {
    value: () => 'Monk',
  });
  for (const show of [String, JSON.stringify])
    expect(() => show(odd)).toThrow('characterClass must be a field or a getter');
});

it.each([
  ['name', () => new Warrior('', 1, 1, 1)],
  ['maxHealth', () => new Warrior('A', -1, 1, 1)],
  ['level', () => new Warrior('A', 1, 1.5, 1)],
  ['strength', () => new Warrior('A', 1, 1, '1' as never)],
  ['agility', () => new Archer('A', 1, 1, Infinity)],
  ['mana', () => new Mage('A', 1, 1, 1, -1)],
  ['amount', () => new Mage('A', 1, 1, 1, 1).heal(-1)],
  ['damage', () => new Mage('A', 1, 1, 1, 1).takeDamage(0.5)],
  ['target', () => new Warrior('A', 1, 1, 1).attack('B' as never)],
  ['Character', () => Reflect.construct(Character, ['A', 1, 1])],
])('names a bad %s', (name, call) => expect(call).toThrow(new RegExp(`^${name} `)));
