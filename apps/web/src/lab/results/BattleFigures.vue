<script setup lang="ts">
import type { SimulationReport } from '@turnwright/simulation';
import { computed } from 'vue';
import { formatNumber } from '../../ui/format.js';
import GameIcon from '../../ui/GameIcon.vue';
import ChartFigure from '../charts/ChartFigure.vue';
import ChartLegend from '../charts/ChartLegend.vue';
import FigureTable from '../charts/FigureTable.vue';
import { download } from '../download.js';
import { percent, signed } from '../figures.js';
import { actionTables, characterTable } from './tables.js';

const { report, before } = defineProps<{
  report: SimulationReport;
  before: SimulationReport | null;
}>();

const mean = computed(() => report.rounds.mean.toFixed(1));
const summary = computed(() => {
  const { histogram } = report.rounds;
  return `Battles last ${histogram[0]?.rounds} to ${histogram.at(-1)?.rounds} rounds, and ${mean.value} on average.`;
});
const rows = computed(() =>
  report.rounds.histogram.map(({ rounds, battles }) => ({
    cells: [String(rounds), formatNumber(battles), percent(battles / report.battles)],
  })),
);
</script>

<template>
  <div class="stack">
    <h3>
      A battle lasts {{ mean }} rounds
      <small v-if="before" class="muted"
        >{{ signed(report.rounds.mean - before.rounds.mean) }} since the last run</small
      >
    </h3>
    <ChartFigure
      :summary="summary"
      :draw="(plots, width) => plots.rounds(width, report, before)"
      :columns="['Rounds', 'Battles', 'Share']"
      :rows="rows"
    >
      <ChartLegend :last="before !== null && 'Last run'" />
    </ChartFigure>
    <h3>Characters <small class="muted">in an average battle</small></h3>
    <FigureTable v-bind="characterTable(report, before)" />
    <h3>Actions <small class="muted">in an average battle</small></h3>
    <FigureTable v-for="table in actionTables(report, before)" :key="table.label" v-bind="table" />
    <button
      class="button quiet small"
      @click="download(`${report.encounter}.json`, `${JSON.stringify(report, null, 2)}\n`)"
    >
      <GameIcon name="save" />Save the figures as JSON
    </button>
  </div>
</template>

<style scoped>
.stack {
  gap: 0.5rem;
}
h3:not(:first-child) {
  margin-top: 0.6rem;
}
h3 {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 0.6rem;
}
small {
  font-family: var(--text);
  font-size: 0.9rem;
  font-weight: 400;
}
.button {
  justify-self: end;
}
</style>
