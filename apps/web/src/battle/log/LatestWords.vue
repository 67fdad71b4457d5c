<script setup lang="ts">
import { computed } from 'vue';
import type { BattleEvent } from '../../host/types.js';

/** What was said since the player last moved. A bubble is soon gone, and on a phone the log is off the screen. */
const { events, isOurMove, opening } = defineProps<{
  events: readonly BattleEvent[];
  isOurMove: (event: BattleEvent) => boolean;
  /** Shown with them until the first move. */
  opening: string | null;
}>();

const lines = computed(() => {
  const last = events.findLastIndex(isOurMove);
  const said = events.slice(last + 1).flatMap(({ type, text }) => (type === 'said' ? text : []));
  return last < 0 && opening ? [opening, ...said] : said;
});
</script>

<template>
  <div v-if="lines.length > 0" class="latest-words" aria-hidden="true">
    <p v-for="(line, place) in lines" :key="place" class="flavour breakable">{{ line }}</p>
  </div>
</template>

<style scoped>
.latest-words {
  margin-bottom: 0.8rem;
  padding-left: 0.6rem;
  border-left: 3px solid var(--accent);
  line-height: 1.2;
}
</style>
