import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { WriteStream } from 'node:tty';
import { messageOf } from '@turnwright/game-core/internal/text';
import { formatNumber } from '@turnwright/protocols/internal/wording';
import { Lab, runJob, type LabOptions, type Tally } from '@turnwright/simulation';
import { InputError } from '../shared/errors.js';
import type { LabFlags } from './flags.js';
import { asInputError, type WatchCommand } from './run-options.js';

const INTERRUPTED = 130;

type Workers = Pick<LabOptions, 'run' | 'threads'> & { close(): Promise<void> };

async function startWorkers(threads: number): Promise<Workers> {
  // Pausing between jobs lets Ctrl-C through.
  if (threads === 1) return { run: (job) => setImmediate(job).then(runJob), close: async () => {} };
  const { Piscina } = await import('piscina');
  const pool = new Piscina({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
  });
  // A thread that dies between jobs is reported to the pool, and one that dies in a job to that job.
  let lost: unknown;
  pool.on('error', (error: unknown) => (lost ??= error));
  const run = async (job: unknown): Promise<Tally> => {
    try {
      if (lost !== undefined) throw lost;
      return (await pool.run(job)) as Tally;
    } catch (error) {
      const cause = messageOf(error);
      throw new InputError(`a worker thread stopped (${cause}). Try again, with fewer --threads`);
    }
  };
  // A second job waits for each thread, so that none idles between two.
  return {
    run,
    threads: threads * 2,
    close: () => pool.destroy(),
  };
}

async function startProgress(): Promise<Pick<LabOptions, 'onProgress'> & { stop(): void }> {
  if (!process.stderr.isTTY) return { stop: () => {} };
  const { SingleBar, Presets } = await import('cli-progress');
  const bar = new SingleBar(
    {
      format: '{bar} {percentage}%  {value} of {total} battles',
      formatValue: (value, _, kind) =>
        kind === 'percentage' ? String(value) : formatNumber(value),
      // A stream of its own, since `process.stderr` would spell out the bar's escapes.
      stream: new WriteStream(process.stderr.fd),
      clearOnComplete: true,
      linewrap: true,
      gracefulExit: false,
    },
    Presets.shades_classic,
  );
  bar.start(1, 0);
  return {
    onProgress(done, total) {
      bar.setTotal(total);
      bar.update(done);
    },
    stop: () => bar.stop(),
  };
}

/** Asks a question on threads, with progress. Ctrl-C ends it with the answer so far, and a second at once. */
export async function withLab<T>(
  flags: LabFlags,
  ask: (lab: Lab) => Promise<T>,
  watch?: WatchCommand,
): Promise<T> {
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  process.once('SIGINT', interrupt);
  const workers = await startWorkers(flags.threads ?? availableParallelism());
  const progress = await startProgress();
  try {
    return await ask(new Lab({ ...workers, ...progress, signal: stop.signal }));
  } catch (error) {
    throw asInputError(error, watch);
  } finally {
    progress.stop();
    process.off('SIGINT', interrupt);
    await workers.close();
    if (stop.signal.aborted) {
      // After the report, where it is seen.
      process.once('exit', () => process.stderr.write('Stopped. Those are the results so far.\n'));
      process.exitCode = INTERRUPTED;
    }
  }
}
