import type { Action, Ruleset } from '../model/ruleset.js';
import { useAction } from '../mechanics/actions/actions.js';
import { dealDamage } from '../mechanics/health/damage.js';
import { Frame } from '../model/frame.js';
import { Scene } from '../model/scene.js';
import type { NewCharacter } from '../model/commands.js';
import type { GameEvent } from '../model/events.js';
import { add } from '../play/add.js';
import { seedRandom } from '../state/random.js';
import { emptyState } from '../state/copies.js';
import type { CharacterState } from '../state/state.js';
import { manaOf } from '../mechanics/pools/pools.js';

/**
 * A throwaway game in which the engine works out one step for a classic class. Actions land on a
 * dummy, and the class passes the hit on to its real target's `takeDamage`, which may be overridden.
 */
export class Sandbox {
  readonly scene: Scene;
  readonly character: CharacterState;
  private readonly dummy: CharacterState;

  /** Health and mana start full, unless they are given. */
  constructor(ruleset: Ruleset, build: NewCharacter, now?: { health: number; mana?: number }) {
    this.scene = new Scene(ruleset, emptyState(ruleset, null, seedRandom(1)));
    this.character = add(this.scene, { ...build, id: 'self' });
    this.dummy = add(this.scene, { class: build.class, id: 'dummy' });
    if (!now) return;
    const { health, mana = manaOf(this.character) } = now;
    Object.assign(this.character, { health, pools: [mana], fallen: health === 0 });
  }

  stat(key: string): number {
    return this.character.stats[this.scene.ruleset.statIndexes.get(key)!]!;
  }

  action(key: string): Action {
    return this.scene.ruleset.actionsByKey.get(key)!;
  }

  /** A frame in which the character is making a plain attack. */
  attackFrame(): Frame {
    const frame = new Frame(this.scene, this.character);
    frame.action = this.action('attack');
    return frame;
  }

  /** The events of the mechanics that `step` runs. */
  record(step: () => void): GameEvent[] {
    const events: GameEvent[] = (this.scene.events = []);
    this.scene.beginCommand();
    step();
    return events;
  }

  use(key: string, values?: readonly number[]): GameEvent[] {
    const action = this.action(key);
    const target = action.aimed ? this.dummy : null;
    return this.record(() => useAction(this.scene, this.character, action, target, values));
  }

  takeDamage(amount: number): GameEvent[] {
    const type = this.scene.ruleset.damageTypes[0]!;
    return this.record(() =>
      dealDamage(this.attackFrame(), this.dummy, this.character, amount, type, false),
    );
  }
}

export function hitIn(events: readonly GameEvent[]): GameEvent<'damaged'> {
  return events.find((event) => event.type === 'damaged')!;
}

/** Stats may add up to more than any one argument may be. */
export const ANY_DAMAGE = { max: Number.MAX_SAFE_INTEGER };

/** Whatever a subclass's getter may give. */
export const ANY_STAT = { min: -Number.MAX_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };
