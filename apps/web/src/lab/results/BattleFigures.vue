<script setup lang="ts">
import { formatNumber, percent, signed } from '@turnwright/protocols/internal/wording';
import type { SimulationReport } from '@turnwright/simulation';
import { computed } from 'vue';
import ChartFigure from '../charts/ChartFigure.vue';
import FigureTable from '../charts/FigureTable.vue';
import FigureHeading from './FigureHeading.vue';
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
  <div class="stack snug">
    <FigureHeading
      :note="before && `${signed(report.rounds.mean - before.rounds.mean)} since the last run`"
      >A battle lasts {{ mean }} rounds</FigureHeading
    >
    <ChartFigure
      :summary="summary"
      :draw="(plots, width) => plots.rounds(width, report, before)"
      :columns="['Rounds', 'Battles', 'Share']"
      :rows="rows"
      :last="before !== null"
    />
    <FigureHeading note="in an average battle">Characters</FigureHeading>
    <FigureTable v-bind="characterTable(report, before)" />
    <FigureHeading note="in an average battle">Actions</FigureHeading>
    <FigureTable v-for="table in actionTables(report, before)" :key="table.label" v-bind="table" />
  </div>
</template>
