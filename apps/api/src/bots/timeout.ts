import { playCommand } from '@turnwright/session';
import { seatToAct } from '@turnwright/session/internal/hosts';
import { concessionBy } from '../commands/api-command.js';
import { timeoutsIfLate, TIMEOUTS_TO_CONCEDE } from '../games/clock.js';
import type { LiveGame, Step } from '../games/live-game.js';
import type { TimeSlice } from './time-slice.js';

/** The concession of a team that is late once too often. Between a campaign's fights there is none. */
export function forfeit(game: LiveGame): TimeSlice | null {
  const { table, state } = game;
  const team = seatToAct(state)!;
  if (timeoutsIfLate(game, team) < TIMEOUTS_TO_CONCEDE) return null;
  const step = playCommand(table, state, concessionBy(state, team));
  return step.ok ? { steps: [{ ...step, byBot: true }], milliseconds: 0 } : null;
}

/** Tells of the timeout, ahead of the server's move for whoever was to act. */
export function withTimeout(game: LiveGame, [first, ...rest]: readonly Step[]): Step[] {
  const team = seatToAct(game.state)!;
  const event = { type: 'timedOut', team, timeouts: timeoutsIfLate(game, team) } as const;
  return [{ ...first!, events: [event, ...first!.events] }, ...rest];
}
