import { requireName, requireNumber, requireThat, requireWhole } from '../../text/arguments.js';
import { buildTrusted } from '../../compiler/build.js';
import type { Ruleset } from '../../model/ruleset.js';
import { runEffects } from '../../mechanics/effects.js';
import { levelUp } from '../../mechanics/levels.js';
import { checkAction } from '../../play/check-move.js';
import type { GameEvent } from '../../model/events.js';
import { Listeners } from '../../play/listeners.js';
import { heroes } from '../../rulesets/heroes.js';
import { ANY_DAMAGE, hitIn, Solo } from '../solo.js';
import { heroLines } from './lines.js';

export interface CharacterEvents {
  /** The name of the character, whose health has just reached 0. */
  defeated: string;
  /** A line about this character's own attack or spell, or about a hit that it took. */
  message: string;
}

let compiled: Ruleset | undefined;

/** `heroes`, with the common base as one more class. */
function rules(): Ruleset {
  return (compiled ??= buildTrusted({ ...heroes, classes: { ...heroes.classes, base: {} } }));
}

function requireCharacter(name: string, value: Character): void {
  requireThat(value instanceof Character, name, 'a Character of the heroes rules', value);
}

/** Set by `Character`, whose private state a spell has to reach. */
let cast: (user: Character, ability: Ability, target: Character) => number;

export class Ability {
  readonly #name: string;
  readonly #manaCost: number;
  readonly #damage: number;

  constructor(name: string, manaCost: number, damage: number) {
    this.#name = requireName('name', name);
    this.#manaCost = requireWhole('manaCost', manaCost);
    this.#damage = requireNumber('damage', damage);
  }

  get name(): string {
    return this.#name;
  }

  get manaCost(): number {
    return this.#manaCost;
  }

  get damage(): number {
    return this.#damage;
  }

  /** Pays the cost and returns the damage dealt, or 0 when the user has too little mana. */
  use(user: Character, target: Character): number {
    requireCharacter('user', user);
    requireCharacter('target', target);
    return cast(user, this, target);
  }
}

/** A hero. A subclass gives its `classTitle`, and may override `attackPower` and `takeDamage`. */
export abstract class Character {
  readonly #solo: Solo;
  readonly #abilities: Ability[] = [];
  readonly #listeners = new Listeners<CharacterEvents>(['defeated', 'message']);

  static {
    cast = (user, ability, target) => user.#cast(ability, target);
  }

  /** `stats` says whose stats and growth it has. The default is the common base. */
  constructor(name: string, stats: 'base' | 'warrior' | 'mage' | 'rogue' = 'base') {
    if (new.target === Character) throw new TypeError('Character is abstract: extend it');
    const classes = rules().traitsByKey.class;
    requireThat(classes.has(stats), 'stats', `one of ${[...classes.keys()].join(', ')}`, stats);
    this.#solo = new Solo(rules(), name, { class: stats });
  }

  abstract classTitle(): string;

  get name(): string {
    return this.#solo.character.name;
  }

  get level(): number {
    return this.#solo.character.level;
  }

  get health(): number {
    return this.#solo.character.health;
  }

  get maxHealth(): number {
    return this.#solo.stat('maxHealth');
  }

  get mana(): number {
    return this.#solo.character.mana;
  }

  get maxMana(): number {
    return this.#solo.stat('maxMana');
  }

  get strength(): number {
    return this.#solo.stat('strength');
  }

  get intelligence(): number {
    return this.#solo.stat('intelligence');
  }

  get agility(): number {
    return this.#solo.stat('agility');
  }

  get defense(): number {
    return this.#solo.stat('defense');
  }

  get abilities(): readonly Ability[] {
    return [...this.#abilities];
  }

  attackPower(): number {
    return this.#solo.stat('attackPower');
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
    return this.#listeners.add(type, listener);
  }

  learnAbility(ability: Ability): void {
    requireThat(ability instanceof Ability, 'ability', 'an Ability', ability);
    this.#abilities.push(ability);
  }

  /** Refills health and mana, and returns the `level` line. */
  levelUp(): string {
    const { scene, character } = this.#solo;
    const [event] = this.#solo.watch(() => levelUp(scene, character));
    return heroLines.level(event as GameEvent<'leveledUp'>);
  }

  /** Returns the damage dealt. */
  attack(target: Character): number {
    requireCharacter('target', target);
    const power = requireNumber('attackPower()', this.attackPower(), ANY_DAMAGE);
    this.#say(heroLines.attack(this.name, target.name));
    const damage = target.takeDamage(power);
    const frame = this.#solo.attacking();
    this.#solo.watch(() => runEffects(frame.action!.after, frame));
    return damage;
  }

  /** Returns the whole hit after defence, overkill included. */
  takeDamage(amount: number): number {
    const events = this.#solo.suffer(requireNumber('amount', amount, ANY_DAMAGE));
    for (const event of events) {
      if (event.type === 'defeated') this.#listeners.emit('defeated', event.name);
      else heroLines.tell(event, (line) => this.#say(line));
    }
    return hitIn(events).amount;
  }

  /** Returns the damage dealt, or 0 when nothing was cast. Indexes start at 0. */
  useAbility(index: number, target: Character): number {
    requireThat(Number.isInteger(index), 'index', 'a whole number', index);
    requireCharacter('target', target);
    const ability = this.#abilities[index];
    if (ability) return ability.use(this, target);
    this.#say(heroLines.noAbility(this.name, index));
    return 0;
  }

  /** The `status` line. */
  toString(): string {
    return heroLines.status(rules(), this.#solo.character, this.classTitle());
  }

  #cast({ name, manaCost, damage }: Ability, target: Character): number {
    const { scene, character } = this.#solo;
    const values = [manaCost, damage];
    if (checkAction(scene, character, this.#solo.action('ability'), null, values)) {
      this.#say(heroLines.noMana(this.name, name));
      return 0;
    }
    const { base } = hitIn(this.#solo.use('ability', values));
    this.#say(heroLines.cast(this.name, name, target.name));
    return target.takeDamage(base);
  }

  #say(line: string): void {
    this.#listeners.emit('message', line);
  }
}
