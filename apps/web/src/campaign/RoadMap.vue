<script setup lang="ts">
import type { RoadStop } from '@turnwright/game-core';
import { say } from '@turnwright/protocols/internal/wording';
import { useResizeObserver } from '@vueuse/core';
import { ref, watch } from 'vue';
import GameIcon from '../ui/GameIcon.vue';

const { road } = defineProps<{ road: readonly RoadStop[]; lost: boolean }>();

const ICONS = { fight: 'battle', choice: 'signpost', shop: 'coins' };
const STATUSES = {
  passed: 'road-passed',
  current: 'road-current',
  ahead: 'road-ahead',
  possible: 'road-possible',
} as const;

const strip = ref<HTMLElement>();
function centre(): void {
  const here = strip.value?.querySelector<HTMLElement>('.current, li:last-child');
  if (here && strip.value)
    strip.value.scrollLeft = here.offsetLeft + (here.offsetWidth - strip.value.clientWidth) / 2;
}
useResizeObserver(strip, centre);
watch(() => road, centre, { flush: 'post' });
</script>

<template>
  <ol ref="strip" class="road-map" :aria-label="say('road-map')" tabindex="0">
    <li
      v-for="({ kind, name, icon, status }, index) in road"
      :key="index"
      :class="[kind, status, { lost }]"
      :aria-current="status === 'current' ? 'step' : undefined"
      :title="name"
    >
      <span class="marker">
        <GameIcon :name="lost && status === 'current' ? 'skull' : icon" :fallback="ICONS[kind]" />
      </span>
      <span class="visually-hidden">{{ say(STATUSES[status]) }}:</span>
      <bdi>{{ status === 'possible' ? say('road-uncertain', { name }) : name }}</bdi>
    </li>
  </ol>
</template>

<style scoped>
.road-map {
  position: relative;
  display: flex;
  overflow-x: auto;
  padding-block: 0.35rem 0.2rem;
  scrollbar-width: thin;
}
li {
  position: relative;
  display: grid;
  flex: 1 0 5.2rem;
  align-content: start;
  justify-items: center;
  gap: 0.25rem;
  color: var(--ink-soft);
  font-size: 0.8rem;
  line-height: 1.05;
  text-align: center;
}
li + li::before {
  content: '';
  position: absolute;
  top: 1.1rem;
  right: calc(50% + 1.3rem);
  width: calc(100% - 2.6rem);
  border-top: 2px dotted var(--line-strong);
}
.passed + li::before {
  border-top: 2px solid var(--accent);
}
.marker {
  display: grid;
  place-items: center;
  width: 2.3rem;
  height: 2.3rem;
  border: 2px solid var(--line-strong);
  border-radius: 50%;
  background: var(--sunken);
  font-size: 1.35rem;
}
:is(.choice, .shop) .marker {
  border-radius: 0.5rem;
  scale: 0.85;
}
.possible .marker {
  border-style: dashed;
}
.passed .marker {
  border-color: var(--accent);
  background: var(--accent-soft);
  color: var(--accent);
}
.current {
  color: var(--ink);
  font-weight: 700;
}
.current .marker {
  border-color: var(--accent);
  background: var(--accent);
  box-shadow: 0 0 0 3px var(--accent-soft);
  color: var(--on-accent);
  scale: 1.05;
}
.current.lost .marker {
  border-color: var(--danger);
  background: var(--danger);
}
bdi {
  display: -webkit-box;
  overflow: hidden;
  padding: 0 0.15rem 0.1rem;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
