<script setup lang="ts">
import { titleOf } from '@turnwright/game-core/internal/text';
import { between, percent, points } from '@turnwright/protocols/internal/wording';
import type { AblationReport } from '@turnwright/simulation';
import { ablationVerdicts, ablationConclusion } from '@turnwright/simulation/internal/lab';
import { computed } from 'vue';
import ChartFigure from '../charts/ChartFigure.vue';
import { colourOf } from '../../characters/team-colour.js';
import ReportWarnings from '../results/ReportWarnings.vue';
import { comparable } from '../running/use-run.js';
import StudyForm from './StudyForm.vue';
import { useStudy, type StudyProps } from './use-study.js';

const props = defineProps<StudyProps>();

const study = useStudy(
  props,
  (team) => `What each thing is worth to ${titleOf(team)}. ${props.setup.words}`,
  async (lab, { ruleset, options }, team): Promise<AblationReport | null> => {
    const report = await lab.ablate(ruleset, { ...options, team });
    return report.battles > 0 ? report : null;
  },
);
const { run } = study;

const report = computed(() => run.answer?.report ?? null);
const colour = computed(() => colourOf(run.answer!.question.setup.teams, report.value!.team));
const before = computed(() => {
  const last = comparable(run)?.report;
  return last && last.team === report.value?.team ? last : null;
});
const summary = computed(
  () =>
    report.value && [ablationConclusion(report.value), ...ablationVerdicts(report.value)].join(' '),
);

const rows = computed(() =>
  (report.value?.without ?? []).map(({ name, kind, winRate, change, interval, noise, health }) => ({
    cells: [
      `${name} (${kind})`,
      percent(winRate),
      `${points(change)}${noise ? ' (noise)' : ''}`,
      between(interval, points),
      health ? `${points(health.change)}${health.noise ? ' (noise)' : ''}` : '',
    ],
  })),
);
</script>

<template>
  <StudyForm
    :study="study"
    verb="Ablate"
    :purpose="`Take each ${setup.isCampaign ? 'talent, item, piece of gear and option' : 'action, style and piece of gear'} away in turn, and see what it was worth.`"
    :conclusion="summary"
  >
    <template #answer>
      <ReportWarnings v-if="report" :warnings="report.warnings" />
      <ChartFigure
        v-if="rows.length > 0"
        :summary="summary!"
        :draw="(plots, width) => plots.ablation(width, report!, before, colour)"
        :columns="['Without', 'Win rate', 'Change', '95% interval', 'Health after a win']"
        :rows="rows"
        interval="95% interval: across 0, luck alone could explain it"
        :last="before !== null"
      />
    </template>
  </StudyForm>
</template>
