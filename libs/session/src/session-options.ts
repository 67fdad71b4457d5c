// What a program gives a session, and what its `save` option gets back.
import { isMapping } from '@turnwright/game-core/internal/format';
import { keyProblem, requireThat } from '@turnwright/game-core/internal/text';
import type { GameOptions } from '@turnwright/game-core';
import type { AnyState } from './kinds/kind.js';
import type { BotSeat, Step } from './steps.js';
import type { UndoStep } from './undo.js';

/** The step that moves a game to later rules. */
export interface PatchStep<State> {
  readonly command: { readonly type: 'patch' };
  readonly byBot: false;
  readonly events: readonly [];
  readonly state: State;
}

/** Anything that changes a session. */
export type SessionStep<State extends AnyState = AnyState> =
  Step<State> | UndoStep<State> | PatchStep<State>;

/** The saved game as it will be after a step. */
export interface SaveText {
  whole(): string;
  /** What to append to the text that was stored for the step before. Null where only the whole will do. */
  line(): string | null;
}

/** How a session is stored. */
export interface SessionOptions<State extends AnyState = AnyState> {
  /** Called with each step before it counts. If it throws, the session stays as it was. */
  readonly save?: (step: SessionStep<State>, text: SaveText) => void;
}

/** `encounter` may name a campaign, whose one team to give is `party`. */
export interface StartOptions extends GameOptions, SessionOptions {
  /** The teams that bots play. The default is all but the first. */
  readonly bots?: readonly BotSeat[];
}

export function requireOptions(options: unknown, keys: readonly string[]): void {
  requireThat(isMapping(options), 'options', `a mapping of ${keys.join(', ')}`, options);
  const misspelt = keyProblem(options as object, keys);
  if (misspelt) throw new RangeError(misspelt);
  const { save } = options as SessionOptions;
  requireThat(save == null || typeof save === 'function', 'save', 'a function', save);
}
