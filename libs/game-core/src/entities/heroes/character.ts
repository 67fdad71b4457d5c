import { requireName, requireNumber, requireThat } from '../../text/arguments.js';
import { isMapping } from '../../format/problems.js';
import { runEffects } from '../../mechanics/actions/effects.js';
import { Listeners } from '../../play/listeners.js';
import { DATA, logAsJson, ownFields } from '../plain-data.js';
import { ANY_DAMAGE, ANY_STAT, hitIn } from '../sandbox.js';
import { Ability, plainAbility, type AbilityJson } from './ability.js';
import {
  ANY_LEVEL,
  change,
  growTo,
  requireHero,
  sandboxOf,
  say,
  vitalOf,
  watchDefeat,
  write,
  type HeroData,
} from './data.js';
import { heroLines } from './lines.js';
import {
  eachStat,
  heroClassOf,
  rules,
  STATS,
  statsAt,
  type StatGrowth,
  type Stats,
} from './stats.js';

/** What a hero's listeners can hear. */
export interface CharacterEvents {
  /** The name of the character, whose health has just reached 0. */
  defeated: string;
  /** A line about this character's own attack or spell, or about a hit that it took. */
  message: string;
}

/** What `toJSON` gives, and `fromJSON` takes. */
export interface CharacterJson extends Stats {
  readonly name: string;
  /** Its `classTitle()`. */
  readonly class: string;
  readonly level: number;
  readonly health: number;
  readonly mana: number;
  readonly abilities: readonly AbilityJson[];
}

/** A hero. A subclass gives its `classTitle`, and may set any number and override any member. */
export abstract class Character {
  private readonly [DATA]: HeroData;

  /** `stats` says whose stats and growth it has, or gives its own. The default is the common base. */
  constructor(name: string, stats: 'base' | 'warrior' | 'mage' | 'rogue' | StatGrowth = 'base') {
    if (new.target === Character) throw new TypeError('Character is abstract: extend it');
    const heroClass = heroClassOf(stats);
    this[DATA] = {
      name: requireName('name', name),
      heroClass,
      numbers: { ...statsAt(heroClass, 1), level: 1, health: Infinity, mana: Infinity },
      isWatched: false,
      abilities: [],
      listeners: new Listeners(['defeated', 'message']),
    };
  }

  /** Restores a hero of this class from its parsed JSON. `abilityOf` makes each ability that it learned later. */
  static fromJSON<Hero extends Character>(
    this: new (name: string) => Hero,
    json: CharacterJson,
    abilityOf: (json: AbilityJson) => Ability = plainAbility,
  ): Hero {
    requireThat(isMapping(json as unknown), 'json', "a hero's JSON, parsed", json);
    const hero = new this(json.name);
    requireThat(json.class === hero.classTitle(), 'class', hero.classTitle(), json.class);
    growTo(hero, requireNumber('level', json.level, ANY_LEVEL));
    // A lone getter takes no value, and gives its own again.
    for (const stat of STATS)
      Reflect.set(hero, stat, requireNumber(stat, json[stat] ?? hero[stat], ANY_STAT));
    requireThat(Array.isArray(json.abilities), 'abilities', 'a list', json.abilities);
    // Those that the constructor taught stay as they are, since they may be of a subclass.
    for (const ability of json.abilities.slice(hero.abilities.length)) {
      hero.learnAbility(abilityOf(ability));
    }
    write(hero, 'health', requireNumber('health', json.health, { max: hero.health }));
    write(hero, 'mana', requireNumber('mana', json.mana, { max: hero.mana }));
    return hero;
  }

  abstract classTitle(): string;

  get name(): string {
    return this[DATA].name;
  }

  get level(): number {
    return this[DATA].numbers.level;
  }
  set level(value: number) {
    this[DATA].numbers.level = requireNumber('level', value, ANY_LEVEL);
  }

  /** Stays between 0 and the maximum, whatever it is set to. So does `mana`. */
  get health(): number {
    return vitalOf(this, 'health');
  }
  set health(value: number) {
    watchDefeat(this, () => (this[DATA].numbers.health = requireNumber('health', value, ANY_STAT)));
  }

