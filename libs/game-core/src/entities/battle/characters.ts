import { requireName, requireNumber, requireThat, requireWhole } from '../../text/arguments.js';
import { isMapping } from '../../format/problems.js';
import { rulesets } from '../../rulesets/index.js';
import { assign, DATA, logAsJson, ownFields } from '../plain-data.js';
import { ANY_DAMAGE, ANY_STAT, hitIn, Sandbox } from '../sandbox.js';
import { DamageType } from './damage-type.js';
import { battleLines } from './lines.js';

/** A character that can strike another. */
export interface Attackable {
  readonly damageType: DamageType;
  /** Returns the strike's line and the hit's, joined by `\n`. */
  attack(target: Character): string;
}

/** A character that can restore its own health. */
export interface Healable {
  /** Returns its line. */
  heal(amount: number): string;
}

/** What `toJSON` gives, and `fromJSON` takes. */
export interface CharacterJson {
  readonly name: string;
  /** Its `characterClass`. */
  readonly class: string;
  readonly level: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly strength?: number;
  readonly agility?: number;
  readonly intelligence?: number;
  readonly mana?: number;
}

/** What the constructors take after the level, in their order. */
const CLASS_STATS = ['strength', 'agility', 'intelligence', 'mana'] as const;

type ClassStats = Pick<CharacterJson, (typeof CLASS_STATS)[number]>;

/** One of the ruleset's classes, and the stats that it was made with. */
class Build {
  constructor(
    readonly key: string,
    readonly stats: ClassStats = {},
  ) {}
}

interface CharacterData {
  readonly name: string;
  readonly maxHealth: number;
  readonly level: number;
  readonly build: Build;
  /** Null until it first changes: a subclass's maximum cannot be read until it is constructed. */
  health: number | null;
}

/** As its getters give them, since a subclass may override one. */
function classStatsOf(character: Character): ClassStats {
  const keys = Object.keys(character[DATA].build.stats);
  return Object.fromEntries(
    keys.map((key) => [key, requireNumber(key, Reflect.get(character, key), ANY_STAT)]),
  );
}

function sandboxOf(character: Character): Sandbox {
  const { build } = character[DATA];
  const name = requireName('name', character.name);
  const level = requireWhole('level', character.level);
  const { mana = null, ...own } = classStatsOf(character);
  const stats = { ...own, maxMana: mana, maxHealth: character.maxHealth };
  return new Sandbox(
    rulesets.battle,
    { name, class: build.key, level, stats },
    { health: requireNumber('health', character.health, ANY_STAT) },
  );
}

const healthOf = (character: Character): number =>
  Math.min(character[DATA].health ?? Infinity, character.maxHealth);

/** The heroes' `classTitle` is a method, so a subclass easily makes this one too. */
function classNameOf({ characterClass }: Character): string {
  if (typeof characterClass === 'function')
    throw new TypeError('characterClass must be a field or a getter, not a method');
  return characterClass;
}

/** A subclass gives its `characterClass`, and implements `Attackable` or `Healable` as it likes. */
export abstract class Character {
  private readonly [DATA]: CharacterData;
  abstract readonly characterClass: string;

  constructor(name: string, maxHealth: number, level: number, ...rest: unknown[]) {
    if (new.target === Character) throw new TypeError('Character is abstract: extend it');
    this[DATA] = {
      maxHealth: requireWhole('maxHealth', maxHealth),
      level: requireWhole('level', level),
      name: requireName('name', name),
      // A user's subclass has health and a level, which every class of the ruleset has alike.
      build: rest[0] instanceof Build ? rest[0] : new Build('warrior'),
      health: null,
    };
  }

  /** Restores a character of this class from its parsed JSON. */
  static fromJSON<Restored extends Character>(
    this: new (name: string, maxHealth: number, level: number, ...stats: number[]) => Restored,
    json: CharacterJson,
  ): Restored {
    requireThat(isMapping(json as unknown), 'json', "a character's JSON, parsed", json);
    const stats = CLASS_STATS.flatMap((key) => json[key] ?? []);
    const character = new this(json.name, json.maxHealth, json.level, ...stats);
    const { characterClass, maxHealth, health } = character;
    requireThat(json.class === characterClass, 'class', characterClass, json.class);
    const max = Math.max(health, maxHealth);
    character.setHealth(requireNumber('health', json.health, { max, whole: true }));
    return character;
  }

