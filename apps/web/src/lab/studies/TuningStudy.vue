<script setup lang="ts">
import { titleOf } from '@turnwright/game-core/internal/text';
import { capitalise } from '@turnwright/protocols/internal/wording';
import { tunablePaths, withValues } from '@turnwright/simulation';
import { tuningConclusion } from '@turnwright/simulation/internal/lab';
import { computed, ref, shallowRef } from 'vue';
import GameIcon from '../../ui/GameIcon.vue';
import MessageText from '../../ui/MessageText.vue';
import ReportWarnings from '../results/ReportWarnings.vue';
import type { Values } from '../workspace/rules.js';
import RangeFields from './RangeFields.vue';
import { axisOf, rangeAmong, rangeWords, suggestedRange, type TypedRange } from './ranges.js';
import StudyForm from './StudyForm.vue';
import TuningFigures from './TuningFigures.vue';
import { useStudy, type StudyProps } from './use-study.js';

const props = defineProps<StudyProps>();
const emit = defineEmits<{ write: [values: Values] }>();

const isWholeFile = ref(false);
const target = ref<number | ''>('');

const tunables = computed(() => {
  const { ruleset, info, encounter } = props.setup;
  const subjects = isWholeFile.value ? [...info.campaigns, ...info.encounters] : [encounter];
  const all = subjects.flatMap(({ key }) => tunablePaths(ruleset, key));
  return [...new Map(all.map((one) => [one.path, one])).values()];
});
const picked = shallowRef<readonly TypedRange[]>([]);
const ranges = computed(() => {
  const kept = picked.value.filter((range) => rangeAmong(tunables.value, range) === range);
  return kept.length > 0 ? kept : [rangeAmong(tunables.value)];
});
const unused = computed(() =>
  tunables.value.find(({ path }) => ranges.value.every((range) => range.path !== path)),
);

/** Kept apart from `ranges`, so that typing an end does not load the rules again. */
const paths = computed(() => ranges.value.map(({ path }) => path).join('\n'));
/** Why a value could not be written, found out before the search. */
const obstacle = computed(() => {
  const moved = tunables.value
    .filter(({ path }) => paths.value.split('\n').includes(path))
    .map(({ path, value }) => ({ path, value: value + 1 }));
  const result = props.setup.rules.withValues(moved);
  // That the rules refuse this very value says nothing of the one to be found.
  return result.ok || result.code === 'VALUE_REFUSED' ? null : result.reason;
});

function words(team: string): string {
  const numbers = ranges.value.map(rangeWords).join(', and ');
  if (isWholeFile.value) return `Every expectation, with ${numbers}. ${props.setup.fileWords}`;
  const aim = target.value === '' ? 'What is expected' : `A win rate of ${target.value}%`;
  return `${aim} for ${titleOf(team)}, with ${numbers}. ${props.setup.words}`;
}

const study = useStudy(props, words, async (lab, { ruleset, options }, team) => {
  const vary = ranges.value.map((range) => axisOf(range));
  const winRate = target.value === '' ? undefined : target.value / 100;
  const { battles, seed } = options;
  const aim = isWholeFile.value ? { battles, seed } : { ...options, team, winRate };
  const found = await lab.tune(ruleset, { ...aim, vary });
  const conclusion = tuningConclusion(found, vary).join(' ');
  const values = Object.fromEntries(found.values.map(({ path, value }) => [path, value]));
  return { found, conclusion, definition: JSON.stringify(withValues(ruleset, values).definition) };
});
const { run, change } = study;

const found = computed(() => run.answer?.report.found);
const isWritten = computed(
  () => !props.broken && run.answer?.report.definition === props.setup.definition,
);
/** Values that were found for other rules would not give here what they gave there. */
const canWrite = computed(
  () =>
    !props.broken &&
    !isWritten.value &&
    run.answer?.question.setup.rules.file === props.setup.rules.file &&
    run.answer.question.setup.definition === props.setup.definition,
);
const label = computed(() => {
  if (found.value?.stopped) return 'So far';
  return found.value?.reached && found.value.obstacle !== 'JUMP' ? 'Found' : 'Nearest';
});
</script>

<template>
  <StudyForm
    :study="study"
    verb="Tune"
    purpose="Find values that give the figures you want. Write an end as 1.0 to try fractions."
    :conclusion="run.answer?.report.conclusion ?? null"
    :teamless="isWholeFile"
    :applied="isWritten"
  >
    <fieldset v-for="(range, i) in ranges" :key="i" :aria-label="`Number ${i + 1}`">
      <RangeFields
        :model-value="range"
        :tunables="tunables"
        @update:model-value="picked = ranges.with(i, $event)"
      />
      <button
        v-if="ranges.length > 1"
        type="button"
        class="button quiet"
        :aria-label="`Leave ${range.path} as it is`"
        @click="picked = ranges.toSpliced(i, 1)"
      >
        <GameIcon name="cross" />
      </button>
    </fieldset>
    <fieldset>
      <p v-if="obstacle" class="notice">
        <MessageText :text="`${capitalise(obstacle)}. A tuning can still find its value.`" />
      </p>
      <button
        type="button"
        class="button quiet small"
        :disabled="!unused"
        @click="picked = [...ranges, suggestedRange(unused)]"
      >
        Vary another number
      </button>
    </fieldset>
    <label class="field aim">
      <span>Aim at</span>
      <select v-model="isWholeFile">
        <option :value="false">This {{ setup.isCampaign ? 'campaign' : 'fight' }}</option>
        <option :value="true">Every expectation in the file</option>
      </select>
    </label>
    <label v-if="!isWholeFile" class="field aim"
      ><span>Target %</span
      ><input v-model="target" type="number" step="any" min="0" max="100" placeholder="as expected"
    /></label>
    <template v-if="found" #answer>
      <div v-if="!(found.stopped && found.probes.length > 0)" class="found notice row">
        <ul>
          <li v-for="{ path, value } in found.values" :key="path">
            {{ label }}: <code>{{ path }}</code> = <b>{{ value }}</b>
          </li>
        </ul>
        <button
          v-if="!found.stopped && !(obstacle && !change)"
          class="button small"
          :aria-disabled="!canWrite"
          @click="canWrite && emit('write', found.values)"
        >
          <GameIcon :name="isWritten ? 'check' : 'scroll'" />{{
            isWritten
              ? 'In the file'
              : `Write ${found.values.length > 1 ? 'them' : 'it'} into the file`
          }}
        </button>
      </div>
      <ReportWarnings :warnings="found.warnings" />
      <TuningFigures
        :found="found"
        :summary="run.answer!.report.conclusion"
        :teams="run.answer!.question.setup.teams"
      />
    </template>
  </StudyForm>
</template>

<style scoped>
.notice {
  justify-content: space-between;
  overflow-wrap: anywhere;
}
.field.aim {
  flex-basis: 7rem;
}
b {
  font-size: 1.4rem;
}
</style>
