import type { Logger } from 'pino';
import { ApiError, reasonOf } from './errors.js';

/** Logs a background failure, which no caller is waiting for. The database logs its own failures. */
export function logFailure(log: Logger, error: unknown): void {
  if (!(error instanceof ApiError))
    log.error({ reason: reasonOf(error) }, 'a background job failed');
}

/** Runs at the start, then again after each pause. Two runs never overlap. */
export class RecurringJob {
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
