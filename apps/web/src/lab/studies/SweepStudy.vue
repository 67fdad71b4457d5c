<script setup lang="ts">
import { titleOf } from '@turnwright/game-core/internal/text';
import type { SweepReport } from '@turnwright/simulation';
import { computed, ref } from 'vue';
import ChartFigure from '../charts/ChartFigure.vue';
import ChartLegend from '../charts/ChartLegend.vue';
import type { Curve, CurvePoint } from '../charts/plots.js';
import { between, colourOf, percent } from '../figures.js';
import { expectedWinRate } from '../results/expected.js';
import RangeFields from './RangeFields.vue';
import StudyForm from './StudyForm.vue';
import { useRange } from './use-range.js';
import { useStudy, type StudyProps } from './use-study.js';

const props = defineProps<StudyProps>();
const range = useRange(() => props.setup);
const step = ref<number | ''>('');

const study = useStudy(props, async (lab, { ruleset, options }) => {
  const { path, low, high } = range;
  const report = await lab.sweep(ruleset, {
    ...options,
    axes: [{ path, low, high, step: step.value === '' ? undefined : step.value }],
  });
  return report.points.length > 0 ? report : null;
});
const { run, team } = study;

const pointsOf = (report: SweepReport): CurvePoint[] =>
  report.points.flatMap(({ values, teams }) =>
    Object.hasOwn(teams, team.value) ? { ...teams[team.value]!, value: values[0]! } : [],
  );

const curve = computed((): Curve | null => {
  const { report, previous } = run;
  if (!report || pointsOf(report).length === 0) return null;
  const path = report.paths[0]!;
  return {
    path,
    colour: colourOf(props.setup.teams, team.value),
    now: pointsOf(report),
    before: previous?.paths[0] === path ? pointsOf(previous) : [],
    current: range.tunables.find((one) => one.path === path)?.value,
    expected: expectedWinRate(props.setup, team.value),
  };
});

function summaryOf({ now, path }: Curve): string {
  const [first, last] = [now[0]!, now.at(-1)!];
  return `As ${path} goes from ${first.value} to ${last.value}, the win rate of ${titleOf(team.value)} goes from ${percent(first.winRate)} to ${percent(last.winRate)}.`;
}
</script>

<template>
  <div class="stack">
    <StudyForm
      :study="study"
      verb="Sweep"
      :note="curve ? summaryOf(curve) : 'See how the win rate follows one number across a range.'"
    >
      <RangeFields
        v-model:path="range.path"
        v-model:low="range.low"
        v-model:high="range.high"
        :tunables="range.tunables"
      />
      <label class="field"
        ><span>Step</span><input v-model="step" type="number" step="any" min="0" placeholder="auto"
      /></label>
    </StudyForm>
    <ChartFigure
      v-if="curve"
      :summary="summaryOf(curve)"
      :draw="(plots, width) => plots.sweep(width, curve!)"
      :columns="['Value', 'Win rate', '95% interval']"
      :rows="
        curve.now.map(({ value, winRate, interval }) => ({
          cells: [String(value), percent(winRate), between(interval)],
        }))
      "
    >
      <ChartLegend
        :expected="curve.expected !== null && 'Expected'"
        :last="curve.before.length > 0 && 'Last run'"
      />
    </ChartFigure>
  </div>
</template>
