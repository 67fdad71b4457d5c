<script setup lang="ts">
import { between, percent, roundPercent } from '@turnwright/protocols/internal/wording';
import type { FairLevelReport } from '@turnwright/simulation';
import { fairLevelMethod } from '@turnwright/simulation/internal/lab';
import { computed, ref } from 'vue';
import FigureTable from '../charts/FigureTable.vue';
import ReportWarnings from '../results/ReportWarnings.vue';
import StudyForm from './StudyForm.vue';
import { useStudy, type StudyProps } from './use-study.js';

const props = defineProps<StudyProps>();
const target = ref(70);
const isWholeFile = ref(true);
const asksAll = computed(() => isWholeFile.value || props.setup.isCampaign);

const study = useStudy(
  props,
  () => {
    const { subject, rules, options } = props.setup;
    const played = asksAll.value
      ? `all of ${rules.file}`
      : `${subject}, played by ${Object.values(options.bots).join(' and ')}`;
    return `The lowest level that wins ${target.value}%. On ${played}: battles until sure, seed ${options.seed}`;
  },
  async (lab, { rules, options: { encounter, seed, bots } }): Promise<FairLevelReport | null> => {
    const fights = asksAll.value ? {} : { encounters: [encounter], bots };
    const report = await lab.fairLevels(rules.ruleset, {
      ...fights,
      seed,
      winRate: target.value / 100,
    });
    return report.encounters.length > 0 ? report : null;
  },
);
const report = computed(() => study.run.answer?.report);

const conclusion = computed(() => {
  if (!report.value) return null;
  const { encounters, target: rate, maxLevel } = report.value;
  const levels = encounters.flatMap(({ level }) => level ?? []);
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const never = encounters.length - levels.length;
  if (levels.length === 0)
    return `No level up to ${maxLevel} wins ${roundPercent(rate)} of the time.`;
  return `It takes level ${low < high ? `${low} to ${high}` : low} to win ${roundPercent(rate)} of the time.${never > 0 ? ` For ${never} of the fights, no level up to ${maxLevel} does.` : ''}`;
});
const rows = computed(() =>
  report.value!.encounters.map(({ name, level, wins, winRate, interval, health, rounds }) => ({
    cells: [
      name,
      String(level ?? 'none'),
      percent(winRate),
      between(interval),
      wins > 0 ? percent(health) : '–',
      rounds.toFixed(1),
    ],
  })),
);
const warnings = computed(() =>
  report.value!.warnings.map(({ encounter, message }) => ({
    message: `in \`${encounter}\`, ${message}`,
  })),
);
</script>

<template>
  <StudyForm
    :study="study"
    verb="Find levels"
    purpose="See at what level each fight is fair."
    :conclusion="conclusion"
    teamless
  >
    <label class="field">
      <span>Win rate, in %</span>
      <input v-model.number="target" type="number" min="0" max="100" step="any" required />
    </label>
    <label v-if="!setup.isCampaign" class="field">
      <span>For</span>
      <select v-model="isWholeFile">
        <option :value="true">Every fight</option>
        <option :value="false">This fight</option>
      </select>
    </label>
    <template v-if="report" #answer>
      <FigureTable
        label="Fair levels"
        :columns="['Fight', 'Level', 'Win rate', '95% interval', 'Health', 'Rounds']"
        :rows="rows"
      />
      <p class="muted">{{ fairLevelMethod(report) }}</p>
      <ReportWarnings :warnings="warnings" />
    </template>
  </StudyForm>
</template>
