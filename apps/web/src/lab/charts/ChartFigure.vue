<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core';
import { ref, shallowRef, watchEffect } from 'vue';
import FigureTable from './FigureTable.vue';
import type { Row } from './rows.js';

type Plots = typeof import('./plots/index.js');

/** A chart, a sentence that says what it shows, and its figures as a table. */
const { draw } = defineProps<{
  summary: string;
  draw: (plots: Plots, width: number) => Element;
  columns: readonly string[];
  rows: readonly Row[];
  /** The legend's words for the marks of an interval and of what is expected. */
  interval?: string | false;
  expected?: string | false;
  /** Whether it marks the last run. */
  last?: boolean;
}>();

const frame = ref<HTMLElement>();
const width = ref(0);
useResizeObserver(frame, ([entry]) => (width.value = Math.floor(entry!.contentRect.width)));

const plots = shallowRef<Plots>();
const unfetched = ref(false);
import('./plots/index.js').then(
  (loaded) => (plots.value = loaded),
  () => (unfetched.value = true),
);

watchEffect(() => {
  if (!plots.value || width.value === 0) return;
  const chart = draw(plots.value, width.value);
  // Its hundreds of marks would bury the summary and the table.
  chart.setAttribute('aria-hidden', 'true');
  frame.value?.replaceChildren(chart);
});
</script>

<template>
  <figure class="stack">
    <div ref="frame" class="chart" role="img" :aria-label="summary"></div>
    <p v-if="interval || expected || last" class="legend row muted" aria-hidden="true">
      <span v-if="interval"><i class="interval"></i>{{ interval }}</span>
      <span v-if="expected"><i class="expected"></i>{{ expected }}</span>
      <span v-if="last"><i class="last"></i>Last run</span>
    </p>
    <details :open="unfetched">
      <summary class="muted">As a table</summary>
      <FigureTable :label="summary" :columns="columns" :rows="rows" />
    </details>
  </figure>
</template>

<style scoped>
figure {
  gap: 0.2rem;
}
.chart {
  color: var(--ink-soft);
}
.chart :deep(svg) {
  --plot-background: var(--raised);
  overflow: visible;
}
.chart :deep([aria-label='tip']) {
  color: var(--ink);
}
summary {
  width: fit-content;
  font-size: 0.9rem;
}
.legend {
  gap: 0 1rem;
  font-size: 0.85rem;
}
i {
  display: inline-block;
  width: 1.1rem;
  margin-right: 0.35rem;
  vertical-align: middle;
}
.interval {
  border-top: 2px solid var(--ink);
}
.expected {
  height: 0.7rem;
  background: color-mix(in srgb, var(--accent) 28%, transparent);
}
.last {
  border-top: 2px dashed var(--ink);
}
</style>
