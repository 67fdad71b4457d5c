<script setup lang="ts">
import { nameOfKey, say } from '@turnwright/protocols/internal/wording';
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
  if (left >= 3600)
    return say('clock-hours', {
      hours: Math.floor(left / 3600),
      minutes: Math.floor(left / 60) % 60,
    });
  return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
});
</script>

<template>
  <span
    class="tag"
    :class="{ urgent: clock.isLastChance || seconds <= URGENT_SECONDS }"
    role="timer"
  >
    <GameIcon name="wait" />{{
      say(clock.isLastChance ? 'clock-last-chance' : 'clock-left', {
        team: nameOfKey(clock.team),
        time,
      })
    }}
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
