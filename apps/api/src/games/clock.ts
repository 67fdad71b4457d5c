// The turn clock. Its deadline is stored with each move, and the bots' sweep acts on it.
import { Float, Int, ObjectType } from '@nestjs/graphql';
import { seatToAct } from '@turnwright/session';
import { Always, Maybe } from '../graphql/fields.js';
import type { StoredCommand } from '../storage/records.js';
import type { LiveGame } from './live-game.js';

export const TIMEOUTS_TO_CONCEDE = 3;

@ObjectType('Clock', { description: 'How long a person has for each move.' })
export class Clock {
  @Always(() => Int, 'As `createGame` was given it.') turnSeconds!: number;
  @Maybe(() => String, 'The team whose time is running. Null while the clock stands.')
  team!: string | null;
  @Maybe(() => String, 'When the server moves for that team, in ISO 8601.') deadline!:
    string | null;
  @Maybe(() => Float, "Until `deadline`, by the server's own clock.") secondsLeft!: number | null;
  @Always(() => Int, 'A team concedes when its `Seat.timeouts` reaches this.') maxTimeouts!: number;
}

export function viewClock({ setup: { turnSeconds }, deadline, state }: LiveGame): Clock | null {
  if (turnSeconds === undefined) return null;
  return {
    turnSeconds,
    team: deadline && seatToAct(state),
    deadline,
    secondsLeft: deadline === null ? null : Math.max(0, Date.parse(deadline) - Date.now()) / 1000,
    maxTimeouts: TIMEOUTS_TO_CONCEDE,
  };
}

/** The times of a game that has just changed: a whole turn's for the person who is to act. */
export function timesOf({
  setup,
  seats,
  state,
  botDue,
  fault,
}: Pick<LiveGame, 'setup' | 'seats' | 'state' | 'botDue' | 'fault'>): Pick<
  LiveGame,
  'updatedAt' | 'deadline'
> {
  const now = Date.now();
  const runs =
    setup.turnSeconds !== undefined &&
    !botDue &&
    !fault &&
    seatToAct(state) !== null &&
    seats.every(({ tokenHash }) => tokenHash !== null);
  const deadline = runs ? new Date(now + setup.turnSeconds * 1000).toISOString() : null;
  return { updatedAt: new Date(now).toISOString(), deadline };
}

export function isOverdue({ deadline }: LiveGame): boolean {
  return deadline !== null && Date.parse(deadline) <= Date.now();
}

export function timeoutsOf({ timeouts }: LiveGame, team: string): number {
  return timeouts.filter((late) => late === team).length;
}

const MOVES: readonly string[] = ['act', 'proceed', 'choose'];

/** A person's move ends their team's run of timeouts, and a `retry` begins anew for all. */
export function timeoutsAfter(
  { timeouts, state }: LiveGame,
  { type }: StoredCommand,
): readonly string[] {
  if (type === 'retry') return [];
  return MOVES.includes(type) ? timeouts.filter((late) => late !== seatToAct(state)) : timeouts;
}
