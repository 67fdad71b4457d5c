import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { ApiError } from '../errors.js';
import type { LiveGame } from '../games/live-game.js';
import type { BotJob, TimeSlice } from './time-slice.js';

export const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

const STOPPING = new ApiError('SHUTTING_DOWN', 'the server is stopping');

/** Plays slices beside the event loop. A server that has no slow game starts no thread. */
export class BotThreads {
  readonly #pool: Piscina<BotJob, TimeSlice>;
  #closed = false;

  constructor(worker: URL) {
    this.#pool = new Piscina({
      filename: worker.href,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: 60_000,
      recordTiming: false,
      // Where cores are few, requests come first.
      niceIncrement: 10,
    });
    // A thread that dies in a job fails that job. One that dies between jobs is only replaced.
    this.#pool.on('error', () => {});
  }

  async play({
    rules: { definition },
    table: { seed, bots },
    state,
  }: LiveGame): Promise<TimeSlice> {
    if (this.#closed) throw STOPPING;
    return this.#pool.run({ definition, seed, bots, state }).catch((error: unknown) => {
      throw this.#closed ? STOPPING : error;
    });
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#pool.destroy();
  }
}
