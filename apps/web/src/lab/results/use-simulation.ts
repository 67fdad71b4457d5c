import type { SimulationReport } from '@turnwright/simulation';
import { computed, watch, type ComputedRef } from 'vue';
import { useRun, type Run } from '../running/use-run.js';
import type { Setup } from '../running/use-setup.js';
import type { Workers } from '../running/workers.js';

export interface Simulation {
  readonly run: Run<SimulationReport>;
  /** The last run, if it was of the same encounter. */
  readonly before: ComputedRef<SimulationReport | null>;
  readonly again: () => void;
}

/** Plays the encounter, and again whenever the figures could change. */
export function useSimulation(workers: Workers, setup: () => Setup): Simulation {
  const run = useRun<SimulationReport>(workers);
  function again(): void {
    const { ruleset, options } = setup();
    void run.ask(async (lab) => {
      const report = await lab.simulate(ruleset, options);
      return report.battles > 0 ? report : null;
    });
  }
  watch(() => setup().fingerprint, again, { immediate: true });
  const before = computed(() =>
    run.previous?.encounter === run.report?.encounter ? run.previous : null,
  );
  return { run, before, again };
}
