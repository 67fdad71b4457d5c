<script setup lang="ts">
import type { ConditionView } from '@turnwright/game-core';
import { formatNumber, say } from '@turnwright/protocols/internal/wording';
import GameIcon from '../ui/GameIcon.vue';

defineProps<{ conditions: readonly ConditionView[] }>();
</script>

<template>
  <ul v-if="conditions.length > 0" class="conditions wrap" :aria-label="say('hero-conditions')">
    <li
      v-for="{ key, name, icon, image, description, stacks, turns, source } in conditions"
      :key="`${key} ${source}`"
      class="tag"
      :title="description ? `${name}: ${description}` : name"
    >
      <GameIcon :name="icon" :image="image" fallback="sparkles" />
      <span class="label">{{ name }}</span><span v-if="stacks > 1"
        >×{{ formatNumber(stacks) }}</span
      >
      <template v-if="turns !== null">
        <b aria-hidden="true">{{ formatNumber(turns) }}</b>
        <span class="visually-hidden">{{ say('turns-left', { turns }) }}</span>
      </template>
    </li>
  </ul>
</template>

<style scoped>
.conditions {
  gap: 0.2rem;
}
b {
  padding-left: 0.35em;
  border-left: 1px solid var(--line-strong);
  color: var(--accent);
}
</style>
