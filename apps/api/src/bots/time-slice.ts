import type { Fault } from '@turnwright/game-core';
import { isBotsTurn, type AnyState, type Step, type GameSetup } from '@turnwright/session';
import { playForSeat } from '@turnwright/session/internal/hosts';

const SLICE_MOVES = 10;
const SLICE_MS = 1;

/** What a worker thread is sent. */
export interface BotJob extends Omit<GameSetup, 'ruleset'> {
  /** The rules, as JSON. */
  readonly definition: string;
  readonly state: AnyState;
}

export interface TimeSlice {
  readonly steps: Step<AnyState>[];
  /** Only if the first move failed. A later failure waits for the next slice. */
  readonly fault?: Fault;
  /** Of work, so that a busy machine makes no game look slow. */
  readonly milliseconds: number;
}

/** One move for whoever is to act, and the bots' next few if they are quick. */
export function playTimeSlice(table: GameSetup, state: AnyState): TimeSlice {
  const steps: Step<AnyState>[] = [];
  const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
  let fault: Fault | undefined;
  do {
    const step = playForSeat(table, state);
    if (!step.ok) {
      if (steps.length === 0) fault = step.fault ?? { path: 'bots', message: step.refusal.message };
      break;
    }
    steps.push(step);
    state = step.state;
  } while (
    isBotsTurn(table, state) &&
    steps.length < SLICE_MOVES &&
    performance.now() - start < SLICE_MS
  );
  // The processor time is that of all threads.
  const { user, system } = process.cpuUsage(cpuAtStart);
  const milliseconds = Math.min(performance.now() - start, (user + system) / 1000);
  return { steps, fault, milliseconds };
}
