// The turn clock. Its deadline is stored with each move, and the bots' sweep acts on it.
import { teamsOf } from '@turnwright/session';
import { seatToAct } from '@turnwright/session/internal/hosts';
import type { Entry, Progress, SeatTime, StoredEvent } from '../storage/records.js';
import type { LiveGame } from './live-game.js';

export const TIMEOUTS_TO_CONCEDE = 3;

/** A client plays events out before it takes a move. This covers the web app at its normal speed. */
const SHOWING_MS = 600;

/** These take a client no time to show. */
const UNSHOWN: readonly string[] = ['roundStarted', 'turnStarted', 'chose', 'manaPaid', 'timedOut'];

/** The road between two fights counts as one round. */
const ENDS_OF_A_ROUND: readonly string[] = ['roundStarted', 'gameEnded', 'undone'];

const MOVES: readonly string[] = ['act', 'proceed', 'choose'];

export type Times = Pick<Progress, 'updatedAt' | 'deadline' | 'timeouts' | 'seatTimes'>;
type Timed = Pick<LiveGame, 'rules' | 'setup' | 'seats' | 'state' | 'fault'>;
type Played = Pick<Entry, 'command' | 'byBot' | 'events'>;

const isShown = (event: StoredEvent): boolean =>
  event.type === 'joined' ? Boolean(event.cause) : !UNSHOWN.includes(event.type);

function seatTimeOf({ seatTimes }: Times, team: string): SeatTime {
  return seatTimes.find((time) => time.team === team) ?? { team, unseenMs: 0, isLate: false };
}

export function timeoutsOf({ timeouts }: Times, team: string): number {
  return timeouts.filter((late) => late === team).length;
}

/** What its timeouts would come to if its time ran out now. A round counts once. */
export function timeoutsIfLate(times: Times, team: string): number {
  return timeoutsOf(times, team) + (seatTimeOf(times, team).isLate ? 0 : 1);
}

/** One team's part of the clock, some steps later. */
function follow(
  before: Timed & Times,
  team: string,
  steps: readonly Played[],
  now: number,
): { time: SeatTime; timeouts: number } {
  let { unseenMs, isLate } = seatTimeOf(before, team);
  let timeouts = timeoutsOf(before, team);
  const { turns } = before.rules.ruleset.definition;
  const isTimeline = turns !== 'free' && turns?.wait !== undefined;
  const isWatching = !before.seats.some((seat) => seat.team === team && !seat.tokenHash);
  if (isWatching) unseenMs = Math.max(0, unseenMs - (now - Date.parse(before.updatedAt)));
  for (const { command, byBot, events } of steps) {
    const hasMoved = !byBot && MOVES.includes(command.type) && seatToAct(before.state) === team;
    if (hasMoved || command.type === 'retry') [unseenMs, isLate, timeouts] = [0, false, 0];
    for (const event of events) {
      if (isShown(event)) unseenMs += SHOWING_MS;
      // A round of a timeline may hold any number of turns.
      const countsAnew = event.type === 'turnStarted' && isTimeline;
      if (countsAnew || ENDS_OF_A_ROUND.includes(event.type)) isLate = false;
      if (event.type === 'timedOut' && event.team === team)
        [isLate, timeouts] = [true, event.timeouts];
    }
  }
  return { time: { team, unseenMs, isLate }, timeouts };
}

/** Whoever is to act has a whole turn, from when they can have seen all that has happened. */
export function timesAfter(before: Timed & Times, game: Timed, steps: readonly Played[]): Times {
  const now = Date.now();
  const updatedAt = new Date(now).toISOString();
  const { turnSeconds, bots } = game.setup;
  if (turnSeconds === undefined) return { updatedAt, deadline: null, timeouts: [], seatTimes: [] };

  const people = teamsOf(game.state).filter((team) => !bots.includes(team));
  const parts = people.map((team) => follow(before, team, steps, now));
  const seatTimes = parts.map(({ time }) => time);
  const toAct = seatTimes.find(({ team }) => team === seatToAct(game.state));
  const runs = toAct && !game.fault && game.seats.every(({ tokenHash }) => tokenHash !== null);
  return {
    updatedAt,
    deadline: runs ? new Date(now + toAct.unseenMs + turnSeconds * 1000).toISOString() : null,
    timeouts: parts.flatMap(({ time, timeouts }) => Array<string>(timeouts).fill(time.team)),
    seatTimes,
  };
}

export function firstTimes(game: Timed, opening: Played): Times {
  const updatedAt = new Date().toISOString();
  const before = { ...game, updatedAt, deadline: null, timeouts: [], seatTimes: [] };
  return timesAfter(before, game, [opening]);
}
