<script setup lang="ts">
import type { CampaignView, WareView } from '@turnwright/game-core';
import {
  countsOf,
  describeWearers,
  formatPrice,
  say,
  whyClosed,
} from '@turnwright/protocols/internal/wording';
import { computed, ref, watch } from 'vue';
import GameIcon from '../ui/GameIcon.vue';

const { ware, campaign, closed } = defineProps<{
  ware: WareView;
  type: 'buy' | 'sell';
  campaign: CampaignView;
  closed: boolean;
}>();
const emit = defineEmits<{ trade: [count: number]; try: [] }>();

const WORDS = {
  buy: { named: 'shop-buy', priced: 'shop-buy-for', free: 'shop-buy-free' },
  sell: { named: 'shop-sell', priced: 'shop-sell-for', free: 'shop-sell-free' },
} as const;

const count = ref(1);
watch(
  () => ware.most,
  () => (count.value = 1),
);
// The price on the button is then always one that can be paid.
watch(count, (typed) => (count.value = typed > ware.most ? Math.max(1, ware.most) : typed));
const isClosed = computed(() => closed || ware.refusal !== null);
const price = computed(() =>
  formatPrice([{ name: campaign.shop!.money.name, amount: ware.price * (count.value || 1) }]),
);
</script>

<template>
  <li>
    <form
      class="ware row"
      :aria-label="say(WORDS[type].named, ware)"
      @submit.prevent="isClosed || emit('trade', count)"
    >
      <GameIcon
        :name="ware.icon"
        :image="ware.image"
        fallback="bag"
        :class="ware.refusal ? 'muted' : 'accent'"
      />
      <div class="words">
        <p class="row tight">
          <b class="breakable"
            ><bdi>{{ ware.name }}</bdi></b
          >
          <span v-for="figure in countsOf(ware)" :key="figure" class="tag">{{ figure }}</span>
        </p>
        <small class="muted"
          >{{ ware.description }} {{ describeWearers(ware, campaign.party) }}</small
        >
        <small v-if="ware.refusal" class="muted"
          ><GameIcon name="lock" /> <b>{{ whyClosed(ware) }}</b></small
        >
      </div>
      <div class="deal row tight to-end">
        <button
          v-if="ware.wearers?.length"
          type="button"
          class="button quiet small"
          aria-haspopup="dialog"
          :aria-label="say('gear-try-named', ware)"
          @click="emit('try')"
        >
          {{ say('gear-try') }}
        </button>
        <input
          v-if="ware.most > 1 && !closed"
          v-model="count"
          type="number"
          required
          min="1"
          :max="ware.most"
          :aria-label="say('shop-how-many', ware)"
        />
        <button class="button small nowrap" :aria-disabled="isClosed">
          {{ price ? say(WORDS[type].priced, { price }) : say(WORDS[type].free) }}
        </button>
      </div>
    </form>
  </li>
</template>

<style scoped>
.ware {
  gap: 0.2rem 0.6rem;
  padding-block: 0.4rem;
  border-top: 1px solid var(--line);
}
.ware > .icon {
  font-size: 1.8rem;
}
.words {
  display: grid;
  flex: 999 1 12rem;
  line-height: 1.15;
}
.deal {
  flex: 1 0 auto;
}
input {
  width: 3.8rem;
  min-height: 2rem;
}
</style>
