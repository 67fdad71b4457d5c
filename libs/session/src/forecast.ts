import { type GameState, type Move, type Refusal, type Ruleset } from '@turnwright/game-core';
import {
  actionsOf,
  findAction,
  findCharacter,
  isLegalTarget,
  paramValues,
  priceInScratch,
  reservesOf,
  Scene,
  unlessFault,
} from '@turnwright/game-core/internal/engine';
import { SEND_IN } from '@turnwright/game-core/internal/format';
import { odds, type Odds, type OddsOptions } from '@turnwright/simulation';
import { fieldOf, kindOf } from './games.js';
import type { AnyState } from './kinds/kind.js';

/** Little enough work for a page between two frames, or a server between two requests. */
export const QUICK_ODDS: Required<OddsOptions> = { budget: 5_000, samples: 2_000, effects: true };

/** Whom a move may land on, or why it is refused. */
export interface Reach {
  /** Why the move cannot be made on anyone, or null. */
  readonly refusal: Refusal | null;
  /** The ids that it may land on. An aimed action needs one of them as its `target`. */
  readonly targets: readonly string[];
}

/** A move's reach, with its odds on each target. */
export interface Forecast extends Reach {
  /** In the order of `targets`, less any for which the rules fail. */
  readonly odds: readonly Odds[];
}

/** What a character could use on its turn, whoever's turn it is. A view lists only the actor's. */
export function actionsKnownTo(
  ruleset: Ruleset,
  state: GameState,
  character: string,
): { readonly id: string; readonly name: string }[] {
  const user = findCharacter(state, character);
  return user ? actionsOf({ ruleset, state }, user).map(({ id, name }) => ({ id, name })) : [];
}

/** Whom a move may land on, with its params as given. It need not have a target yet. */
export function reachOf(ruleset: Ruleset, game: AnyState, move: Move): Reach {
  const command = { ...move, type: 'act' } as const;
  const refusal = kindOf(game).check(ruleset, game, command);
  const state = fieldOf(game);
  if (refusal && refusal.code !== 'TARGET_REQUIRED') return { refusal, targets: [] };
  const user = findCharacter(state, move.actor)!;
  if (move.target != null) return { refusal: null, targets: [move.target] };
  if (state.replacing && move.action === SEND_IN)
    return { refusal: null, targets: reservesOf(state, user.team).map(({ id }) => id) };
  const action = findAction(ruleset, user, move.action);
  if (!action) return { refusal: null, targets: [] };
  const values = paramValues(action, move.params);
  const reached = state.characters.filter((other) =>
    unlessFault(
      () =>
        isLegalTarget(
          priceInScratch(new Scene(ruleset, state), user, action, values),
          action,
          other,
        ),
      false,
    ),
  );
  return { refusal: null, targets: reached.map(({ id }) => id) };
}

/** A move's reach, and its odds on each target. `options` bounds the work for each. */
export function forecast(
  ruleset: Ruleset,
  state: AnyState,
  move: Move,
  options: OddsOptions = QUICK_ODDS,
): Forecast {
  const reach = reachOf(ruleset, state, move);
  const results = reach.targets.map((target) =>
    odds(ruleset, fieldOf(state), { ...move, target }, options),
  );
  return { ...reach, odds: results.flatMap((result) => (result.ok ? [result.odds] : [])) };
}
