<script setup lang="ts">
import type { CharacterView } from '@turnwright/game-core';
import { describeOdds } from '@turnwright/session';
import { computed } from 'vue';
import CharacterPortrait from '../ui/CharacterPortrait.vue';
import { formatNumber } from '../ui/format.js';
import type { Odds } from './types.js';

const { odds = undefined } = defineProps<{ character: CharacterView; odds?: Odds }>();

const forecast = computed(() => odds && describeOdds(odds));
</script>

<template>
  <span class="target-line">
    <CharacterPortrait :character="character" />
    <bdi>{{ character.name }}</bdi>
    <template v-if="forecast">
      <span
        ><b>{{ forecast.hit }}</b> to hit</span
      >
      <template v-if="forecast.damage">
        <span
          ><b>{{ forecast.damage }}</b> damage</span
        >
        <span :class="{ lethal: odds?.defeatChance }"
          ><b>{{ forecast.defeat }}</b> to defeat</span
        >
      </template>
    </template>
    <span v-else
      ><b>{{ formatNumber(character.health) }}/{{ formatNumber(character.maxHealth) }}</b>
      health</span
    >
  </span>
</template>

<style scoped>
.target-line {
  --size: 1.9rem;
  display: flex;
  flex: 1;
  align-items: center;
  gap: 0.55rem;
  min-width: 0;
  line-height: 1;
}
bdi {
  flex: 1;
  font-weight: 700;
  text-align: left;
  overflow-wrap: anywhere;
}
.target-line > span:not(.portrait) {
  display: grid;
  min-width: 2.9rem;
  color: var(--ink-soft);
  font-size: 0.76rem;
  font-weight: 400;
  text-align: center;
  white-space: nowrap;
}
b {
  color: var(--ink);
  font-size: 1.02rem;
}
.lethal b {
  color: var(--accent);
}
</style>
