<script setup lang="ts">
import { formatNumber, say } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import GameIcon from '../ui/GameIcon.vue';

const {
  kind,
  value,
  max,
  name = undefined,
} = defineProps<{
  kind: 'health' | 'mana' | 'pool' | 'experience';
  value: number;
  max: number;
  /** Written in place of an icon, for a bar that no icon would explain. */
  name?: string;
}>();

const LABELS = {
  health: 'hero-health',
  mana: 'hero-mana',
  pool: 'hero-pool',
  experience: 'hero-experience',
} as const;

const share = computed(() => (max > 0 ? Math.min(1, Math.max(0, value / max)) : 0));
</script>

<template>
  <div
    class="vital line"
    :class="[kind, { low: kind === 'health' && share <= 0.3 }]"
    :style="{ '--share': share }"
    role="meter"
    :aria-label="name ?? say(LABELS[kind])"
    aria-valuemin="0"
    :aria-valuemax="max"
    :aria-valuenow="value"
    :aria-valuetext="say('hero-out-of', { value, max })"
  >
    <bdi v-if="name" class="label">{{ name }}</bdi>
    <GameIcon v-else :name="kind" />
    <span class="track"></span>
    <span class="figures"
      >{{ formatNumber(value) }}<small>/{{ formatNumber(max) }}</small></span
    >
  </div>
</template>

<style scoped>
.vital {
  --fill: var(--health);
  gap: 0.3rem;
  font-size: 0.875rem;
  line-height: 1.2;
}
.mana {
  --fill: var(--mana);
}
.pool {
  --fill: var(--accent);
}
.experience {
  --fill: var(--team-2);
}
.label {
  max-width: max(45%, 4.5em);
  color: var(--ink-soft);
  font-size: 0.85em;
  line-height: 1;
}
.low {
  --fill: var(--danger);
}
.icon {
  color: var(--fill);
  font-size: 0.8em;
}
.track {
  position: relative;
  flex: 1;
  min-width: 1.5rem;
  height: 0.55rem;
  overflow: hidden;
  border-radius: 1rem;
  background: var(--sunken);
  box-shadow: 0 0 0 1px var(--line);
}
/* What was just lost lingers as a pale trail behind the bar. */
.track::before,
.track::after {
  content: '';
  position: absolute;
  inset: 0;
  scale: var(--share) 1;
  transform-origin: left;
}
.track::before {
  background: var(--ink-soft);
  transition: scale 0.6s 0.35s;
}
.track::after {
  background: linear-gradient(#fff4, transparent 60%) var(--fill);
  transition: scale 0.2s;
  forced-color-adjust: none;
}
.figures {
  min-width: 3.5em;
  white-space: nowrap;
  font-weight: 700;
  text-align: right;
}
small {
  color: var(--ink-soft);
  font-size: 0.9em;
  font-weight: 400;
}
</style>
