// What a player can do now, and what may come of it. Each answer is charged to its caller.
import { legalActions, type ActionView, type Move } from '@turnwright/game-core';
import { reachOf, sizeOf, type AnyState, type GameSize } from '@turnwright/session';
import { fieldOf, fightOf, knownTo, QUICK_ODDS } from '@turnwright/session/internal/hosts';
import { odds } from '@turnwright/simulation';
import type { Caller } from '../graphql/caller.js';
import { withoutNulls } from '../graphql/input.js';
import { ownTeams } from './access.js';
import type { Game } from './game.type.js';
import type { MoveArgs } from './game.args.js';
import type { LiveGame } from './live-game.js';
import type { OddsResult, Reach } from './play.types.js';

const sizeOfGame = ({ rules, state }: LiveGame): GameSize => sizeOf(rules.ruleset, state);

/** What is closed to a team would tell what its members have chosen. */
const knownIn = ({ live, access }: Game): AnyState => knownTo(live.state, ownTeams(live, access));

export function actionsIn(game: Game, caller: Caller): readonly ActionView[] {
  caller.spend(sizeOfGame(game.live).choices);
  return game.view.actions;
}

export function legalActionsIn(game: Game, caller: Caller): readonly Move[] {
  const { live } = game;
  caller.spend(sizeOfGame(live).choices);
  return legalActions(live.rules.ruleset, fightOf(knownIn(game)));
}

export function reachIn(game: Game, caller: Caller, move: MoveArgs): Reach {
  const { live } = game;
  caller.spend(sizeOfGame(live).characters);
  return reachOf(live.rules.ruleset, knownIn(game), withoutNulls(move));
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
