<script setup lang="ts">
import type { GameEvent } from '@turnwright/game-core';
import { explainDamage } from '@turnwright/protocols';
import { say } from '@turnwright/protocols/internal/wording';

defineProps<{ hit: GameEvent<'damaged'> & { readonly text: string } }>();

function reveal({ target }: Event): void {
  const details = target as HTMLDetailsElement;
  if (details.open) details.scrollIntoView({ block: 'nearest' });
}
</script>

<template>
  <details @toggle="reveal">
    <summary>{{ hit.text }}</summary>
    <ol :aria-label="say('log-steps')">
      <li v-for="(step, index) in explainDamage(hit)" :key="index">{{ step }}</li>
    </ol>
  </details>
</template>

<style scoped>
summary {
  min-height: 1.5rem;
  color: var(--ink);
  list-style-position: outside;
}
summary::marker {
  color: var(--accent);
  font-size: 0.8em;
}
ol {
  margin-block: 0.25rem;
  padding: 0.35rem 0.6rem;
  border-radius: 0.4rem;
  background: var(--sunken);
}
li:last-child {
  margin-top: 0.2rem;
  padding-top: 0.2rem;
  border-top: 1px solid var(--line);
  color: var(--ink);
  font-weight: 700;
}
</style>
