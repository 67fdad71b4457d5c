import { Float, Int, ObjectType } from '@nestjs/graphql';
import { seatToAct } from '@turnwright/session/internal/hosts';
import { Always, Maybe } from '../graphql/fields.js';
import { timeoutsIfLate, TIMEOUTS_TO_CONCEDE } from './clock.js';
import type { LiveGame } from './live-game.js';

@ObjectType('Clock', { description: 'How long a person has for each move.' })
export class Clock {
  @Always(() => Int, 'As `createGame` was given it.') turnSeconds!: number;
  @Maybe(() => String, 'The team whose time is running. Null while the clock stands.')
  team!: string | null;
  @Maybe(() => String, 'When the server moves for that team, in ISO 8601.') deadline!:
    string | null;
  @Maybe(
    () => Float,
    'Until `deadline`. What is over `turnSeconds` is for showing the last events.',
  )
  secondsLeft!: number | null;
  @Always(() => Int, 'A team concedes when its `Seat.timeouts` reaches this.') maxTimeouts!: number;
  @Always(() => Boolean, 'Whether missing this deadline would reach `maxTimeouts`.')
  isLastChance!: boolean;
}

export function viewClock(game: LiveGame): Clock | null {
  const { setup, deadline, state } = game;
  if (setup.turnSeconds === undefined) return null;
  const team = deadline && seatToAct(state);
  return {
    turnSeconds: setup.turnSeconds,
    team,
    deadline,
    secondsLeft: deadline === null ? null : Math.max(0, Date.parse(deadline) - Date.now()) / 1000,
    maxTimeouts: TIMEOUTS_TO_CONCEDE,
    isLastChance: team !== null && timeoutsIfLate(game, team) >= TIMEOUTS_TO_CONCEDE,
  };
}
