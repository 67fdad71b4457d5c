import type { CampaignReport, SimulationReport } from '@turnwright/simulation';
import { computed, watch, type ComputedRef } from 'vue';
import { changeSince, comparable, useRun, type Question, type Run } from '../running/use-run.js';
import type { Setup } from '../running/use-setup.js';
import type { Workers } from '../running/workers.js';

export type Report = SimulationReport | CampaignReport;

export interface Simulation {
  readonly run: Run<Report>;
  /** The last run, if it was of the same file and encounter. */
  readonly before: ComputedRef<Report | null>;
  readonly change: ComputedRef<ReturnType<typeof changeSince>>;
  readonly again: () => void;
}

/** Plays the encounter or the campaign, and again whenever the figures could change. */
export function useSimulation(workers: Workers, setup: () => Setup): Simulation {
  const run = useRun<Report>(workers);
  const question = computed((): Question => ({ words: setup().words, setup: setup() }));
  function again(): void {
    const { ruleset, options, isCampaign } = setup();
    const { encounter: campaign, ...rest } = options;
    void run.ask(question.value, async (lab) => {
      const report = isCampaign
        ? await lab.simulateCampaign(ruleset, { ...rest, campaign })
        : await lab.simulate(ruleset, options);
      return report.battles > 0 ? report : null;
    });
  }
  watch([() => setup().words, () => setup().definition], again, { immediate: true });
  return {
    run,
    before: computed(() => comparable(run)?.report ?? null),
    change: computed(() => run.answer && changeSince(run.answer.question, question.value)),
    again,
  };
}