  get name(): string {
    return this[DATA].name;
  }

  get health(): number {
    return healthOf(this);
  }

  get maxHealth(): number {
    return this[DATA].maxHealth;
  }

  get level(): number {
    return this[DATA].level;
  }

  isAlive(): boolean {
    return this.health > 0;
  }

  /** Returns its line. */
  takeDamage(damage: number): string {
    requireNumber('damage', damage, { ...ANY_DAMAGE, whole: true });
    const hit = hitIn(sandboxOf(this).takeDamage(damage));
    this.setHealth(hit.health);
    return battleLines.hit({ ...hit, health: this.health });
  }

  /** The `STATUS` line. */
  toString(): string {
    return battleLines.status(sandboxOf(this).character, classNameOf(this), this.isAlive());
  }

  toJSON(): CharacterJson {
    // As the constructor took them, so that an overridden getter does not count twice once restored.
    const { name, level, maxHealth, build } = this[DATA];
    return {
      ...ownFields(this),
      name,
      class: classNameOf(this),
      level,
      health: this.health,
      maxHealth,
      ...build.stats,
    };
  }

  /** Sets health to a whole number, kept between 0 and the maximum. */
  protected setHealth(health: number): void {
    const isWhole = Number.isInteger(health) || Number.isInteger(health - this.health);
    requireThat(isWhole, 'health', 'a whole number', health);
    assign(this, 'health', Math.max(0, Math.min(health, this.maxHealth)), (by) => {
      this[DATA].health = Math.max(0, healthOf(this) + by);
    });
  }
}

logAsJson(Character);

/** What the warrior, the archer and the mage share. */
export abstract class Fighter extends Character implements Attackable {
  get characterClass(): string {
    return rulesets.battle.traitsByKey.class.get(this[DATA].build.key)!.name;
  }

  get damageType(): DamageType {
    const { damageType } = hitIn(sandboxOf(this).use('attack'));
    return Object.values(DamageType).find(({ key }) => key === damageType)!;
  }

  attack(target: Character): string {
    requireThat(target instanceof Character, 'target', 'a Character of the battle rules', target);
    const { amount } = hitIn(sandboxOf(this).use('attack'));
    const strike = battleLines.strike(this.name, this.damageType.description, amount);
    return `${strike}\n${target.takeDamage(amount)}`;
  }
}

/** Deals physical damage by its strength. */
export class Warrior extends Fighter {
  constructor(name: string, maxHealth: number, level: number, strength: number) {
    requireWhole('strength', strength);
    super(name, maxHealth, level, new Build('warrior', { strength }));
  }

  get strength(): number {
    return this[DATA].build.stats.strength!;
  }
}

/** Deals ranged damage by its agility. */
export class Archer extends Fighter {
  constructor(name: string, maxHealth: number, level: number, agility: number) {
    requireWhole('agility', agility);
    super(name, maxHealth, level, new Build('archer', { agility }));
  }

  get agility(): number {
    return this[DATA].build.stats.agility!;
  }
}

/** Deals magical damage by its intelligence, and can heal. */
export class Mage extends Fighter implements Healable {
  constructor(name: string, maxHealth: number, level: number, intelligence: number, mana: number) {
    requireWhole('intelligence', intelligence);
    requireWhole('mana', mana);
    super(name, maxHealth, level, new Build('mage', { intelligence, mana }));
  }

  get intelligence(): number {
    return this[DATA].build.stats.intelligence!;
  }

  get mana(): number {
    return this[DATA].build.stats.mana!;
  }

  heal(amount: number): string {
    const events = sandboxOf(this).use('heal', [requireWhole('amount', amount)]);
    const healed = events.find((event) => event.type === 'healed')!;
    // `setHealth` takes whole steps, and stops at a maximum that an override has made a fraction.
    this.setHealth(this.health + Math.ceil(healed.health - this.health));
    return battleLines.heal({ ...healed, health: this.health });
  }
}
