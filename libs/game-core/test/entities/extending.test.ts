import { inspect } from 'node:util';
import { computed, reactive } from 'vue';
import * as battle from '../../src/entities/battle/index.js';
import { Ability, Character, Mage, Rogue, Warrior } from '../../src/entities/heroes/index.js';
import { Game, rulesets } from '../../src/index.js';

const stored = (value) => JSON.parse(JSON.stringify(value));

class Monk extends Character {
  constructor(
    name,
    stats = { maxHealth: { start: 90, growth: 15 }, strength: { start: 14, growth: 2 } },
  ) {
    super(name, stats);
  }
  classTitle() {
    return 'Monk';
  }
}

class Cleric extends battle.Character {
  characterClass = 'Cleric';
  heal(amount) {
    this.setHealth(this.health + amount);
  }
}

describe('a subclass', () => {
  it('has its own starting stats and growth', () => {
    const li = new Monk('Li');
    expect([li.health, li.attack(new Rogue('Orc'))]).toEqual([90, 12]);
    li.levelUp();
    expect(String(li)).toBe(
      'Li the Monk (level 2): HP 105.0/105.0, mana 55/55, STR 16, INT 11, AGI 11, DEF 6',
    );
  });

  it('has its overridden getters honoured, and counted once', () => {
    class Giant extends Warrior {
      bulk = 2;
      get strength() {
        return 99;
      }
      get maxHealth() {
        return super.maxHealth * this.bulk;
      }
      get defense() {
        return super.defense + 12;
      }
    }
    const giant = new Giant('Og');
    expect([giant.health, giant.attackPower(), giant.takeDamage(30)]).toEqual([300, 99 * 1.2, 20]);
    expect(String(giant)).toMatch('HP 280.0/300.0, mana 30/30, STR 99, INT 5, AGI 10, DEF 20');
    giant.levelUp();
    expect([giant.health, giant.defense]).toEqual([340, 21]);

    class Brute extends battle.Warrior {
      get strength() {
        return super.strength * 2;
      }
    }
    const brute = Brute.fromJSON(stored(new Brute('Ug', 50, 1, 10)));
    expect(brute.attack(brute)).toMatch('for 21 damage');
  });

  it('heals with setHealth, between 0 and the maximum', () => {
    const cleric = new Cleric('Una', 30, 1);
    const after = (amount) => (cleric.heal(amount), cleric.health);
    expect([-99, 12, 99].map(after)).toEqual([0, 12, 30]);
    after(-20);
    expect(cleric.takeDamage(4)).toBe('Una takes 4 damage! Health: 6/30');
  });
});

describe('as JSON', () => {
  it.each([Warrior, Mage, Rogue, Monk])('%p comes back whole, and plays on alike', (Class) => {
    const hero = new Class('Una');
    hero.levelUp();
    hero.learnAbility(new Ability('Zap', 20, 7.5));
    hero.useAbility(0, hero);
    const copy = Class.fromJSON(stored(hero));
    const playOn = (one) => [one.useAbility(0, one), one.attack(one), String(one), stored(one)];
    expect(copy).toBeInstanceOf(Class);
    expect(playOn(copy)).toEqual(playOn(hero));
  });

  it.each([
    new battle.Warrior('A', 100, 5, 15),
    new battle.Archer('A', 90, 3, 11),
    new battle.Mage('A', 80, 7, 12, 50),
    new Cleric('A', 30, 1),
  ])('%s comes back whole', (character) => {
    character.takeDamage(7);
    const copy = character.constructor.fromJSON(stored(character));
    expect([stored(copy), String(copy)]).toEqual([stored(character), String(character)]);
  });

  it('shows its name and numbers, also in a log, and with a friend who refers back', () => {
    const [ada, bo] = [new Mage('Ada'), new Rogue('Bo')];
    expect(stored(ada)).toMatchObject({ name: 'Ada', class: 'Mage', health: 80, intelligence: 20 });
    [ada.friend, bo.friend] = [bo, ada];
    expect(inspect(ada)).toMatch(/^Mage \{.*name: 'Ada'.*health: 80/s);
    expect(inspect(new battle.Archer('Wren', 9, 1, 3))).toMatch(/^Archer \{.*'Wren'.*agility: 3/s);
  });
});

const ada = stored(new Mage('Ada'));
it.each([
  ['json', () => Mage.fromJSON('{}')],
  ['class', () => Warrior.fromJSON(ada)],
  ['class', () => battle.Warrior.fromJSON(stored(new battle.Archer('A', 1, 1, 1)))],
  ['level', () => Mage.fromJSON({ ...ada, level: 0 })],
  ['health', () => Mage.fromJSON({ ...ada, health: 81 })],
  ['name', () => Mage.fromJSON({ ...ada, abilities: [null] })],
  ['stats has an unknown', () => new Monk('Li', { strenght: { start: 1, growth: 1 } })],
  ['strength.start', () => new Monk('Li', { strength: 14 })],
  ['health', () => new Cleric('Una', 30, 1).heal(NaN)],
  ['target', () => new Mage('Ada').attack(new Cleric('Una', 30, 1))],
])('names a bad %s', (name, call) => expect(call).toThrow(new RegExp(`^${name} `)));

describe("inside Vue's reactive", () => {
  it('a hero works, and is watched', () => {
    const { ada, orc } = reactive({ ada: new Mage('Ada'), orc: new Rogue('Orc') });
    const shown = computed(() => [ada.level, ada.mana, ada.abilities.length, orc.health]);
    const heard = [];
    orc.on('message', (line) => heard.push(line));
    expect(shown.value).toEqual([1, 150, 0, 100]);
    ada.learnAbility(new Ability('Zap', 20, 12));
    ada.useAbility(0, orc);
    expect([shown.value, heard]).toEqual([[1, 130, 1, 80], ['Orc takes 20.0 damage (HP 80.0)']]);
    ada.levelUp();
    expect(shown.value).toEqual([2, 170, 1, 80]);
  });

  it('so does a character of the battle rules', () => {
    const mage = reactive(new battle.Mage('A', 80, 7, 12, 50));
    const health = computed(() => mage.health);
    expect(health.value).toBe(80);
    mage.attack(mage);
    mage.heal(4);
    expect([health.value, mage.damageType === battle.DamageType.MAGICAL]).toEqual([60, true]);
  });

  it('so does a Game, which plays as it would outside', () => {
    const start = () => new Game(rulesets.adventure, { encounter: 'wolves', seed: 'oak' });
    const [game, plain] = [reactive(start()), start()];
    const shown = computed(() => game.view());
    while (!plain.view().outcome) {
      const [move] = plain.legalActions();
      expect(game.act(move)).toEqual(plain.act(move));
      expect(shown.value).toEqual(plain.view());
    }
  });
});
