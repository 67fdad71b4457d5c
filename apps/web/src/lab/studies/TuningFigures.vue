<script setup lang="ts">
import type { BalanceReport } from '@turnwright/simulation';
import { figureName, type FoundValues } from '@turnwright/simulation/internal/lab';
import { computed } from 'vue';
import { capitalise } from '../../ui/format.js';
import ChartFigure from '../charts/ChartFigure.vue';
import FigureTable from '../charts/FigureTable.vue';
import type { Row } from '../charts/rows.js';
import { colourOf } from '../../ui/team-colour.js';
import { between, percent, roundPercent } from '../figures.js';

const { found } = defineProps<{ found: FoundValues; summary: string; teams: readonly string[] }>();

const tuning = computed(() => ('probes' in found ? found : null));

const COLOURS = { pass: 'var(--good)', borderline: 'var(--accent)', fail: 'var(--danger)' };

function rowOf(verdict: BalanceReport['verdicts'][number]): Row {
  const { encounter, bot, figure, estimate, range, status } = verdict;
  const figures =
    figure === 'rounds'
      ? [estimate.toFixed(1), between(range, String)]
      : [percent(estimate), between(range, roundPercent)];
  return {
    cells: [`${encounter}: ${figureName(verdict)} (${bot})`, ...figures, capitalise(status)],
    colour: COLOURS[status],
  };
}
</script>

<template>
  <ChartFigure
    v-if="tuning?.probes.length"
    :summary="summary"
    :draw="(plots, width) => plots.tuning(width, tuning!, colourOf(teams, tuning!.team))"
    :columns="['Value tried', 'Win rate']"
    :rows="
      tuning.probes.map(({ value, winRate }) => ({ cells: [String(value), percent(winRate)] }))
    "
  />
  <FigureTable
    v-else-if="'verdicts' in found && !found.stopped"
    label="Expectations"
    :columns="['Expectation', 'Measured', 'Expected', 'Verdict']"
    :rows="found.verdicts.map(rowOf)"
  />
</template>
