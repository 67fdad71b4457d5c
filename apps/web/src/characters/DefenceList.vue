<script setup lang="ts">
import type { CharacterView } from '@turnwright/game-core';
import { computed } from 'vue';
import { formatNumber } from '../ui/format.js';

const { character } = defineProps<{
  character: Pick<CharacterView, 'immunities' | 'resistances'>;
}>();

const lines = computed(() => [
  ...(character.immunities ?? []).map(({ name }) => `Immune: ${name}`),
  ...(character.resistances ?? []).map(
    ({ name, takes }) => `${name} damage ${takes === null ? 'varies' : `×${formatNumber(takes)}`}`,
  ),
]);
</script>

<template>
  <ul v-if="lines.length > 0" class="row" aria-label="Immunities and resistances">
    <li v-for="line in lines" :key="line" class="tag">{{ line }}</li>
  </ul>
</template>

<style scoped>
.row {
  gap: 0.25rem;
}
</style>
