import {
  check,
  play,
  restoreState,
  startGame,
  type Command,
  type GameState,
} from '@turnwright/game-core';
import { Scene } from '@turnwright/game-core/internal/engine';
import { chooseMove } from '@turnwright/simulation';
import type { GameKind } from './kind.js';

/** One fight, or a game under free turns. Each team is a seat. */
export const FIGHT: GameKind<GameState> = {
  name: 'fight',
  saveFormat: 1,
  orders: [],
  start: startGame,
  restore: restoreState,
  requireFit: (ruleset, state) => void new Scene(ruleset, state),
  check: (ruleset, state, command) => check(ruleset, state, command as Command),
  play: (ruleset, state, command) => play(ruleset, state, command as Command),
  choose(ruleset, state, options) {
    const chosen = chooseMove(ruleset, state, options);
    return chosen.ok ? { ok: true, command: { type: 'act', ...chosen.move } } : chosen;
  },
  key: ({ encounter }) => encounter,
  fight: (state) => state,
  withFight: (_, fight) => fight,
  onRoad: () => null,
  seats: ({ teams }) => teams,
  peoplesSeats: ({ teams }) => teams,
  seatOf: (_, team) => team,
  isOver: ({ outcome }) => outcome !== null,
  viewRoad: () => null,
  previewGear: () => ({
    ok: false,
    refusal: { code: 'NOT_NOW', message: 'this game is not a campaign' },
  }),
};
