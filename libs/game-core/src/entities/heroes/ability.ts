import { requireName, requireNumber, requireWhole } from '../../text/arguments.js';
import { checkAction } from '../../play/check-move.js';
import { DATA, logAsJson, ownFields } from '../plain-data.js';
import { hitIn } from '../sandbox.js';
import type { Character } from './character.js';
import { change, requireHero, say } from './data.js';
import { heroLines } from './lines.js';

/** An ability as `toJSON` gives it. */
export interface AbilityJson {
  readonly name: string;
  readonly manaCost: number;
  readonly damage: number;
  /** The name of its subclass, if it is of one. */
  readonly class?: string;
}

/** Something that a hero learns and casts. A subclass gives it another effect. */
export class Ability {
  private readonly [DATA]: AbilityJson;

  constructor(name: string, manaCost: number, damage: number) {
    this[DATA] = {
      name: requireName('name', name),
      manaCost: requireWhole('manaCost', manaCost),
      damage: requireNumber('damage', damage),
    };
  }

  get name(): string {
    return this[DATA].name;
  }

  get manaCost(): number {
    return this[DATA].manaCost;
  }

  get damage(): number {
    return this[DATA].damage;
  }

  /** Pays the cost and returns the damage dealt, or 0 when the user has too little mana. */
  use(user: Character, target: Character): number {
    requireHero('user', user);
    requireHero('target', target);
    const values = [this.manaCost, this.damage];
    const hit = change(user, (sandbox) => {
      const { scene, character } = sandbox;
      const refusal = checkAction(scene, character, sandbox.action('ability'), null, values);
      return refusal ? null : hitIn(sandbox.use('ability', values));
    });
    if (!hit) {
      say(user, heroLines.noMana(user.name, this.name));
      return 0;
    }
    say(user, heroLines.cast(user.name, this.name, target.name));
    return this.affect(target, hit.base);
  }

  /** What it does once it is paid for. `amount` is its damage with the user's share. A heal overrides this. */
  protected affect(target: Character, amount: number): number {
    return target.takeDamage(amount);
  }

  toJSON(): AbilityJson {
    const { name, manaCost, damage, constructor } = this;
    const subclass = constructor !== Ability && { class: constructor.name };
    return { ...ownFields(this), ...subclass, name, manaCost, damage };
  }
}

logAsJson(Ability);

/** Refuses one of a subclass, since a heal would come back as a blow. */
export function plainAbility(json: AbilityJson): Ability {
  if (json?.class !== undefined)
    throw new TypeError(
      `abilities has ${json.name}, of the class ${json.class}: give fromJSON a function that makes it`,
    );
  return new Ability(json?.name, json?.manaCost, json?.damage);
}
