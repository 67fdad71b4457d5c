import { Injectable } from '@nestjs/common';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Failed } from './refusals.js';

/** What `/metrics` reports of this process. No label holds a user's text. */
@Injectable()
export class Metrics {
  readonly registry = new Registry();
  readonly botMoves = this.counter('bot_moves_total', 'Moves that the server made.');
  readonly timeouts = this.counter('timeouts_total', "Times that a person's time ran out.");
  readonly gamesCreated = this.counter('games_created_total', 'Games created.');
  readonly #commands = new Histogram({
    name: 'turnwright_command_seconds',
    help: 'How long commands took, to the disk and back.',
    labelNames: ['type', 'result'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  /** Adds a gauge that is read at each scrape. */
  watch(name: string, help: string, read: () => number): void {
    new Gauge({
      name: `turnwright_${name}`,
      help,
      registers: [this.registry],
      collect() {
        this.set(read());
      },
    });
  }

  async timeCommand<Result extends Failed>(
    type: string,
    run: () => Promise<Result>,
  ): Promise<Result> {
    const start = performance.now();
    let result = 'error';
    try {
      const answer = await run();
      result = answer.refusal ? 'refused' : answer.fault ? 'fault' : 'accepted';
      return answer;
    } finally {
      this.#commands.observe({ type, result }, (performance.now() - start) / 1000);
    }
  }

  private counter(name: string, help: string): Counter {
    return new Counter({ name: `turnwright_${name}`, help, registers: [this.registry] });
  }
}
