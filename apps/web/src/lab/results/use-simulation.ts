import type { CampaignReport, SimulationReport } from '@turnwright/simulation';
import { computed, watch, type ComputedRef } from 'vue';
import { useRun, type Run } from '../running/use-run.js';
import type { Setup } from '../running/use-setup.js';
import type { Workers } from '../running/workers.js';

export type Report = SimulationReport | CampaignReport;

/** The key of the encounter or the campaign that a report is about. */
export const subjectOf = (report: Report | null): string | null =>
  report && ('campaign' in report ? report.campaign : report.encounter);

export interface Simulation {
  readonly run: Run<Report>;
  /** The last run, if it was of the same encounter. */
  readonly before: ComputedRef<Report | null>;
  readonly again: () => void;
}

/** Plays the encounter or the campaign, and again whenever the figures could change. */
export function useSimulation(workers: Workers, setup: () => Setup): Simulation {
  const run = useRun<Report>(workers);
  function again(): void {
    const { ruleset, options, isCampaign } = setup();
    void run.ask(async (lab) => {
      const report = isCampaign
        ? await lab.simulateCampaign(ruleset, { ...options, campaign: options.encounter })
        : await lab.simulate(ruleset, options);
      return report.battles > 0 ? report : null;
    });
  }
  watch(() => setup().fingerprint, again, { immediate: true });
  const before = computed(() =>
    subjectOf(run.previous) === subjectOf(run.report) ? run.previous : null,
  );
  return { run, before, again };
}
