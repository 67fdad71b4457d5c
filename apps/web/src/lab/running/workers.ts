import type { Job, Tally } from '@turnwright/simulation';
import { NO_BATTLES } from '@turnwright/simulation/internal/lab';

/** A job takes a moment. One that is still running this long after a cancel is ended with its worker. */
const GRACE = 2_000;

class Abandoned extends Error {}

/** Web Workers that are started when first needed, and then kept warm. */
export class Workers {
  readonly #all = new Set<Worker>();
  readonly #idle: Worker[] = [];
  readonly #waiting: (() => void)[] = [];
  #closed = false;

  /** One core is left to the editor. */
  constructor(
    readonly threads = Math.min(8, Math.max(1, (navigator.hardwareConcurrency || 2) - 1)),
  ) {}

  /** A job that is given up has no battles, so that those before it still make a report. */
  async run(job: Job, signal: AbortSignal): Promise<Tally> {
    while (this.#idle.length === 0 && this.#all.size >= this.threads) {
      await new Promise<void>((wake) => this.#waiting.push(wake));
    }
    if (this.#closed) return NO_BATTLES;
    const worker = this.#idle.pop() ?? this.#start();
    try {
      const tally = await answerOf(worker, job, signal);
      this.#idle.push(worker);
      return tally;
    } catch (error) {
      worker.terminate();
      this.#all.delete(worker);
      if (error instanceof Abandoned) return NO_BATTLES;
      throw error;
    } finally {
      this.#waiting.shift()?.();
    }
  }

  close(): void {
    this.#closed = true;
    for (const worker of this.#all) worker.terminate();
  }

  #start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.#all.add(worker);
    return worker;
  }
}

function answerOf(worker: Worker, job: Job, signal: AbortSignal): Promise<Tally> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let giveUp: () => void;
  return new Promise<Tally>((resolve, reject) => {
    giveUp = () => (timer = setTimeout(() => reject(new Abandoned()), GRACE));
    if (signal.aborted) giveUp();
    else signal.addEventListener('abort', giveUp);
    worker.onmessage = ({ data }: MessageEvent<Tally>) => resolve(data);
    worker.onerror = ({ message }) =>
      reject(new Error(message || 'a worker could not be fetched. Check the server, and reload'));
    worker.postMessage(job);
  }).finally(() => {
    clearTimeout(timer);
    signal.removeEventListener('abort', giveUp);
  });
}
