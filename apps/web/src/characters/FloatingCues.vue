<script setup lang="ts">
import type { EventType } from '@turnwright/game-core';
import { briefly } from '@turnwright/protocols/internal/wording';
import { shallowRef, watch } from 'vue';
import type { BattleEvent } from '../host/types.js';

const { character, event } = defineProps<{ character: string; event: BattleEvent | null }>();

const TONES: Partial<Record<EventType, string>> = {
  healthPaid: 'harm',
  healed: 'heal',
  revived: 'heal',
  manaChanged: 'mana',
  poolChanged: 'pool',
};

function toneOf(cue: BattleEvent): string {
  if (cue.type === 'damaged' && cue.amount > 0) return cue.critical ? 'critical' : 'harm';
  return TONES[cue.type] ?? 'note';
}

// A cue goes on rising while the next events play, so the last few are kept.
const cues = shallowRef<{ id: number; text: string; event: BattleEvent }[]>([]);
let made = 0;
watch(
  () => event,
  () => {
    const text = event && 'character' in event && event.character === character && briefly(event);
    if (text) cues.value = [...cues.value.slice(-2), { text, event, id: made++ }];
  },
);
</script>

<template>
  <span
    v-for="cue in cues"
    :key="cue.id"
    class="cue"
    :class="[toneOf(cue.event), { now: cue.event === event }]"
    aria-hidden="true"
    >{{ cue.text }}</span
  >
</template>

<style scoped>
.cue {
  position: absolute;
  z-index: 3;
  top: 0;
  left: 50%;
  translate: -50% -40%;
  color: #fff3da;
  font: 700 1.3rem/1 var(--display);
  white-space: nowrap;
  -webkit-text-stroke: 5px #160d08;
  paint-order: stroke;
  opacity: 0;
  pointer-events: none;
  animation: rise calc(1.15s * var(--pace, 1)) ease-out;
}
.harm,
.heal {
  font-size: 2.1rem;
}
.harm {
  color: #ff9a82;
}
.critical {
  color: #ffd557;
  font-size: 2.9rem;
}
.heal {
  color: #aef090;
}
.mana {
  color: #9cc9ff;
}
.pool {
  color: #f3c57c;
}
@keyframes rise {
  from {
    translate: -50% 30%;
    scale: 0.4;
  }
  12% {
    scale: 1.25;
    opacity: 1;
  }
  25%,
  65% {
    scale: 1;
    opacity: 1;
  }
  to {
    translate: -50% -190%;
  }
}
@media (prefers-reduced-motion: reduce) {
  .now {
    opacity: 1;
  }
}
</style>
