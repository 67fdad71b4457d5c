<script setup lang="ts">
import { titleOf } from '@turnwright/game-core/internal/text';
import { between, formatNumber, percent } from '@turnwright/protocols/internal/wording';
import { LabError, tunablePaths, type SweepReport, type WinRate } from '@turnwright/simulation';
import { readList } from '@turnwright/simulation/internal/lab';
import { computed, ref, shallowRef, useId } from 'vue';
import ChartFigure from '../charts/ChartFigure.vue';
import FigureTable from '../charts/FigureTable.vue';
import type { Curve } from '../charts/plots/sweep.js';
import { colourOf } from '../../characters/team-colour.js';
import { expected } from '../results/expected.js';
import ReportWarnings from '../results/ReportWarnings.vue';
import { comparable } from '../running/use-run.js';
import RangeFields from './RangeFields.vue';
import { axisOf, rangeAmong, rangeWords, type TypedRange } from './ranges.js';
import RateBars from './RateBars.vue';
import StudyForm from './StudyForm.vue';
import { useStudy, type StudyProps } from './use-study.js';

type Sweep = SweepReport<string> & { team: string; isList: boolean };
type Rate = WinRate & {
  name: string;
  value: number;
  battles: number;
  health: number;
  rounds: number;
};

const props = defineProps<StudyProps>();
const tunables = computed(() => tunablePaths(props.setup.ruleset, props.setup.encounter.key));
const picked = shallowRef<TypedRange>();
const range = computed(() => rangeAmong(tunables.value, picked.value));
const [step, path, list, isList] = [ref(''), ref(''), ref(''), ref(false)];
const pathsId = useId();

const study = useStudy(
  props,
  (team) => {
    const over = isList.value
      ? `${path.value} at ${list.value}`
      : `${rangeWords(range.value)}${step.value && ` in steps of ${step.value}`}`;
    return `The win rate of ${titleOf(team)} with ${over}. ${props.setup.words}`;
  },
  async (lab, { ruleset, options }, team): Promise<Sweep | null> => {
    const axis = isList.value ? readList(path.value, list.value) : axisOf(range.value, step.value);
    if (!axis) throw new LabError('write a value between each two commas, as in 1, 2, 5.');
    const report = await lab.sweep<string>(ruleset, { ...options, axes: [axis] });
    return report.points.length > 0 ? { ...report, team, isList: 'values' in axis } : null;
  },
);
const { run } = study;

const ratesOf = ({ points, team }: Sweep): Rate[] =>
  points.map(({ values: [value], teams, battles, rounds }) => ({
    rounds: rounds.mean,
    ...teams[team]!,
    name: String(value),
    value: Number(value),
    battles,
  }));

const rates = computed(() => (run.answer ? ratesOf(run.answer.report) : []));

const COLUMNS = ['Value', 'Win rate', '95% interval', 'Health', 'Rounds', 'Battles'];
const rows = computed(() =>
  rates.value.map(({ name, wins, winRate, interval, health, rounds, battles }) => ({
    cells: [
      name,
      percent(winRate),
      between(interval),
      wins > 0 ? percent(health) : '–',
      rounds.toFixed(1),
      formatNumber(battles),
    ],
  })),
);

const curve = computed((): Curve | null => {
  if (!run.answer) return null;
  const { report, question } = run.answer;
  const { setup } = question;
  const [path, last] = [report.paths[0]!, comparable(run)?.report];
  const isAlike = last?.paths[0] === path && last.team === report.team && !last.isList;
  return {
    path,
    colour: colourOf(setup.teams, report.team),
    now: rates.value,
    before: isAlike ? ratesOf(last) : [],
    current: tunablePaths(setup.ruleset, report.encounter).find((one) => one.path === path)?.value,
    expected: expected(setup, report.team, 'winRate'),
  };
});

const summary = computed(() => {
  if (!run.answer) return null;
  const { paths, team } = run.answer.report;
  const [first, last] = [rates.value[0]!, rates.value.at(-1)!];
  return `As ${paths[0]} goes from ${first.name} to ${last.name}, the win rate of ${titleOf(team)} goes from ${percent(first.winRate)} to ${percent(last.winRate)}.`;
});
</script>

<template>
  <StudyForm
    :study="study"
    verb="Sweep"
    purpose="See how the win rate follows one value."
    :conclusion="summary"
  >
    <fieldset v-if="isList">
      <label class="field wide"
        ><span>Path of the value</span
        ><input
          v-model.trim="path"
          :list="pathsId"
          :placeholder="`encounters.${setup.encounter.key}.teams.${setup.teams[0]}.${setup.encounter.teams[0]?.members[0]?.id}.class`"
          required
      /></label>
      <datalist :id="pathsId">
        <option v-for="one in tunables" :key="one.path" :value="one.path"></option>
      </datalist>
      <label class="field wide"
        ><span>Numbers or keys</span><input v-model.trim="list" placeholder="a, b, c" required
      /></label>
    </fieldset>
    <fieldset v-else>
      <RangeFields
        :model-value="range"
        :tunables="tunables"
        @update:model-value="picked = $event"
      />
      <label class="field"><span>Step</span><input v-model.trim="step" placeholder="auto" /></label>
    </fieldset>
    <label class="field">
      <span>Over</span>
      <select v-model="isList">
        <option :value="false">A range</option>
        <option :value="true">A list</option>
      </select>
    </label>
    <template v-if="curve" #answer>
      <ReportWarnings :warnings="run.answer!.report.warnings" />
      <template v-if="run.answer?.report.isList">
        <RateBars label="Values" :colour="curve.colour" :rates="rates" />
        <FigureTable label="Each value" :columns="COLUMNS" :rows="rows" />
      </template>
      <ChartFigure
        v-else
        :summary="summary!"
        :draw="(plots, width) => plots.sweep(width, curve!)"
        :columns="COLUMNS"
        :rows="rows"
        :expected="curve.expected !== null && 'Expected'"
        :last="curve.before.length > 0"
      />
    </template>
  </StudyForm>
</template>
