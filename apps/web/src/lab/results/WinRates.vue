<script setup lang="ts">
import { titleOf } from '@turnwright/game-core/internal/text';
import type { WinRate } from '@turnwright/simulation';
import { plural } from '../../ui/format.js';
import { colourOf, percent } from '../figures.js';
import RunProgress from '../running/RunProgress.vue';
import type { Run } from '../running/use-run.js';
import type { Setup } from '../running/use-setup.js';
import { expectedWinRate } from './expected.js';
import ReportWarnings from './ReportWarnings.vue';
import { subjectOf, type Report } from './use-simulation.js';
import WinRateBar from './WinRateBar.vue';

const { setup } = defineProps<{
  setup: Setup;
  run: Run<Report>;
  before: Report | null;
  /** The file has errors, and `setup` is from before them. */
  broken: boolean;
}>();
const emit = defineEmits<{ again: [] }>();

function rateIn(report: Report | null, team: string): WinRate | null {
  if (!report || subjectOf(report) !== setup.encounter.key) return null;
  if ('campaign' in report) return report;
  return Object.hasOwn(report.teams, team) ? report.teams[team]! : null;
}
</script>

<template>
  <ul v-if="run.status !== 'failed'" class="stack" aria-label="Win rates">
    <WinRateBar
      v-for="team in setup.studied"
      :key="team"
      :name="setup.isCampaign ? 'The party gets through' : titleOf(team)"
      :now="rateIn(run.report, team)"
      :before="rateIn(before, team)"
      :expected="expectedWinRate(setup, team)"
      :style="{ '--team': colourOf(setup.teams, team) }"
    />
  </ul>
  <RunProgress :run="run" start="Run again" :closed="broken" @start="emit('again')">
    <template v-if="broken">These figures are from before the errors in the file.</template>
    <template v-else-if="run.report && 'campaign' in run.report">
      {{ plural(run.report.battles, 'campaign') }}, with no retries.
      <span class="visually-hidden">{{ percent(run.report.winRate) }} were won.</span>
    </template>
    <template v-else-if="run.report">
      {{ plural(run.report.battles, 'battle') }},
      {{
        run.report.draws > 0
          ? `${percent(run.report.draws / run.report.battles)} drawn`
          : 'no draws'
      }}.
      <span class="visually-hidden">
        <template v-for="({ winRate }, team) in run.report.teams"
          >{{ titleOf(team) }}: {{ percent(winRate) }}.
        </template>
      </span>
    </template>
  </RunProgress>
  <ReportWarnings
    v-if="run.status !== 'failed' && run.report && subjectOf(run.report) === setup.encounter.key"
    :warnings="run.report.warnings"
  />
</template>
