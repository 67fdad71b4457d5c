import { requireName } from '../text/arguments.js';
import type { Action, Ruleset } from '../model/ruleset.js';
import { useAction } from '../mechanics/actions.js';
import { dealDamage } from '../mechanics/damage.js';
import { Frame } from '../model/frame.js';
import { Scene } from '../model/scene.js';
import type { NewCharacter } from '../model/commands.js';
import type { GameEvent } from '../model/events.js';
import { add } from '../play/add.js';
import { seedRandom } from '../state/random.js';
import { emptyState, type CharacterState } from '../state/state.js';

/**
 * The one character that an entity wraps, in a game of its own. Its actions land on a stand-in, and
 * the entity passes the blow on to its real target's `takeDamage`, which a subclass may have changed.
 */
export class Solo {
  readonly scene: Scene;
  readonly character: CharacterState;
  private readonly standIn: CharacterState;

  constructor(ruleset: Ruleset, name: string, build: NewCharacter) {
    this.scene = new Scene(ruleset, emptyState(ruleset, null, seedRandom(1)));
    this.character = add(this.scene, { ...build, id: 'self', name: requireName('name', name) });
    this.standIn = add(this.scene, { class: build.class, id: 'standIn' });
  }

  stat(key: string): number {
    return this.character.stats[this.scene.ruleset.statIndexes.get(key)!]!;
  }

  action(key: string): Action {
    return this.scene.ruleset.actionsByKey.get(key)!;
  }

  /** A frame in which the character is making a plain attack. */
  attacking(): Frame {
    const frame = new Frame(this.scene, this.character);
    frame.action = this.action('attack');
    return frame;
  }

  /** What happens while the mechanics in `deed` run. */
  watch(deed: () => void): GameEvent[] {
    const events: GameEvent[] = (this.scene.events = []);
    this.scene.beginCommand();
    deed();
    return events;
  }

  use(key: string, values?: readonly number[]): GameEvent[] {
    const action = this.action(key);
    const target = action.aimed ? this.standIn : null;
    return this.watch(() => useAction(this.scene, this.character, action, target, values));
  }

  suffer(amount: number): GameEvent[] {
    const type = this.scene.ruleset.damageTypes[0]!;
    return this.watch(() =>
      dealDamage(this.attacking(), this.standIn, this.character, amount, type, false),
    );
  }
}

export function hitIn(events: readonly GameEvent[]): GameEvent<'damaged'> {
  return events.find((event) => event.type === 'damaged')!;
}

/** Stats may add up to more than any one argument may be. */
export const ANY_DAMAGE = { max: Number.MAX_SAFE_INTEGER };
