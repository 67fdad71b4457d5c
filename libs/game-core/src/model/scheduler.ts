import type { CharacterState, GameState } from '../state/state.js';
import type { Action } from './ruleset.js';
import type { Scene } from './scene.js';

/** A way of taking turns. It decides who is to choose next, and when what they chose is played. */
export interface Scheduler {
  /** Whether a game is a fight: it has teams, a start, rounds and an end, and the fallen are out of it. */
  readonly isFight: boolean;
  /** Whether everyone chooses before any move is played. */
  readonly choosesFirst: boolean;
  /** Who may choose a move now. */
  actors(state: GameState): readonly CharacterState[];
  /** Plays on until someone has a choice to make, or the game is over. */
  advance(scene: Scene): void;
  /** Takes a checked action, or with null a wait, and all that follows until the next choice. */
  take(
    scene: Scene,
    user: CharacterState,
    action: Action | null,
    target: CharacterState | null,
    values?: readonly number[],
  ): void;
  /** Moves on from someone who was to choose, and no longer can. */
  passOver(scene: Scene, character: CharacterState): void;
}
