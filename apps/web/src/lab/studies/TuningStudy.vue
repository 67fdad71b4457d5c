<script setup lang="ts">
import { titleOf } from '@turnwright/game-core/internal/text';
import type { TuneReport } from '@turnwright/simulation';
import { computed, ref } from 'vue';
import GameIcon from '../../ui/GameIcon.vue';
import ChartFigure from '../charts/ChartFigure.vue';
import { between, colourOf, percent } from '../figures.js';
import { expectedWinRate } from '../results/expected.js';
import RangeFields from './RangeFields.vue';
import StudyForm from './StudyForm.vue';
import { useRange } from './use-range.js';
import { useStudy, type StudyProps } from './use-study.js';

const props = defineProps<StudyProps>();
const emit = defineEmits<{ write: [path: string, value: number] }>();
const range = useRange(() => props.setup);

const study = useStudy(props, async (lab, { ruleset, options }): Promise<TuneReport | null> => {
  const { path, low, high, tunables } = range;
  const whole = Number.isInteger(tunables.find((one) => one.path === path)?.value);
  const report = await lab.tune(ruleset, {
    ...options,
    team: team.value,
    winRate: target.value / 100,
    vary: { path, low, high, whole },
  });
  // A search that was cancelled has found nothing.
  return report.battles > 0 ? report : null;
});
const { run, team } = study;

const [least, most] = expectedWinRate(props.setup, team.value) ?? [0.7, 0.7];
const target = ref(Math.round((least + most) * 50));

const isWritten = computed(() =>
  range.tunables.some(({ path, value }) => path === run.report?.path && value === run.report.value),
);

const summary = computed(() => {
  if (!run.report) return 'Find the value of one number that gives the win rate you want.';
  const { reached, value, winRate, interval, team: key } = run.report;
  const found = `At ${value}, the win rate of ${titleOf(key)} is ${percent(winRate)} (${between(interval)}) on fresh seeds.`;
  const last =
    run.previous?.path === run.report.path ? ` The last run found ${run.previous.value}.` : '';
  return `${reached ? '' : 'No value in that range reaches the target. '}${found}${last}`;
});
</script>

<template>
  <div class="stack">
    <StudyForm :study="study" verb="Tune" :applied="isWritten" :note="summary">
      <RangeFields
        v-model:path="range.path"
        v-model:low="range.low"
        v-model:high="range.high"
        :tunables="range.tunables"
      />
      <label class="field"
        ><span>Target %</span
        ><input v-model="target" type="number" step="any" min="0" max="100" required
      /></label>
    </StudyForm>
    <template v-if="run.report">
      <p class="found notice row">
        <span
          >{{ run.report.reached ? 'Found' : 'Nearest' }}: <code>{{ run.report.path }}</code> =
          <b>{{ run.report.value }}</b></span
        >
        <button
          class="button small"
          :aria-disabled="isWritten || broken"
          @click="isWritten || broken || emit('write', run.report.path, run.report.value)"
        >
          <GameIcon :name="isWritten ? 'check' : 'scroll'" />{{
            isWritten ? 'In the file' : 'Write it into the file'
          }}
        </button>
      </p>
      <ChartFigure
        :summary="summary"
        :draw="
          (plots, width) =>
            plots.tuning(width, run.report!, colourOf(setup.teams, run.report!.team))
        "
        :columns="['Value tried', 'Win rate']"
        :rows="
          run.report.probes.map(({ value, winRate }) => ({
            cells: [String(value), percent(winRate)],
          }))
        "
      />
    </template>
  </div>
</template>

<style scoped>
.found {
  justify-content: space-between;
  overflow-wrap: anywhere;
}
b {
  font-size: 1.4rem;
}
</style>
