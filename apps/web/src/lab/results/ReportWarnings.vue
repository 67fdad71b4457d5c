<script setup lang="ts">
import type { SimulationReport } from '@turnwright/simulation';
import { capitalise } from '../../ui/format.js';
import GameIcon from '../../ui/GameIcon.vue';

defineProps<{ warnings: SimulationReport['warnings'] }>();
</script>

<template>
  <ul v-if="warnings.length > 0" class="notice" aria-label="Warnings about these figures">
    <li v-for="{ message } in warnings" :key="message">
      <GameIcon name="warning" /> {{ capitalise(message) }}.
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.3rem;
  font-size: 0.95rem;
  overflow-wrap: anywhere;
}
</style>
