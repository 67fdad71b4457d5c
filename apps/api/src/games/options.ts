import { legalActions } from '@turnwright/game-core';
import { reachOf } from '@turnwright/session';
import { odds } from '@turnwright/simulation';
import type { Caller } from '../graphql/caller.js';
import { withoutNulls } from '../graphql/input.js';
import type { Game } from './game.type.js';
import type { MoveArgs } from './inputs.js';
import type { LiveGame } from './live-game.js';
import type { Action, LegalAction, OddsResult, Reach } from './play.types.js';

/** Odds are exact up to `budget` outcomes, and beyond that come from `samples` plays. */
const PLAYS = { budget: 5_000, samples: 2_000 };

/** The engine tries each action of each actor on each character. */
function checksFor({ state, rules }: LiveGame): number {
  const actors = state.characters.filter(
    ({ index }) => !rules.info.hasTurns || index === state.current,
  );
  const actions = actors.reduce((sum, it) => sum + it.actions.length + it.learned.length, 0);
  return actions * state.characters.length;
}

export function actionsIn(game: Game, caller: Caller): readonly Action[] {
  caller.spend(checksFor(game.live));
  return game.view.actions;
}

export function legalActionsIn({ live }: Game, caller: Caller): readonly LegalAction[] {
  caller.spend(checksFor(live));
  return legalActions(live.rules.ruleset, live.state);
}

export function reachIn({ live }: Game, caller: Caller, move: MoveArgs): Reach {
  caller.spend(live.state.characters.length);
  return reachOf(live.rules.ruleset, live.state, withoutNulls(move));
}

export function oddsIn({ live }: Game, caller: Caller, move: MoveArgs): OddsResult {
  // Each play copies every character. The most that it can take is paid first, the rest paid back.
  const perPlay = Math.max(1, live.state.characters.length / 20);
  const most = PLAYS.budget + PLAYS.samples;
  caller.spend(most * perPlay);
  const result = odds(live.rules.ruleset, live.state, withoutNulls(move), PLAYS);
  const work = result.ok ? result.work : result.refusal ? 1 : most;
  caller.spend((work - most) * perPlay);
  return result;
}
