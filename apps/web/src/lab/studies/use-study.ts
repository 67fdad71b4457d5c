import type { Lab } from '@turnwright/simulation';
import { computed, ref, type ComputedRef } from 'vue';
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
  readonly team: ComputedRef<string>;
  readonly teams: ComputedRef<readonly string[]>;
  readonly isBroken: ComputedRef<boolean>;
  readonly pickTeam: (key: string) => void;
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
  const teams = computed(() => props.setup.studied);
  const team = computed(() => teams.value.find((key) => key === picked.value) ?? teams.value[0]!);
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
  const pickTeam = (key: string): void => void (picked.value = key);
  return { run, team, teams, isBroken: computed(() => props.broken), isStale, pickTeam, start };
}
