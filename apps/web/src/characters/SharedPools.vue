<script setup lang="ts">
import type { PoolView } from '@turnwright/game-core';
import { formatPool } from '@turnwright/protocols/internal/wording';
import GameIcon from '../ui/GameIcon.vue';

defineProps<{ pools: readonly PoolView[] }>();
</script>

<template>
  <ul class="shared-pools row">
    <li v-for="pool in pools" :key="pool.key" class="tag" :title="pool.description ?? undefined">
      <GameIcon :name="pool.icon" :image="pool.image" fallback="bag" class="accent" /><bdi>{{
        pool.name
      }}</bdi>
      <b>{{ formatPool(pool) }}</b>
    </li>
  </ul>
</template>

<style scoped>
.shared-pools {
  gap: 0.3rem;
}
.tag {
  border-color: var(--team, var(--line-strong));
  font-size: 0.95rem;
}
</style>
