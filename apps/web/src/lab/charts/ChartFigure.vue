<script setup lang="ts">
import { onBeforeUnmount, onMounted, ref, shallowRef, watchEffect } from 'vue';
import FigureTable from './FigureTable.vue';
import type { Row } from './rows.js';

type Plots = typeof import('./plots/index.js');

/** A chart, a sentence that says what it shows, and its figures as a table. The slot is its legend. */
const { draw } = defineProps<{
  summary: string;
  draw: (plots: Plots, width: number) => Element;
  columns: readonly string[];
  rows: readonly Row[];
}>();

const frame = ref<HTMLElement>();
const width = ref(0);
const sizer = new ResizeObserver(([entry]) => (width.value = Math.floor(entry!.contentRect.width)));
onMounted(() => sizer.observe(frame.value!));
onBeforeUnmount(() => sizer.disconnect());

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
  <figure>
    <div ref="frame" class="chart" role="img" :aria-label="summary"></div>
    <slot />
    <details :open="unfetched">
      <summary class="muted">As a table</summary>
      <FigureTable :label="summary" :columns="columns" :rows="rows" />
    </details>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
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
</style>
