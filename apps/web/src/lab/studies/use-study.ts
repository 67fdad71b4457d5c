import type { Lab } from '@turnwright/simulation';
import { computed, ref, type ComputedRef, type WritableComputedRef } from 'vue';
import { changeSince, useRun, type Question, type Run } from '../running/use-run.js';
import type { Setup } from '../running/use-setup.js';
import type { Workers } from '../running/workers.js';

/** What each study is given. */
export interface StudyProps {
  setup: Setup;
  workers: Workers;
  /** The file has errors, and `setup` is from before them. */
  broken: boolean;
}

export interface Study<Report> {
  readonly run: Run<Report>;
  /** Whose win rate is studied. */
  readonly team: WritableComputedRef<string>;
  readonly teams: ComputedRef<readonly string[]>;
  readonly isBroken: ComputedRef<boolean>;
  /** Since the answer. */
  readonly change: ComputedRef<ReturnType<typeof changeSince>>;
  readonly start: () => void;
}

/** A question that takes many runs, and so waits to be asked. `words` must hold all that `work` reads. */
export function useStudy<Report>(
  props: Readonly<StudyProps>,
  words: (team: string) => string,
  work: (lab: Lab, setup: Setup, team: string) => Promise<Report | null>,
): Study<Report> {
  const run = useRun<Report>(props.workers);
  const picked = ref('');
  const teams = computed(() => props.setup.studied);
  const team = computed({
    get: () => teams.value.find((key) => key === picked.value) ?? teams.value[0]!,
    set: (key) => (picked.value = key),
  });
  const question = computed((): Question => ({ words: words(team.value), setup: props.setup }));
  function start(): void {
    if (!props.broken) void run.ask(question.value, (lab) => work(lab, props.setup, team.value));
  }
  const change = computed(
    () => run.answer && (props.broken ? 'rules' : changeSince(run.answer.question, question.value)),
  );
  return { run, team, teams, isBroken: computed(() => props.broken), change, start };
}
