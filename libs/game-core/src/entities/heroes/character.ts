import { requireName, requireNumber, requireThat } from '../../text/arguments.js';
import { isMapping } from '../../format/problems.js';
import { runEffects } from '../../mechanics/effects.js';
import { levelUp } from '../../mechanics/levels.js';
import type { GameEvent } from '../../model/events.js';
import { Listeners } from '../../play/listeners.js';
import { DATA, logAsJson, ownFields } from '../plain-data.js';
import { ANY_DAMAGE, hitIn } from '../sandbox.js';
import { Ability, type AbilityJson } from './ability.js';
import { change, healthOf, manaOf, requireHero, sandboxOf, say, type HeroData } from './data.js';
import { heroLines } from './lines.js';
import { eachStat, heroClassOf, rules, statsAt, type StatGrowth, type Stats } from './stats.js';

export interface CharacterEvents {
  /** The name of the character, whose health has just reached 0. */
  defeated: string;
  /** A line about this character's own attack or spell, or about a hit that it took. */
  message: string;
}

export interface CharacterJson extends Stats {
  readonly name: string;
  /** Its `classTitle()`. */
  readonly class: string;
  readonly level: number;
  readonly health: number;
  readonly mana: number;
  readonly abilities: readonly AbilityJson[];
}

function setLevel(data: HeroData, level: number): void {
  Object.assign(data, { level, stats: statsAt(data.heroClass, level), vitals: null });
}

/** A hero. A subclass gives its `classTitle`, and may override any stat, `attackPower` and `takeDamage`. */
export abstract class Character {
  private readonly [DATA]: HeroData;

  /** `stats` says whose stats and growth it has, or gives its own. The default is the common base. */
  constructor(name: string, stats: 'base' | 'warrior' | 'mage' | 'rogue' | StatGrowth = 'base') {
    if (new.target === Character) throw new TypeError('Character is abstract: extend it');
    const heroClass = heroClassOf(stats);
    this[DATA] = {
      name: requireName('name', name),
      heroClass,
      level: 1,
      stats: statsAt(heroClass, 1),
      vitals: null,
      abilities: [],
      listeners: new Listeners(['defeated', 'message']),
    };
  }

  /** Restores a hero of this class from its parsed JSON. Its stats follow from its class and level. */
  static fromJSON<Hero extends Character>(
    this: new (name: string) => Hero,
    json: CharacterJson,
  ): Hero {
    requireThat(isMapping(json as unknown), 'json', "a hero's JSON, parsed", json);
    const hero = new this(json.name);
    requireThat(json.class === hero.classTitle(), 'class', hero.classTitle(), json.class);
    setLevel(hero[DATA], requireNumber('level', json.level, { min: 1, whole: true }));
    requireThat(Array.isArray(json.abilities), 'abilities', 'a list', json.abilities);
    // Those that the constructor taught stay as they are, since they may be of a subclass.
    for (const ability of json.abilities.slice(hero.abilities.length)) {
      hero.learnAbility(new Ability(ability?.name, ability?.manaCost, ability?.damage));
    }
    hero[DATA].vitals = {
      health: requireNumber('health', json.health, { max: hero.maxHealth }),
      mana: requireNumber('mana', json.mana, { max: hero.maxMana }),
    };
    return hero;
  }

  abstract classTitle(): string;

  get name(): string {
    return this[DATA].name;
  }

  get level(): number {
    return this[DATA].level;
  }

  get health(): number {
    return healthOf(this);
  }

  get maxHealth(): number {
    return this[DATA].stats.maxHealth;
  }

  get mana(): number {
    return manaOf(this);
  }

  get maxMana(): number {
    return this[DATA].stats.maxMana;
  }

  get strength(): number {
    return this[DATA].stats.strength;
  }

  get intelligence(): number {
    return this[DATA].stats.intelligence;
  }

  get agility(): number {
    return this[DATA].stats.agility;
  }

  get defense(): number {
    return this[DATA].stats.defense;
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

  /** Refills health and mana, and returns the `level` line. */
  levelUp(): string {
    const sandbox = sandboxOf(this);
    const [event] = sandbox.record(() => levelUp(sandbox.scene, sandbox.character));
    setLevel(this[DATA], sandbox.character.level);
    return heroLines.level(event as GameEvent<'leveledUp'>);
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
    const events = change(this, (sandbox) => sandbox.takeDamage(amount));
    for (const event of events) {
      if (event.type === 'defeated') this[DATA].listeners.emit('defeated', event.name);
      else heroLines.tell(event, (line) => say(this, line));
    }
    return hitIn(events).amount;
  }

  /** Returns the damage dealt, or 0 when nothing was cast. Indexes start at 0. */
  useAbility(index: number, target: Character): number {
    requireThat(Number.isInteger(index), 'index', 'a whole number', index);
    requireHero('target', target);
    const ability = this[DATA].abilities[index];
    if (ability) return ability.use(this, target);
    say(this, heroLines.noAbility(this.name, index));
    return 0;
  }

  /** The `status` line. */
  toString(): string {
    return heroLines.status(rules(), sandboxOf(this).character, this.classTitle());
  }

  toJSON(): CharacterJson {
    const { name, level, health, mana } = this;
    const stats = eachStat((stat) => this[stat]);
    const abilities = this.abilities.map((ability) => ability.toJSON());
    return {
      ...ownFields(this),
      name,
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
