import { Ability, Character, Mage, Rogue, Warrior } from '../../src/entities/heroes/index.js';
import { oneDecimal } from '../../src/entities/heroes/lines.js';

function listen(...characters: Character[]) {
  const heard: string[] = [];
  for (const character of characters) {
    character.on('message', (line) => heard.push(line));
    character.on('defeated', (name) => heard.push(`defeated: ${name}`));
  }
  return heard;
}

class Monk extends Character {
  classTitle() {
    return 'Monk';
  }
}

const sheet = (c: Character) => [
  c.maxHealth,
  c.maxMana,
  c.strength,
  c.intelligence,
  c.agility,
  c.defense,
];

it.each([
  [Warrior, [150, 30, 15, 5, 10, 8], [170, 35, 18, 6, 11, 9], 15 * 1.2],
  [Mage, [80, 150, 5, 20, 10, 3], [90, 170, 6, 23, 11, 4], 20 * 0.4],
  [Rogue, [100, 60, 12, 8, 18, 4], [110, 65, 13, 9, 21, 5], 12 * 0.5 + 18 * 0.7],
  [Monk, [100, 50, 10, 10, 10, 5], [110, 55, 11, 11, 11, 6], 10],
])('gives %p its stats and their growth', (Class, first, second, power) => {
  const hero = new Class('Una');
  expect([hero.classTitle(), sheet(hero), hero.attackPower()]).toEqual([Class.name, first, power]);
  hero.takeDamage(500);
  expect(hero.levelUp()).toBe('Una reached level 2!');
  expect([hero.level, sheet(hero), hero.health]).toEqual([2, second, second[0]]);
});

it('tells of an attack, and of each defeat once', () => {
  const [aragorn, orc] = [new Warrior('Aragorn'), new Rogue('Orc')];
  const heard = listen(aragorn, orc);
  expect(aragorn.attack(orc)).toBe(16);
  expect([orc.takeDamage(102), orc.takeDamage(0), orc.isAlive()]).toEqual([100, 1, false]);
  expect(heard).toEqual([
    'Aragorn attacks Orc',
    'Orc takes 16.0 damage (HP 84.0)',
    'Orc takes 100.0 damage (HP 0.0)',
    'defeated: Orc',
    'Orc takes 1.0 damage (HP 0.0)',
  ]);
  orc.levelUp();
  orc.takeDamage(500);
  expect(heard.at(-1)).toBe('defeated: Orc');
});

it('casts for mana, which a Mage regains by attacking', () => {
  const [ada, orc] = [new Mage('Ada'), new Warrior('Orc')];
  const heard = listen(ada);
  ada.learnAbility(new Ability('Nova', 100, 12.5));
  expect([0, 0, 1, -1].map((index) => ada.useAbility(index, orc))).toEqual([18.5, 0, 0, 0]);
  ada.attack(orc);
  expect(String(ada)).toBe(
    'Ada the Mage (level 1): HP 80.0/80.0, mana 55/150, STR 5, INT 20, AGI 10, DEF 3',
  );
  expect(heard).toEqual([
    'Ada casts Nova on Orc',
    'Ada does not have enough mana for Nova',
    'Ada has no ability 1',
    'Ada has no ability -1',
    'Ada attacks Orc',
  ]);
  expect([new Ability('Spark', 55, 0).use(ada, orc), ada.mana]).toEqual([6, 0]);
});

it("goes through a subclass's attackPower and takeDamage", () => {
  class Golem extends Monk {
    override attackPower() {
      return this.strength * 4;
    }
    override takeDamage(amount: number) {
      return super.takeDamage(amount / 2);
    }
  }
  const golem = new Golem('Clay');
  expect(golem.attack(golem)).toBe(17.5);
  expect(new Ability('Zap', 0, 15).use(golem, golem)).toBe(7.5);
});

it('keeps health and mana in range, and hears of a defeat that was set', () => {
  const hero = new Warrior('Una');
  const heard = listen(hero);
  hero.mana += 500;
  hero.health -= 500;
  hero.health -= 1;
  expect([hero.health, hero.mana, heard]).toEqual([0, 30, ['defeated: Una']]);
});

it('learns only by learnAbility', () => {
  const hero = new Warrior('Una');
  (hero.abilities as Ability[]).push(new Ability('Cheat', 0, 1));
  expect(hero.abilities).toEqual([]);
});

const una = new Warrior('Una');
it.each([
  ['name', () => new Warrior(' ')],
  ['manaCost', () => new Ability('Zap', 1.5, 1)],
  ['damage', () => new Ability('Zap', 1, -1)],
  ['strength', () => (una.strength = '9' as never)],
  ['health', () => (una.health = NaN)],
  ['level', () => (una.level = 0)],
  ['amount', () => una.takeDamage(NaN)],
  ['target', () => una.attack(null as never)],
  ['user', () => new Ability('Zap', 1, 1).use({} as never, una)],
  ['index', () => una.useAbility(0.5, una)],
  ['ability', () => una.learnAbility('Zap' as never)],
  ['type', () => una.on('died' as never, () => {})],
  ['Character', () => Reflect.construct(Character, ['Una'])],
])('names a bad %s', (name, call) => expect(call).toThrow(new RegExp(`^${name} `)));

it.each([
  [10.25, '10.2'],
  [12.75, '12.8'],
  [0.15, '0.1'],
  [1.05, '1.1'],
  [0.25, '0.2'],
  [0.25000000000000006, '0.3'],
  [9.95, '9.9'],
  [1e-14, '0.0'],
  [999999999.25, '999999999.2'],
])('prints %p as C does: %s', (value, text) => expect(oneDecimal(value)).toBe(text));
