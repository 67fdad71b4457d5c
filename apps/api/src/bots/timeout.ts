import { playCommand, seatToAct } from '@turnwright/session';
import { concessionBy } from '../commands/api-command.js';
import { timeoutsOf, TIMEOUTS_TO_CONCEDE } from '../games/clock.js';
import type { LiveGame, Step } from '../games/live-game.js';
import type { Slice } from './slice.js';

/** The concession of a team that is late once too often. Between a campaign's fights there is none. */
export function forfeit(game: LiveGame): Slice | null {
  const { table, state } = game;
  const team = seatToAct(state)!;
  if (timeoutsOf(game, team) + 1 < TIMEOUTS_TO_CONCEDE) return null;
  const step = playCommand(table, state, concessionBy(state, team));
  return step.ok ? { steps: [{ ...step, byBot: true }], milliseconds: 0 } : null;
}

/** Counts a timeout against whoever was to act, and tells of it ahead of the server's move for them. */
export function withTimeout(game: LiveGame, [first, ...rest]: readonly Step[]): [LiveGame, Step[]] {
  const team = seatToAct(game.state)!;
  const late = { ...game, timeouts: [...game.timeouts, team] };
  const event = { type: 'timedOut', team, timeouts: timeoutsOf(late, team) } as const;
  return [late, [{ ...first!, events: [event, ...first!.events] }, ...rest]];
}
