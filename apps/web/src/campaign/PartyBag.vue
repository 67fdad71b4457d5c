<script setup lang="ts">
import type { GearView, ItemView } from '@turnwright/game-core';
import { formatNumber, say } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import GameIcon from '../ui/GameIcon.vue';

const { bag } = defineProps<{ bag: readonly GearView[]; items: readonly ItemView[] }>();
const emit = defineEmits<{ pick: [piece: GearView]; use: [item: ItemView] }>();

const piles = computed(() =>
  [...new Map(bag.map((piece) => [piece.key, piece])).values()].map((piece) => ({
    piece,
    count: bag.filter(({ key }) => key === piece.key).length,
  })),
);
</script>

<template>
  <section class="bag panel row" aria-labelledby="bag-title">
    <h2 id="bag-title" class="eyebrow"><GameIcon name="bag" /> {{ say('the-bag') }}</h2>
    <button v-for="item in items" :key="item.key" class="button small" @click="emit('use', item)">
      <GameIcon :name="item.icon" :image="item.image" fallback="bag" class="accent" /><bdi>{{
        say('so-many', item)
      }}</bdi>
    </button>
    <button
      v-for="{ piece, count } in piles"
      :key="piece.key"
      class="button small"
      aria-haspopup="dialog"
      @click="emit('pick', piece)"
    >
      <GameIcon :name="piece.icon" :image="piece.image" fallback="bag" class="accent" /><bdi>{{
        piece.name
      }}</bdi
      >{{ count > 1 ? ` ×${formatNumber(count)}` : '' }}
    </button>
    <span v-if="bag.length > 0" class="muted">{{ say('gear-unworn') }}</span>
    <span v-else-if="items.length === 0" class="muted">{{ say('gear-bag-empty') }}</span>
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
