<script setup lang="ts">
import type { CharacterView } from '@turnwright/game-core';
import { describeDefences } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';

const { character } = defineProps<{
  character: Pick<CharacterView, 'immunities' | 'resistances'>;
}>();

const lines = computed(() => describeDefences(character));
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
