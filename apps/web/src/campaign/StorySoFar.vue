<script setup lang="ts">
import type { EventType } from '@turnwright/game-core';
import { narrate, say } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import type { BattleEvent } from '../host/types.js';

/** For a player who comes back after a week. */
const { events } = defineProps<{ events: readonly BattleEvent[] }>();

const TOLD: readonly EventType[] = ['story', 'optionChosen', 'fightStarted', 'turnedBack'];
const lines = computed(() => events.filter(({ type }) => TOLD.includes(type)));
</script>

<template>
  <details v-if="lines.some(({ type }) => type !== 'story')" class="journal panel">
    <summary class="eyebrow">{{ say('road-story') }}</summary>
    <p v-for="(line, index) in lines" :key="index" :class="{ flavour: line.type !== 'story' }">
      {{ line.type === 'story' ? narrate(line) : line.text }}
    </p>
  </details>
</template>

<style scoped>
.journal {
  padding-block: 0.7rem;
}
p {
  max-width: 42rem;
  margin-top: 0.5rem;
  white-space: pre-line;
}
</style>
