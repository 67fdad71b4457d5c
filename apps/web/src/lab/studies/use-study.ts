import type { Lab } from '@turnwright/simulation';
import { computed, ref, type ComputedRef, type Ref } from 'vue';
import { useRun, type Run } from '../running/use-run.js';
import type { Setup } from '../running/use-setup.js';
import type { Workers } from '../running/workers.js';

/** What the sweep, the ablation and the tuning are each given. */
export interface StudyProps {
  setup: Setup;
  workers: Workers;
  /** The file has errors, and `setup` is from before them. */
  broken: boolean;
}

export interface Study<Report> {
  readonly run: Run<Report & { readonly fingerprint: string }>;
  /** Whose win rate is studied. */
  readonly team: Ref<string>;
  /** The rules or the settings have changed since the report. */
  readonly isStale: ComputedRef<boolean>;
  readonly start: () => void;
}

/** A question that takes many runs, and so waits to be asked. */
export function useStudy<Report>(
  props: Readonly<StudyProps>,
  question: (lab: Lab, setup: Setup) => Promise<Report | null>,
): Study<Report> {
  const run = useRun<Report & { fingerprint: string }>(props.workers);
  const picked = ref('');
  const team = computed({
    get: () => (props.setup.teams.includes(picked.value) ? picked.value : props.setup.teams[0]!),
    set: (key) => (picked.value = key),
  });
  function start(): void {
    const { setup, broken } = props;
    if (broken) return;
    void run.ask(async (lab) => {
      const report = await question(lab, setup);
      return report && { ...report, fingerprint: setup.fingerprint };
    });
  }
  const isStale = computed(
    () => run.report !== null && run.report.fingerprint !== props.setup.fingerprint,
  );
  return { run, team, isStale, start };
}
