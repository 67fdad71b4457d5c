<script setup lang="ts">
import type { StatView } from '@turnwright/game-core';
import { formatSigned, formatStat, say, shownStats } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';

/** With `before`, each stat that differs from it shows by how much. */
const {
  stats,
  before = [],
  rolled = [],
} = defineProps<{
  stats: readonly StatView[];
  before?: readonly StatView[];
  /** The keys of those whose value is only one roll of many. */
  rolled?: readonly string[];
}>();

const shown = computed(() => shownStats(stats));
const changeOf = ({ key, value }: StatView): number =>
  value - (before.find((old) => old.key === key)?.value ?? value);
</script>

<template>
  <dl v-if="shown.length > 0" class="stats">
    <div v-for="stat in shown" :key="stat.key" class="wrap spread">
      <dt :title="stat.description ?? stat.name">{{ stat.name }}</dt>
      <dd
        v-if="rolled.includes(stat.key)"
        :title="say('hero-stat-rolled-about', { value: formatStat(stat) })"
      >
        {{ say('hero-stat-rolled') }}
      </dd>
      <dd v-else>
        <small v-if="changeOf(stat) !== 0" :class="changeOf(stat) > 0 ? 'good' : 'bad'">
          {{ formatSigned(changeOf(stat), (value) => formatStat({ ...stat, value })) }}
        </small>
        {{ formatStat(stat) }}
      </dd>
    </div>
  </dl>
</template>

<style scoped>
.stats {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(6.5rem, 1fr));
  gap: 0 1rem;
  font-size: 0.9rem;
}
div {
  align-content: start;
  gap: 0 0.4rem;
  border-bottom: 1px dotted var(--line);
}
dt {
  min-width: 0;
  color: var(--ink-soft);
}
small {
  margin-right: 0.2em;
}
dd {
  margin-left: auto;
  font-weight: 700;
  white-space: nowrap;
}
</style>
