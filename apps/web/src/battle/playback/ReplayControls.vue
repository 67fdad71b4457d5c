<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import GameIcon from '../../ui/GameIcon.vue';
import { durationOf } from './durations.js';
import type { BattleEvent } from '../../host/types.js';
import { openingLength, type Playback } from './use-playback.js';

const { playback, events } = defineProps<{ playback: Playback; events: readonly BattleEvent[] }>();

/** Where the replay can stand: at the start, after each thing worth seeing, and at the end. */
const stops = computed(() => {
  const start = openingLength(events);
  const moments = events.flatMap((event, index) =>
    index >= start && durationOf(event) > 0 ? [index + 1] : [],
  );
  return [...new Set([start, ...moments, events.length])];
});
const step = computed({
  get: () => stops.value.findLastIndex((count) => count <= playback.shown.value),
  set: (to) => playback.seek(stops.value[Math.min(Math.max(to, 0), stops.value.length - 1)]!),
});
const last = computed(() => stops.value.length - 1);

function toggle(): void {
  if (playback.running.value) return playback.pause();
  if (step.value === last.value) step.value = 0;
  playback.run();
}
</script>

<template>
  <div class="stack">
    <div class="row spread">
      <h2>
        {{ say('replay-title') }}
        <small class="muted">{{ say('replay-step-of', { step, last }) }}</small>
      </h2>
      <button class="button small" @click="playback.settle()">{{ say('replay-back') }}</button>
    </div>
    <div class="row">
      <button
        class="button"
        :aria-label="say('replay-previous')"
        :aria-disabled="step === 0"
        @click="step -= 1"
      >
        <GameIcon name="previous" />
      </button>
      <button
        class="button primary"
        :aria-label="playback.running.value ? say('replay-pause') : say('replay-play')"
        @click="toggle"
      >
        <GameIcon :name="playback.running.value ? 'pause' : 'play'" />
      </button>
      <button
        class="button"
        :aria-label="say('replay-next')"
        :aria-disabled="step === last"
        data-first
        @click="step += 1"
      >
        <GameIcon name="next" />
      </button>
      <input
        v-model.number="step"
        type="range"
        min="0"
        :max="last"
        :aria-label="say('replay-step')"
      />
    </div>
    <p class="flavour">{{ step === 0 ? say('replay-start') : playback.current.value?.text }}</p>
  </div>
</template>

<style scoped>
small {
  font: 1rem var(--text);
}
input {
  flex: 1 1 10rem;
  min-height: 2rem;
}
.flavour {
  font-size: 1.2rem;
}
</style>
