<script setup lang="ts">
import { titleOf } from '@turnwright/game-core/internal/text';
import { ref } from 'vue';
import AnswerFrame from '../running/AnswerFrame.vue';
import RunProgress from '../running/RunProgress.vue';
import type { Study } from './use-study.js';

/** A study's fields (the slot), its team, the button that starts it, and its `answer` (a slot). */
const { study } = defineProps<{
  study: Study<unknown>;
  verb: string;
  /** What the study is for, until it has a `conclusion`. */
  purpose: string;
  conclusion: string | null;
  teamless?: boolean;
  /** The answer is all that has changed the rules, so it is not out of date. */
  applied?: boolean;
}>();
const { run, team, teams, isBroken, change, start } = study;
const form = ref<HTMLFormElement>();
</script>

<template>
  <div class="stack study">
    <form ref="form" class="fields" @submit.prevent="start">
      <slot />
      <label v-if="teams.length > 1 && !teamless" class="field team">
        <span>Team</span>
        <select v-model="team">
          <option v-for="key in teams" :key="key" :value="key">{{ titleOf(key) }}</option>
        </select>
      </label>
      <!-- Lets Enter in a field start it. -->
      <button hidden></button>
    </form>
    <RunProgress :run="run" :start="verb" primary :closed="isBroken" @start="form?.requestSubmit()">
      <template v-if="isBroken">Mend the errors in the file first.</template>
      <template v-else-if="!conclusion">{{ purpose }}</template>
      <span v-else class="visually-hidden">{{ conclusion }}</span>
    </RunProgress>
    <AnswerFrame
      v-if="run.answer"
      :answer="run.answer"
      :change="applied && change === 'rules' ? null : change"
    >
      <p class="conclusion breakable">{{ conclusion }}</p>
      <slot name="answer" />
    </AnswerFrame>
  </div>
</template>

<style scoped>
.fields,
.fields :deep(fieldset) {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 0.5rem;
}
.fields :deep(fieldset) {
  flex: 1 1 100%;
  min-width: 0;
  padding: 0;
  border: 0;
}
.fields :deep(.field) {
  flex: 1 1 4rem;
}
.fields :deep(.wide) {
  flex: 4 1 15.5rem;
}
.fields .team {
  flex: 0 1 6.2rem;
}
</style>
