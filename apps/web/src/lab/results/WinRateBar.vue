<script setup lang="ts">
import { between, percent, points } from '@turnwright/protocols/internal/wording';
import type { Interval, WinRate } from '@turnwright/simulation';
import { computed } from 'vue';
import ExpectedNote from './ExpectedNote.vue';

const { now, before } = defineProps<{
  name: string;
  now: WinRate & { health: number };
  before: WinRate | null;
  expected: Interval | null;
  expectedHealth: Interval | null;
}>();

const change = computed(() => before && now.winRate - before.winRate);
const span = ([low, high]: Interval): Record<string, string> => ({
  left: `${low * 100}%`,
  width: `${(high - low) * 100}%`,
});
</script>

<template>
  <li class="win-rate">
    <p class="row spread">
      <bdi class="name">{{ name }}</bdi>
      <span v-if="change !== null" class="tag change nowrap">
        <template v-if="points(change) === '0.0'">No change</template>
        <template v-else>{{ points(change) }} points</template>
        <span class="visually-hidden"> since the last run</span>
      </span>
      <b class="rate">{{ percent(now.winRate) }}</b>
    </p>
    <div class="track" aria-hidden="true">
      <i v-if="expected" class="expected" :style="span(expected)"></i>
      <i class="fill" :style="span([0, now.winRate])"></i>
      <i class="interval" :style="span(now.interval)"></i>
      <i v-if="before" class="last" :style="{ left: `${before.winRate * 100}%` }"></i>
    </div>
    <p class="notes row spread">
      <span class="muted"
        >95% interval: {{ between(now.interval)
        }}{{ before ? `. Last run: ${percent(before.winRate)}` : '' }}</span
      >
      <ExpectedNote v-if="expected" :share="now.winRate" :expected="expected" />
    </p>
    <p v-if="now.wins > 0" class="notes row spread">
      <span class="muted">Health left in a win: {{ percent(now.health) }}</span>
      <ExpectedNote v-if="expectedHealth" :share="now.health" :expected="expectedHealth" />
    </p>
  </li>
</template>

<style scoped>
.row {
  gap: 0 0.75rem;
}
.name {
  flex: 1 1 5rem;
  min-width: 0;
  font: 700 1.2rem var(--display);
}
.change {
  font-weight: 700;
}
.rate {
  font-size: 2rem;
  line-height: 1.1;
}
.notes {
  font-size: 0.9rem;
}
.track {
  position: relative;
  height: 0.85rem;
  margin-block: 0.3rem 0.4rem;
  border-radius: 0.25rem;
  background: var(--sunken);
  box-shadow: 0 0 0 1px var(--line);
  forced-color-adjust: none;
}
i {
  position: absolute;
  transition:
    left 0.4s,
    width 0.4s;
}
.fill {
  inset-block: 0;
  border-radius: 0.25rem 0 0 0.25rem;
  background: linear-gradient(#fff3, transparent 60%) var(--team);
}
.expected {
  inset-block: -0.35rem;
  background: color-mix(in srgb, var(--accent) 28%, transparent);
}
.interval {
  inset-block: 0.15rem;
  border-inline: 2px solid var(--ink);
  background: linear-gradient(var(--ink) 0 0) center / 100% 2px no-repeat;
}
.last {
  inset-block: -0.35rem;
  border-left: 2px dashed var(--ink);
}
</style>
