<script setup lang="ts">
import { between, capitalise, percent, roundPercent } from '@turnwright/protocols/internal/wording';
import type { TuneReport } from '@turnwright/simulation';
import { figureName } from '@turnwright/simulation/internal/lab';
import ChartFigure from '../charts/ChartFigure.vue';
import FigureTable from '../charts/FigureTable.vue';
import type { Row } from '../charts/rows.js';
import { colourOf } from '../../characters/team-colour.js';

defineProps<{ found: TuneReport; summary: string; teams: readonly string[] }>();

const COLOURS = { pass: 'var(--good)', borderline: 'var(--accent)', fail: 'var(--danger)' };

function rowOf(verdict: TuneReport['verdicts'][number]): Row {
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
    v-if="found.probes.length > 0"
    :summary="summary"
    :draw="
      (plots, width) =>
        plots.tuning(width, found, colourOf(teams, found.verdicts[0]?.team ?? teams[0]!))
    "
    :columns="['Value tried', 'Win rate']"
    :rows="found.probes.map(({ value, winRate }) => ({ cells: [String(value), percent(winRate)] }))"
  />
  <FigureTable
    v-if="!found.stopped && (found.probes.length === 0 || found.verdicts.length > 1)"
    label="Expectations"
    :columns="['Expectation', 'Measured', 'Expected', 'Verdict']"
    :rows="found.verdicts.map(rowOf)"
  />
</template>
