<script setup lang="ts">
import { between, percent } from '@turnwright/protocols/internal/wording';
import type { WinRate } from '@turnwright/simulation';

/** Win rates of things that have names and no scale between them, such as parties. */
defineProps<{ label: string; colour: string; rates: readonly (WinRate & { name: string })[] }>();
</script>

<template>
  <ol class="stack snug" :aria-label="label">
    <li v-for="({ name, winRate, interval }, i) in rates" :key="i" class="wrap spread breakable">
      <bdi>{{ name }}</bdi>
      <span
        ><b>{{ percent(winRate) }}</b> <small class="muted">{{ between(interval) }}</small></span
      >
      <i :style="{ '--share': `${winRate * 100}%`, '--team': colour }"></i>
    </li>
  </ol>
</template>

<style scoped>
li {
  gap: 0.1rem 0.75rem;
}
i {
  flex-basis: 100%;
  height: 0.5rem;
  border-radius: 0.25rem;
  background: linear-gradient(to right, var(--team) var(--share), var(--sunken) 0);
  box-shadow: 0 0 0 1px var(--line);
}
</style>
