<script setup lang="ts">
import { computed } from 'vue';
import ChartFigure from '../charts/ChartFigure.vue';
import ChartLegend from '../charts/ChartLegend.vue';
import { between, colourOf, percent, points } from '../figures.js';
import StudyForm from './StudyForm.vue';
import { useStudy, type StudyProps } from './use-study.js';
import type { AblationReport } from '@turnwright/simulation';

const props = defineProps<StudyProps>();

const study = useStudy(props, async (lab, { ruleset, options }): Promise<AblationReport | null> => {
  const report = await lab.ablate(ruleset, { ...options, team: team.value });
  return report.battles > 0 ? report : null;
});
const { run, team } = study;

const before = computed(() => (run.previous?.team === run.report?.team ? run.previous : null));

const summary = computed(() => {
  if (!run.report)
    return 'Take each action, style and piece of gear away in turn, and see what it was worth.';
  const { without, baseline } = run.report;
  const [best] = without;
  if (!best) return 'This team has nothing to take away.';
  return best.noise || best.change >= 0
    ? `No one thing is missed: the win rate of ${percent(baseline.winRate)} holds without any of them.`
    : `${best.name} matters most: without it the win rate falls from ${percent(baseline.winRate)} to ${percent(best.winRate)}.`;
});

const rows = computed(() =>
  (run.report?.without ?? []).map(({ name, kind, winRate, change, interval, noise }) => ({
    cells: [
      `${name} (${kind})`,
      percent(winRate),
      `${points(change)}${noise ? ' (noise)' : ''}`,
      between(interval, points),
    ],
  })),
);
</script>

<template>
  <div class="stack">
    <StudyForm :study="study" verb="Ablate" :note="summary" />
    <ChartFigure
      v-if="run.report && rows.length > 0"
      :summary="summary"
      :draw="
        (plots, width) =>
          plots.ablation(width, run.report!, before, colourOf(setup.teams, run.report!.team))
      "
      :columns="['Without', 'Win rate', 'Change', '95% interval']"
      :rows="rows"
    >
      <ChartLegend
        interval="95% interval: across 0, luck alone could explain it"
        :last="before !== null && 'Last run'"
      />
    </ChartFigure>
  </div>
</template>
