import fc from 'fast-check';
import * as battle from '../../src/entities/battle/index.js';
import { Ability, Character, Mage, Rogue, Warrior } from '../../src/entities/heroes/index.js';

const stored = (value) => JSON.parse(JSON.stringify(value));

class OwnWarrior extends Character {
  constructor(name) {
    super(name);
    Object.assign(this, { maxHealth: 150, maxMana: 30, strength: 15, intelligence: 5, defense: 8 });
  }
  classTitle() {
    return 'Warrior';
  }
  attackPower() {
    return this.strength * 1.2;
  }
  levelUp() {
    const line = super.levelUp();
    this.maxHealth += 10;
    this.strength += 2;
    return line;
  }
}

// This one sets each amount before its maximum, and fills up by itself.
class OwnMage extends Character {
  constructor(name) {
    super(name);
    Object.assign(this, { health: 80, maxHealth: 80, mana: 150, maxMana: 150 });
    Object.assign(this, { strength: 5, intelligence: 20, defense: 3 });
  }
  classTitle() {
    return 'Mage';
  }
  attackPower() {
    return this.intelligence * 0.4;
  }
  attack(target) {
    const damage = super.attack(target);
    this.mana = Math.min(this.mana + 5, this.maxMana);
    return damage;
  }
  levelUp() {
    const line = super.levelUp();
    this.maxMana += 15;
    this.mana = this.maxMana;
    this.intelligence += 2;
    return line;
  }
}

/** As `name = value` in a class body does, which hides the accessor. */
const withFields = (target, fields) =>
  Object.defineProperties(target, Object.getOwnPropertyDescriptors(fields));

class OwnRogue extends Character {
  constructor(name) {
    super(name);
    withFields(this, { level: 1, health: 100, maxMana: 60, mana: 60 });
    withFields(this, { strength: 12, intelligence: 8, agility: 18, defense: 4 });
  }
  classTitle() {
    return 'Rogue';
  }
  attackPower() {
    return this.strength * 0.5 + this.agility * 0.7;
  }
  levelUp() {
    const line = super.levelUp();
    this.agility += 2;
    return line;
  }
}

it('gives the same lines with classes written from Character alone', () => {
  const who = fc.nat(2);
  const steps = fc.array(fc.tuple(fc.nat(5), who, who), { minLength: 20, maxLength: 40 });
  const linesOf = (classes, script) => {
    const lines = [];
    const listened = (hero) => {
      for (const type of ['message', 'defeated']) hero.on(type, (line) => lines.push(line));
      return hero;
    };
    const heroes = classes.map((Class, i) => listened(new Class(`H${i}`)));
    for (const hero of heroes) hero.learnAbility(new Ability('Nova', 25, 61.25));
    for (const [deed, i, j] of script) {
      const [hero, target] = [heroes[i], heroes[j]];
      if (deed === 0) lines.push(hero.levelUp());
      else if (deed === 1) heroes[i] = listened(classes[i].fromJSON(stored(hero)));
      else lines.push(deed === 2 ? hero.attack(target) : hero.useAbility(0, target));
      lines.push(...heroes.map(String));
    }
    return lines;
  };
  const property = fc.property(steps, (script) => {
    expect(linesOf([OwnWarrior, OwnMage, OwnRogue], script)).toEqual(
      linesOf([Warrior, Mage, Rogue], script),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

describe('an ability that heals', () => {
  class Heal extends Ability {
    affect(target, amount) {
      target.health += amount;
      return amount;
    }
  }
  const healer = () => {
    const ada = new Mage('Ada');
    ada.learnAbility(new Heal('Mend', 100, 20));
    ada.health = 10;
    return ada;
  };

  it('is paid for like any other', () => {
    const ada = healer();
    const results = [ada.useAbility(0, ada), ada.useAbility(0, ada)];
    expect([results, ada.health, ada.mana]).toEqual([[30, 0], 40, 50]);
  });

  it('never comes back from JSON as a blow', () => {
    const json = stored(healer());
    expect(() => Mage.fromJSON(json)).toThrow('abilities has Mend, of the class Heal: give');
    const ada = Mage.fromJSON(json, (one) => new Heal(one.name, one.manaCost, one.damage));
    ada.useAbility(0, ada);
    expect(ada.health).toBe(40);
  });
});

describe('an override', () => {
  const knighted = (Class) =>
    class extends Class {
      get name() {
        return `Sir ${super.name}`;
      }
      get level() {
        return super.level + 4;
      }
      get health() {
        return Math.max(1, super.health);
      }
    };

  it("of a hero's name, level and health is in every line, and counts once in JSON", () => {
    const Knight = knighted(Warrior);
    const kay = new Knight('Kay');
    const heard = [kay.levelUp()];
    for (const type of ['message', 'defeated']) kay.on(type, (line) => heard.push(line));
    kay.takeDamage(504.5);
    expect(heard).toEqual(['Sir Kay reached level 6!', 'Sir Kay takes 500.0 damage (HP 1.0)']);
    for (const one of [kay, Knight.fromJSON(stored(kay))])
      expect(String(one)).toMatch('Sir Kay the Warrior (level 6): HP 1.0/170.0');
  });

  it('of the same in the battle rules is too, and in the damage', () => {
    const Knight = knighted(battle.Warrior);
    const kay = new Knight('Kay', 10, 1, 15);
    expect(kay.attack(kay)).toBe(
      'Sir Kay strikes with brute force for 20 damage!\nSir Kay takes 20 damage! Health: 1/10',
    );
    for (const one of [kay, Knight.fromJSON(stored(kay))])
      expect(String(one)).toBe('Sir Kay (Warrior) - Level 5 - Health: 1/10 - Alive');
  });

  it('of isAlive decides who is defeated', () => {
    const frail = (Class) =>
      class extends Class {
        isAlive() {
          return this.health > 50;
        }
      };
    const [hero, fighter] = [new (frail(Rogue))('A'), new (frail(battle.Archer))('B', 50, 1, 1)];
    const heard = [];
    hero.on('defeated', (name) => heard.push(name));
    hero.takeDamage(60);
    expect([heard, String(fighter)]).toEqual([['A'], expect.stringMatching(/Defeated$/)]);
  });

  it('of abilities is what a hero casts from', () => {
    class Seer extends Mage {
      get abilities() {
        return [new Ability('Gaze', 0, 2), ...super.abilities];
      }
    }
    expect(new Seer('Ada').useAbility(0, new Rogue('Orc'))).toBe(10);
  });

  it('of maxHealth with a fraction can be healed to the full', () => {
    class Stout extends battle.Mage {
      get maxHealth() {
        return super.maxHealth * 1.5;
      }
    }
    const mage = new Stout('A', 15, 1, 1, 1);
    mage.takeDamage(99);
    expect(mage.heal(99)).toBe('A channels healing magic! Health: 22.5/22.5');
  });

  it('of setHealth hears every hit and heal', () => {
    const seen = [];
    class Watched extends battle.Mage {
      setHealth(health) {
        seen.push(health);
        super.setHealth(health);
      }
    }
    const mage = new Watched('A', 80, 1, 1, 1);
    mage.takeDamage(30);
    mage.heal(5);
    expect(seen).toEqual([50, 55]);
  });
});
