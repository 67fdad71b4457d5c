<script setup lang="ts">
import type { CampaignView, GearView, Trade } from '@turnwright/game-core';
import { formatPrice } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import GameIcon from '../ui/GameIcon.vue';
import WareRow from './WareRow.vue';

const { campaign } = defineProps<{ campaign: CampaignView; closed: boolean }>();
const emit = defineEmits<{ trade: [order: Trade]; try: [gear: GearView]; leave: [] }>();

const shelves = computed(() => [
  { type: 'buy', verb: 'Buy', title: 'For sale', wares: campaign.shop!.sells } as const,
  { type: 'sell', verb: 'Sell', title: 'The shop would buy', wares: campaign.shop!.buys } as const,
]);
</script>

<template>
  <section v-for="{ type, verb, title, wares } in shelves" :key="type" :aria-label="title">
    <h3 class="eyebrow">{{ title }}</h3>
    <ul v-if="wares.length > 0">
      <WareRow
        v-for="ware in wares"
        :key="ware.key"
        v-bind="{ ware, verb, campaign, closed }"
        @trade="emit('trade', { type, ware: ware.key, count: $event })"
        @try="emit('try', ware.gear!)"
      />
    </ul>
    <p v-else class="muted">Nothing.</p>
  </section>
  <p class="till row spread">
    <b>{{ formatPrice([campaign.shop!.money]) || 'Nothing' }} to spend</b>
    <button class="button primary" :aria-disabled="closed" @click="closed || emit('leave')">
      <GameIcon name="signpost" />Leave the shop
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
