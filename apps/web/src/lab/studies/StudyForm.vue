<script setup lang="ts">
import { titleOf } from '@turnwright/game-core/internal/text';
import { ref } from 'vue';
import RunProgress from '../running/RunProgress.vue';
import type { Study } from './use-study.js';

/** A study's fields (the slot), its team, and the button that starts it. */
const { study } = defineProps<{
  study: Study<unknown>;
  verb: string;
  note: string;
  /** The report is what changed the rules, so it is not out of date. */
  applied?: boolean;
}>();
const { run, team, teams, isBroken, isStale, pickTeam, start } = study;
const form = ref<HTMLFormElement>();
</script>

<template>
  <form ref="form" class="stack" @submit.prevent="start">
    <div class="fields">
      <slot />
      <label v-if="teams.length > 1" class="field team">
        <span>Team</span>
        <select :value="team" @change="pickTeam(($event.target as HTMLSelectElement).value)">
          <option v-for="key in teams" :key="key" :value="key">{{ titleOf(key) }}</option>
        </select>
      </label>
    </div>
    <RunProgress :run="run" :start="verb" primary :closed="isBroken" @start="form?.requestSubmit()">
      <template v-if="isBroken">Mend the errors in the file first.</template>
      <template v-else-if="isStale && !applied"
        >The rules or the settings have changed since this was run.</template
      >
      <template v-else>{{ note }}</template>
    </RunProgress>
    <!-- Lets Enter in a field start it. -->
    <button hidden></button>
  </form>
</template>

<style scoped>
.fields {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;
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
