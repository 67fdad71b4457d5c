import { Lab } from '@turnwright/simulation';
import { onScopeDispose, shallowReactive } from 'vue';
import type { Setup } from './use-setup.js';
import type { Workers } from './workers.js';

export interface Question {
  /** All that was asked but the rules themselves, so that other words mean another question. */
  readonly words: string;
  readonly setup: Setup;
}

export interface Answer<Report> {
  readonly question: Question;
  readonly report: Report;
  /** It is from the battles that were played before a cancel. */
  readonly isPartial: boolean;
}

/** One kind of question for the lab, and its latest answers. */
export interface Run<Report> {
  /** Stays while the next is being computed, and goes if that comes to nothing. */
  answer: Answer<Report> | null;
  /** The last whole answer before that. */
  previous: Answer<Report> | null;
  status: 'idle' | 'running' | 'done' | 'cancelled' | 'failed';
  /** Battles. */
  done: number;
  total: number;
  failure: { readonly question: Question; readonly error: Error } | null;
  /** Takes the place of any question that is under way. A null report is none. */
  ask(question: Question, work: (lab: Lab) => Promise<Report | null>): Promise<void>;
  /** The battles played so far still give a report. */
  cancel(): void;
  dismiss(): void;
}

/** What has changed since a question was asked, if anything. */
export function changeSince(asked: Question, now: Question): 'question' | 'rules' | null {
  if (asked.words !== now.words) return 'question';
  return asked.setup.definition === now.setup.definition ? null : 'rules';
}

export function useRun<Report>(workers: Workers): Run<Report> {
  let latest: AbortController | undefined;
  let lastWhole: Answer<Report> | null = null;

  const ask: Run<Report>['ask'] = async (question, work) => {
    latest?.abort();
    const { signal } = (latest = new AbortController());
    const update = (change: Partial<Run<Report>>): void => {
      if (latest?.signal === signal) Object.assign(run, change);
    };
    if (run.answer?.isPartial === false) lastWhole = run.answer;
    update({ status: 'running', done: 0, total: 0, failure: null });
    const lab = new Lab({
      run: (job) => workers.run(job, signal),
      threads: workers.threads,
      onProgress: (done, total) => update({ done, total }),
      signal,
    });
    try {
      const report = await work(lab);
      const answer = report && { question, report, isPartial: signal.aborted };
      update({ answer, previous: lastWhole, status: signal.aborted ? 'cancelled' : 'done' });
    } catch (error) {
      update({ answer: null, status: 'failed', failure: { question, error: error as Error } });
    }
  };

  const cancel = (): void => latest?.abort();
  onScopeDispose(cancel);

  const run: Run<Report> = shallowReactive({
    answer: null,
    previous: null,
    status: 'idle',
    done: 0,
    total: 0,
    failure: null,
    ask,
    cancel,
    dismiss: () => void (run.failure = null),
  });
  return run;
}

/** The answer before this one, if it is about the same file and encounter. */
export function comparable<Report>({ answer, previous }: Run<Report>): Answer<Report> | null {
  return previous?.question.setup.subject === answer?.question.setup.subject ? previous : null;
}
