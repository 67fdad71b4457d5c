<script setup lang="ts">
import type { CharacterChanges } from '@turnwright/game-core';
import { capitalise, formatStat, say } from '@turnwright/protocols/internal/wording';
import GameIcon from '../ui/GameIcon.vue';

/** What a level or a piece of gear does to someone. */
defineProps<{ changes: CharacterChanges }>();
</script>

<template>
  <div class="changes">
    <p class="stats wrap">
      <span v-for="{ key, name, show, before, after } in changes.stats" :key="key">
        <span class="muted">{{ name }} {{ formatStat({ value: before, show }) }}</span>
        {{ ' '
        }}<b :class="after > before ? 'good' : 'bad'"
          ><span aria-hidden="true">{{ after > before ? '▲' : '▼' }}</span
          ><span class="visually-hidden">{{ say('hero-stat-becomes') }}</span>
          {{ formatStat({ value: after, show }) }}</b
        >
      </span>
    </p>
    <p v-for="{ key, name, icon, image, description } in changes.actionsGained" :key="key">
      <b class="good"
        ><GameIcon :name="icon" :image="image" fallback="sparkles" />
        {{ capitalise(say('actions-gained', { names: name })) }}.</b
      >
      {{ description }}
    </p>
    <p v-for="{ key, name } in changes.actionsLost" :key="key" class="bad">
      {{ capitalise(say('actions-lost', { names: name })) }}.
    </p>
  </div>
</template>

<style scoped>
.changes {
  display: grid;
  gap: 0.15rem;
  font-size: 0.9rem;
  line-height: 1.2;
}
.stats {
  gap: 0 0.8rem;
}
[aria-hidden] {
  font-size: 0.65em;
  vertical-align: 0.12em;
}
</style>
