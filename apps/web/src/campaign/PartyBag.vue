<script setup lang="ts">
import type { GearView } from '@turnwright/game-core';
import { computed } from 'vue';
import GameIcon from '../ui/GameIcon.vue';

const { bag } = defineProps<{ bag: readonly GearView[] }>();
const emit = defineEmits<{ pick: [piece: GearView] }>();

const piles = computed(() =>
  [...new Map(bag.map((piece) => [piece.key, piece])).values()].map((piece) => ({
    piece,
    count: bag.filter(({ key }) => key === piece.key).length,
  })),
);
</script>

<template>
  <section class="bag panel row" aria-labelledby="bag-title">
    <h2 id="bag-title" class="eyebrow"><GameIcon name="bag" /> The bag</h2>
    <button
      v-for="{ piece, count } in piles"
      :key="piece.key"
      class="button small"
      aria-haspopup="dialog"
      @click="emit('pick', piece)"
    >
      <GameIcon :name="piece.icon" fallback="bag" class="accent" /><bdi>{{ piece.name }}</bdi
      >{{ count > 1 ? ` ×${count}` : '' }}
    </button>
    <span class="muted">{{
      bag.length > 0 ? 'Gear does nothing until it is worn.' : 'Empty.'
    }}</span>
  </section>
</template>

<style scoped>
.bag {
  padding-block: 0.6rem;
}
span {
  font-size: 0.92rem;
}
</style>
