<script setup lang="ts">
import { formatNumber } from '@turnwright/protocols/internal/wording';
import RunFailure from './RunFailure.vue';
import type { Run } from './use-run.js';

/** One line, of one height, for a run. The slot says what it found, and `start` names its button. */
defineProps<{ run: Run<unknown>; start: string; primary?: boolean; closed?: boolean }>();
const emit = defineEmits<{ start: [] }>();
</script>

<template>
  <div class="run line" :data-status="run.status">
    <div v-if="run.status === 'running'" class="working line">
      <progress :value="run.done" :max="run.total || 1" aria-label="Battles played"></progress>
      <span class="muted">{{ formatNumber(run.done) }} of {{ formatNumber(run.total) }}</span>
    </div>
    <p class="muted" :class="{ 'visually-hidden': run.status === 'running' }" role="status">
      <b v-if="run.status === 'cancelled'"
        >{{ run.answer ? 'Cancelled.' : 'Cancelled before there was a result.' }}{{ ' ' }}</b
      >
      <slot v-if="run.status !== 'running' && run.status !== 'failed'" />
    </p>
    <!-- One button for both, so that the keyboard keeps its place. -->
    <button
      type="button"
      class="button"
      :class="primary ? { primary: run.status !== 'running' } : 'small'"
      :disabled="closed && run.status !== 'running'"
      @click="run.status === 'running' ? run.cancel() : emit('start')"
    >
      {{ run.status === 'running' ? 'Cancel' : start }}
    </button>
  </div>
  <RunFailure v-if="run.failure" v-bind="run.failure" @dismiss="run.dismiss" />
</template>

<style scoped>
.run,
.working {
  gap: 0.75rem;
}
.working,
.run p {
  flex: 1;
  min-width: 0;
  font-size: 0.95rem;
}
.button {
  flex: none;
  min-width: 6.2rem;
}
progress {
  flex: 1;
  min-width: 2rem;
  height: 0.55rem;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 1rem;
  background: var(--sunken);
  appearance: none;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: var(--accent);
}
progress::-moz-progress-bar {
  background: var(--accent);
}
</style>
