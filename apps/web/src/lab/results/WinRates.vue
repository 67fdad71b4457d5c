<script setup lang="ts">
import { titleOf } from '@turnwright/game-core/internal/text';
import { describeFlights, percent, plural } from '@turnwright/protocols/internal/wording';
import type { WinRate } from '@turnwright/simulation';
import { computed } from 'vue';
import { colourOf } from '../../characters/team-colour.js';
import AnswerFrame from '../running/AnswerFrame.vue';
import RunProgress from '../running/RunProgress.vue';
import { expected } from './expected.js';
import ReportWarnings from './ReportWarnings.vue';
import type { Report, Simulation } from './use-simulation.js';
import WinRateBar from './WinRateBar.vue';

const { simulation } = defineProps<{
  simulation: Simulation;
  /** The file has errors, and the figures are from before them. */
  broken: boolean;
}>();
const { run, before, change, again } = simulation;
const report = computed(() => run.answer?.report);
const asked = computed(() => run.answer?.question.setup);

function rateIn(figures: Report | null, team: string): (WinRate & { health: number }) | null {
  if (figures?.kind !== 'fight') return figures;
  return Object.hasOwn(figures.teams, team) ? figures.teams[team]! : null;
}
</script>

<template>
  <AnswerFrame v-if="run.answer && asked" :answer="run.answer" :change="broken ? 'rules' : change">
    <ul class="stack" aria-label="Win rates">
      <WinRateBar
        v-for="team in asked.studied"
        :key="team"
        :name="asked.isCampaign ? 'The party gets through' : titleOf(team)"
        :now="rateIn(run.answer.report, team)!"
        :before="rateIn(before, team)"
        :expected="expected(asked, team, 'winRate')"
        :expected-health="expected(asked, team, 'health')"
        :style="{ '--team': colourOf(asked.teams, team) }"
      />
    </ul>
  </AnswerFrame>
  <RunProgress :run="run" start="Run again" :closed="broken" @start="again">
    <template v-if="broken">These figures are from before the errors in the file.</template>
    <template v-else-if="report?.kind === 'campaign'">
      {{ plural(report.battles, 'campaign') }}, with no retries.
      <span class="visually-hidden">{{ percent(report.winRate) }} were won.</span>
    </template>
    <template v-else-if="report">
      {{ plural(report.battles, 'battle') }},
      {{ report.draws > 0 ? `${percent(report.draws / report.battles)} drawn` : 'no draws' }}.
      {{
        describeFlights(
          Object.entries(report.teams).map(([team, { fled }]) => [titleOf(team), fled]),
          'them',
        ).join(' ')
      }}
      <span class="visually-hidden">
        <template v-for="({ winRate }, team) in report.teams"
          >{{ titleOf(team) }}: {{ percent(winRate) }}.
        </template>
      </span>
    </template>
  </RunProgress>
  <ReportWarnings v-if="report" :warnings="report.warnings" />
</template>
