<script setup lang="ts">
import { titleOf } from '@turnwright/game-core/internal/text';
import { useIntervalFn } from '@vueuse/core';
import { computed, ref } from 'vue';
import type { RunningClock } from '../../host/host.js';
import GameIcon from '../../ui/GameIcon.vue';

const { clock } = defineProps<{ clock: RunningClock }>();

const URGENT_SECONDS = 10;

const now = ref(Date.now());
useIntervalFn(() => (now.value = Date.now()), 250);
const seconds = computed(() => Math.max(0, Math.round((clock.endsAt - now.value) / 1000)));
const time = computed(() => {
  const left = seconds.value;
  if (left >= 3600) return `${Math.floor(left / 3600)} h ${Math.floor(left / 60) % 60} min`;
  return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
});
</script>

<template>
  <span
    class="tag"
    :class="{ urgent: clock.isLastChance || seconds <= URGENT_SECONDS }"
    role="timer"
  >
    <GameIcon name="wait" />{{ titleOf(clock.team) }}: {{ time
    }}{{ clock.isLastChance ? ' to move, or concede' : '' }}
  </span>
</template>

<style scoped>
.tag {
  font-size: 1rem;
}
.urgent {
  border-color: var(--danger);
  color: var(--danger);
  font-weight: bold;
}
</style>