  get maxHealth(): number {
    return this[DATA].numbers.maxHealth;
  }
  set maxHealth(value: number) {
    this[DATA].numbers.maxHealth = requireNumber('maxHealth', value, ANY_STAT);
  }

  get mana(): number {
    return vitalOf(this, 'mana');
  }
  set mana(value: number) {
    this[DATA].numbers.mana = requireNumber('mana', value, ANY_STAT);
  }

  get maxMana(): number {
    return this[DATA].numbers.maxMana;
  }
  set maxMana(value: number) {
    this[DATA].numbers.maxMana = requireNumber('maxMana', value, ANY_STAT);
  }

  get strength(): number {
    return this[DATA].numbers.strength;
  }
  set strength(value: number) {
    this[DATA].numbers.strength = requireNumber('strength', value, ANY_STAT);
  }

  get intelligence(): number {
    return this[DATA].numbers.intelligence;
  }
  set intelligence(value: number) {
    this[DATA].numbers.intelligence = requireNumber('intelligence', value, ANY_STAT);
  }

  get agility(): number {
    return this[DATA].numbers.agility;
  }
  set agility(value: number) {
    this[DATA].numbers.agility = requireNumber('agility', value, ANY_STAT);
  }

  get defense(): number {
    return this[DATA].numbers.defense;
  }
  set defense(value: number) {
    this[DATA].numbers.defense = requireNumber('defense', value, ANY_STAT);
  }

  get abilities(): readonly Ability[] {
    return [...this[DATA].abilities];
  }

  attackPower(): number {
    return sandboxOf(this).stat('attackPower');
  }

  isAlive(): boolean {
    return this.health > 0;
  }

  /** Returns a function that stops the listener. */
  on<Type extends keyof CharacterEvents>(
    type: Type,
    listener: (value: CharacterEvents[Type]) => void,
  ): () => void {
    requireThat(type === 'defeated' || type === 'message', 'type', "'defeated' or 'message'", type);
    return this[DATA].listeners.add(type, listener);
  }

  learnAbility(ability: Ability): void {
    requireThat(ability instanceof Ability, 'ability', 'an Ability', ability);
    this[DATA].abilities.push(ability);
  }

  /** Adds a level's growth, refills health and mana, and returns the `level` line. */
  levelUp(): string {
    growTo(this, this.level + 1);
    return heroLines.level(this);
  }

  /** Returns the damage dealt. */
  attack(target: Character): number {
    requireHero('target', target);
    const power = requireNumber('attackPower()', this.attackPower(), ANY_DAMAGE);
    say(this, heroLines.attack(this.name, target.name));
    const damage = target.takeDamage(power);
    change(this, (sandbox) =>
      sandbox.record(() => runEffects(sandbox.action('attack').after, sandbox.attackFrame())),
    );
    return damage;
  }

  /** Returns the whole hit after defence, overkill included. */
  takeDamage(amount: number): number {
    requireNumber('amount', amount, ANY_DAMAGE);
    return watchDefeat(this, () => {
      const hit = hitIn(change(this, (sandbox) => sandbox.takeDamage(amount)));
      heroLines.tell({ ...hit, health: this.health }, (line) => say(this, line));
      return hit.amount;
    });
  }

  /** Returns the damage dealt, or 0 when nothing was cast. Indexes start at 0. */
  useAbility(index: number, target: Character): number {
    requireThat(Number.isInteger(index), 'index', 'a whole number', index);
    requireHero('target', target);
    const ability = this.abilities[index];
    if (ability) return ability.use(this, target);
    say(this, heroLines.noAbility(this.name, index));
    return 0;
  }

  /** The `status` line. */
  toString(): string {
    return heroLines.status(rules(), sandboxOf(this).character, this.classTitle());
  }

  toJSON(): CharacterJson {
    const { level, health, mana } = this;
    const stats = eachStat((stat) => this[stat]);
    const abilities = this.abilities.map((ability) => ability.toJSON());
    return {
      ...ownFields(this),
      // As the constructor took it, so that an override does not count twice once restored.
      name: this[DATA].name,
      class: this.classTitle(),
      level,
      health,
      mana,
      ...stats,
      abilities,
    };
  }
}

logAsJson(Character);
