import type { Logger } from 'pino';
import { ApiError, reasonOf } from './errors.js';

/** Logs what went wrong with nobody to tell. The database logs its own failures. */
export function logFailure(log: Logger, error: unknown): void {
  if (!(error instanceof ApiError))
    log.error({ reason: reasonOf(error) }, 'a background job failed');
}

/** Work that is done at the start and then again and again, with a pause between. */
export class Chore {
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> | undefined;

  constructor(
    private readonly pauseMs: number,
    private readonly log: Logger,
    private readonly work: () => Promise<void>,
  ) {}

  start(): void {
    this.#running = this.work()
      .catch((error: unknown) => logFailure(this.log, error))
      .then(() => {
        this.#timer = setTimeout(() => this.start(), this.pauseMs);
      });
  }

  async stop(): Promise<void> {
    clearTimeout(this.#timer);
    await this.#running;
    clearTimeout(this.#timer);
  }
}
