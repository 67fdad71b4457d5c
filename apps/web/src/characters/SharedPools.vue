<script setup lang="ts">
import type { PoolView } from '@turnwright/game-core';
import { formatNumber } from '../ui/format.js';
import GameIcon from '../ui/GameIcon.vue';

defineProps<{ pools: readonly PoolView[] }>();

/** A maximum past this, such as a purse's, is a formality. */
const WORTH_TELLING = 99;
</script>

<template>
  <ul class="shared-pools row">
    <li
      v-for="{ key, name, description, icon, value, max } in pools"
      :key="key"
      class="tag"
      :title="description ?? undefined"
    >
      <GameIcon :name="icon" fallback="bag" /><bdi>{{ name }}</bdi>
      <b
        >{{ formatNumber(value)
        }}<small v-if="max < WORTH_TELLING" class="muted">/{{ formatNumber(max) }}</small></b
      >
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
.icon {
  color: var(--accent);
}
small {
  font-weight: 400;
}
</style>
