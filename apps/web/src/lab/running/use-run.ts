import { Lab } from '@turnwright/simulation';
import { onScopeDispose, shallowReactive } from 'vue';
import { Abandoned, type Workers } from './workers.js';

/** One kind of question for the lab, and its latest answers. */
export interface Run<Report> {
  /** Stays while the next is being computed. */
  report: Report | null;
  /** The report before that. */
  previous: Report | null;
  status: 'idle' | 'running' | 'done' | 'cancelled' | 'failed';
  /** Battles. */
  done: number;
  total: number;
  error: string | null;
  /** Takes the place of any question that is under way. A null answer is none. */
  ask(question: (lab: Lab) => Promise<Report | null>): Promise<void>;
  /** The battles played so far still give a report. */
  cancel(): void;
}

export function useRun<Report>(workers: Workers): Run<Report> {
  let latest: AbortController | undefined;

  async function ask(question: (lab: Lab) => Promise<Report | null>): Promise<void> {
    latest?.abort();
    const { signal } = (latest = new AbortController());
    const update = (change: Partial<Run<Report>>): void => {
      if (latest?.signal === signal) Object.assign(run, change);
    };
    update({ status: 'running', done: 0, total: 0, error: null });
    const lab = new Lab({
      run: (job) => workers.run(job, signal),
      threads: workers.threads,
      onProgress: (done, total) => update({ done, total }),
      signal,
    });
    try {
      const report = await question(lab);
      if (report) update({ previous: run.report, report });
      update({ status: signal.aborted ? 'cancelled' : 'done' });
    } catch (error) {
      if (error instanceof Abandoned) update({ status: 'cancelled' });
      else update({ status: 'failed', error: (error as Error).message });
    }
  }

  const cancel = (): void => latest?.abort();
  onScopeDispose(cancel);

  const run: Run<Report> = shallowReactive({
    report: null,
    previous: null,
    status: 'idle',
    done: 0,
    total: 0,
    error: null,
    ask,
    cancel,
  });
  return run;
}
