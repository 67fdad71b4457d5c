<script setup lang="ts">
import type { CampaignView, GearView, Trade } from '@turnwright/game-core';
import { formatPrice, say } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import GameIcon from '../ui/GameIcon.vue';
import WareRow from './WareRow.vue';

const { campaign } = defineProps<{ campaign: CampaignView; closed: boolean }>();
const emit = defineEmits<{ trade: [order: Trade]; try: [gear: GearView]; leave: [] }>();

const shelves = computed(() => [
  { type: 'buy', title: say('shop-sells'), wares: campaign.shop!.sells } as const,
  { type: 'sell', title: say('shop-buys'), wares: campaign.shop!.buys } as const,
]);
const money = computed(() => formatPrice([campaign.shop!.money]));
</script>

<template>
  <section v-for="{ type, title, wares } in shelves" :key="type" :aria-label="title">
    <h3 class="eyebrow">{{ title }}</h3>
    <ul v-if="wares.length > 0">
      <WareRow
        v-for="ware in wares"
        :key="ware.key"
        v-bind="{ ware, type, campaign, closed }"
        @trade="emit('trade', { type, ware: ware.key, count: $event })"
        @try="emit('try', ware.gear!)"
      />
    </ul>
    <p v-else class="muted">{{ say('shop-empty') }}</p>
  </section>
  <p class="till row spread">
    <b>{{ money ? say('shop-money', { money }) : say('shop-no-money') }}</b>
    <button class="button primary" :aria-disabled="closed" @click="closed || emit('leave')">
      <GameIcon name="signpost" />{{ say('shop-leave') }}
    </button>
  </p>
</template>

<style scoped>
/* In reach, however long the shelves are. */
.till {
  position: sticky;
  bottom: 0;
  padding-block: 0.5rem;
  border-top: 1px solid var(--line);
  background: var(--panel);
}
</style>
