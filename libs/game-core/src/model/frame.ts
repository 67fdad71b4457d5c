import type { Action, DamageKind, Trait } from './ruleset.js';
import type { Cause } from './events.js';
import type { CharacterState } from '../state/state.js';
import type { Scene } from './scene.js';

const NO_VALUES: readonly number[] = [];

/** All that a formula can see. The compiler lets each formula read only what its place fills in. */
export class Frame {
  declare readonly scene: Scene;
  declare user: CharacterState;
  declare target: CharacterState;
  declare source: CharacterState;
  /** Who gets the credit for a trigger, if not its source. */
  declare author: CharacterState | null;
  /** The action at hand. */
  declare action: Action | null;
  /** Whose trigger is running. Null in an action's own effects. */
  declare trait: Trait | null;
  declare damageType: DamageKind | null;
  /** Params, then `let` values; or the stats worked out so far. */
  declare values: readonly number[];
  declare amount: number;
  /** All the health that the action's targets have lost so far. */
  declare lost: number;
  declare cost: number;
  declare takes: number;
  declare critical: boolean;
  declare expired: boolean;
  /** Whether a trigger set this action off, so that it is not countered. */
  declare isReaction: boolean;

  // Fields are declared above and set here, since class fields would start each as undefined and
  // make V8 box the numbers.
  constructor(scene: Scene, user: CharacterState) {
    this.scene = scene;
    this.user = user;
    this.target = user;
    this.source = user;
    this.author = null;
    this.action = null;
    this.trait = null;
    this.damageType = null;
    this.values = NO_VALUES;
    this.amount = 0;
    this.lost = 0;
    this.cost = 0;
    this.takes = 1;
    this.critical = false;
    this.expired = false;
    this.isReaction = false;
  }
}

/** What a trigger does comes from no action, so it is not countered. */
export function actionOf(frame: Frame): Action | null {
  return frame.trait === null ? frame.action : null;
}

/** What a condition does is credited to whoever applied it. */
export function authorOf({ trait, user, source, author }: Frame): CharacterState {
  return trait === null ? user : (author ?? source);
}

/** Behind what a campaign's own steps do. */
const STORY = { key: 'story', name: 'The story' };

export function causeOf(frame: Frame): Cause {
  const { trait, action, user } = frame;
  return {
    kind: trait ? trait.kind : 'action',
    key: trait?.key ?? action?.id ?? STORY.key,
    name: (trait ?? action ?? STORY).name,
    character: user.id,
    characterName: user.name,
    author: authorOf(frame).id,
  };
}
