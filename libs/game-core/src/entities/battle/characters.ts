import { requireNumber, requireThat, requireWhole } from '../../text/arguments.js';
import { rulesets } from '../../rulesets/index.js';
import { ANY_DAMAGE, hitIn, Solo } from '../solo.js';
import { DamageType } from './damage-type.js';
import { battleLines } from './lines.js';

export interface Attackable {
  readonly damageType: DamageType;
  /** Returns the strike's line and the hit's, joined by `\n`. */
  attack(target: Character): string;
}

export interface Healable {
  /** Returns its line. */
  heal(amount: number): string;
}

/** One of the ruleset's classes, and the stats that it was made with. */
class Build {
  constructor(
    readonly key: string,
    readonly stats: Readonly<Record<string, number>> = {},
  ) {}
}

/** Set by `Character`, whose private state the classes of this file have to reach. */
let soloOf: (character: Character) => Solo;

/** A subclass gives its `characterClass`, and implements `Attackable` or `Healable` as it likes. */
export abstract class Character {
  readonly #solo: Solo;
  abstract readonly characterClass: string;

  static {
    soloOf = (character) => character.#solo;
  }

  constructor(name: string, maxHealth: number, level: number, ...rest: unknown[]) {
    if (new.target === Character) throw new TypeError('Character is abstract: extend it');
    // A user's subclass has health and a level, which every class of the ruleset has alike.
    const { key, stats } = rest[0] instanceof Build ? rest[0] : new Build('warrior');
    this.#solo = new Solo(rulesets.battle, name, {
      class: key,
      stats: { ...stats, maxHealth: requireWhole('maxHealth', maxHealth) },
      level: requireWhole('level', level),
    });
  }

  get name(): string {
    return this.#solo.character.name;
  }

  get health(): number {
    return this.#solo.character.health;
  }

  get maxHealth(): number {
    return this.#solo.stat('maxHealth');
  }

  get level(): number {
    return this.#solo.character.level;
  }

  isAlive(): boolean {
    return this.health > 0;
  }

  /** Returns its line. */
  takeDamage(damage: number): string {
    requireNumber('damage', damage, { ...ANY_DAMAGE, whole: true });
    return battleLines.hit(hitIn(this.#solo.suffer(damage)));
  }

  /** The `STATUS` line. */
  toString(): string {
    return battleLines.status(this.#solo.character, this.characterClass);
  }
}

abstract class Fighter extends Character implements Attackable {
  get characterClass(): string {
    return rulesets.battle.origins[soloOf(this).character.origin]!.class.name;
  }

  get damageType(): DamageType {
    const { damageType } = hitIn(soloOf(this).use('attack'));
    return Object.values(DamageType).find(({ key }) => key === damageType)!;
  }

  attack(target: Character): string {
    requireThat(target instanceof Character, 'target', 'a Character of the battle rules', target);
    const { amount } = hitIn(soloOf(this).use('attack'));
    const strike = battleLines.strike(this.name, this.damageType.description, amount);
    return `${strike}\n${target.takeDamage(amount)}`;
  }
}

export class Warrior extends Fighter {
  constructor(name: string, maxHealth: number, level: number, strength: number) {
    requireWhole('strength', strength);
    super(name, maxHealth, level, new Build('warrior', { strength }));
  }

  get strength(): number {
    return soloOf(this).stat('strength');
  }
}

export class Archer extends Fighter {
  constructor(name: string, maxHealth: number, level: number, agility: number) {
    requireWhole('agility', agility);
    super(name, maxHealth, level, new Build('archer', { agility }));
  }

  get agility(): number {
    return soloOf(this).stat('agility');
  }
}

export class Mage extends Fighter implements Healable {
  constructor(name: string, maxHealth: number, level: number, intelligence: number, mana: number) {
    requireWhole('intelligence', intelligence);
    requireWhole('mana', mana);
    super(name, maxHealth, level, new Build('mage', { intelligence, maxMana: mana }));
  }

  get intelligence(): number {
    return soloOf(this).stat('intelligence');
  }

  get mana(): number {
    return soloOf(this).character.mana;
  }

  heal(amount: number): string {
    const events = soloOf(this).use('heal', [requireWhole('amount', amount)]);
    return battleLines.heal(events.find((event) => event.type === 'healed')!);
  }
}
