// What a player can do now, and what may come of it. Each answer is charged to its caller.
import { legalActions } from '@turnwright/game-core';
import { fieldOf, fightOf, QUICK_ODDS, reachOf, sizeOf, type GameSize } from '@turnwright/session';
import { odds } from '@turnwright/simulation';
import type { Caller } from '../graphql/caller.js';
import { withoutNulls } from '../graphql/input.js';
import type { Game } from './game.type.js';
import type { MoveArgs } from './game.args.js';
import type { LiveGame } from './live-game.js';
import type { Action, LegalAction, OddsResult, Reach } from './play.types.js';

const sizeOfGame = ({ rules, state }: LiveGame): GameSize => sizeOf(rules.ruleset, state);

export function actionsIn(game: Game, caller: Caller): readonly Action[] {
  caller.spend(sizeOfGame(game.live).choices);
  return game.view.actions;
}

export function legalActionsIn({ live }: Game, caller: Caller): readonly LegalAction[] {
  caller.spend(sizeOfGame(live).choices);
  return legalActions(live.rules.ruleset, fightOf(live.state));
}

export function reachIn({ live }: Game, caller: Caller, move: MoveArgs): Reach {
  caller.spend(sizeOfGame(live).characters);
  return reachOf(live.rules.ruleset, live.state, withoutNulls(move));
}

export function oddsIn({ live }: Game, caller: Caller, move: MoveArgs): OddsResult {
  // Each play copies every character. The most that it can take is paid first, the rest paid back.
  const perPlay = Math.max(1, sizeOfGame(live).characters / 20);
  const most = QUICK_ODDS.budget + QUICK_ODDS.samples;
  caller.spend(most * perPlay);
  const result = odds(live.rules.ruleset, fieldOf(live.state), withoutNulls(move), QUICK_ODDS);
  const work = result.ok ? result.work : result.refusal ? 1 : most;
  caller.spend((work - most) * perPlay);
  return result;
}
