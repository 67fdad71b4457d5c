import {
  play,
  startGame,
  view,
  type Failure,
  type GameState,
  type GameView,
  type Move,
  type PlayResult,
} from '@turnwright/game-core';
import { narrate } from '@turnwright/protocols';
import { chooseMove, odds } from '@turnwright/simulation';
import { shallowReactive } from 'vue';
import type { BattleEvent, OddsOf } from '../../battle/types.js';
import type { Setup } from '../running/use-setup.js';

/** A game on this page alone, in which bots move every team but the player's. */
export interface LocalGame {
  /** Null when the rules fail before the first turn. */
  view: GameView | null;
  events: readonly BattleEvent[];
  /** Why the last move, the player's or a bot's, was not made. */
  trouble: string | null;
  send(move: Move): void;
  odds: OddsOf;
}

/** The odds are worked out between two frames, so they get far less than the lab's usual work. */
const QUICK = { budget: 5_000, samples: 2_000 };

const explain = ({ fault, refusal }: Failure): string =>
  fault ? `${fault.path}: ${fault.message}` : refusal.message;

export function startLocalGame({ ruleset, options }: Setup, team: string, seed: string): LocalGame {
  let state: GameState;

  function accept(first: PlayResult): void {
    const events = [...game.events];
    let shown = game.view;
    let result = first;
    while (result.ok) {
      state = result.state;
      for (const event of result.events) events.push({ ...event, text: narrate(event) });
      const { turn, characters } = (shown = view(ruleset, state));
      const mover = characters.find(({ id }) => id === turn)?.team;
      if (shown.outcome || !mover || mover === team) break;
      const chosen = chooseMove(ruleset, state, { bot: options.bots[mover], seed });
      result = chosen.ok ? play(ruleset, state, { type: 'act', ...chosen.move }) : chosen;
    }
    Object.assign(game, { view: shown, events, trouble: result.ok ? null : explain(result) });
  }

  const game: LocalGame = shallowReactive<LocalGame>({
    view: null,
    events: [],
    trouble: null,
    send: (move) => accept(play(ruleset, state, { type: 'act', ...move })),
    odds(move) {
      const result = odds(ruleset, state, move, QUICK);
      return result.ok ? result.odds : null;
    },
  });
  accept(startGame(ruleset, { encounter: options.encounter, seed }));
  return game;
}
