<script setup lang="ts">
import type { ActionView, CharacterView } from '@turnwright/game-core';
import {
  cooldownOf,
  costsOf,
  say,
  timingOf,
  whyClosed,
} from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import GameIcon from '../ui/GameIcon.vue';

const { action, user } = defineProps<{
  action: ActionView;
  chosen: boolean;
  shortcut: number | null;
  user: CharacterView;
}>();

const terms = computed(() => [
  ...costsOf(action, user),
  ...timingOf(action),
  ...cooldownOf(action),
]);
</script>

<template>
  <!-- One that is unavailable can still be chosen, to read why. -->
  <button
    class="action button"
    :class="{ closed: action.refusal }"
    :title="whyClosed(action) ?? action.description ?? undefined"
    :aria-pressed="chosen"
    :aria-keyshortcuts="shortcut?.toString()"
  >
    <GameIcon
      :name="action.refusal ? 'lock' : action.icon"
      :image="action.refusal ? null : action.image"
      fallback="sparkles"
    />
    <span>
      {{ action.name }}
      <small v-for="term in terms" :key="term">{{ term }}</small>
      <span v-if="action.refusal" class="visually-hidden">{{
        say('move-unavailable', { why: whyClosed(action)! })
      }}</span>
    </span>
    <kbd v-if="shortcut" aria-hidden="true">{{ shortcut }}</kbd>
  </button>
</template>

<style scoped>
.action {
  position: relative;
  justify-content: start;
  min-height: 3rem;
  padding: 0.25rem 0.9rem 0.25rem 0.55rem;
  font-size: 1rem;
  line-height: 1.05;
  text-align: left;
}
.icon {
  color: var(--accent);
  font-size: 1.6rem;
}
small {
  display: block;
  color: var(--ink-soft);
  font-size: 0.82rem;
  font-weight: 400;
}
kbd {
  position: absolute;
  top: 0.2rem;
  right: 0.3rem;
  color: var(--ink-soft);
  font: 0.72rem/1 var(--text);
}
.closed .icon {
  color: var(--line-strong);
}
</style>
