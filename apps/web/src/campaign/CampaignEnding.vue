<script setup lang="ts">
import type { CampaignView } from '@turnwright/game-core';
import { describeLoss, formatNumber, say } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import GameIcon from '../ui/GameIcon.vue';

/** The slot is for buttons. */
const { campaign } = defineProps<{ campaign: CampaignView }>();

const loss = computed(() => campaign.canRetry && campaign.loss && describeLoss(campaign.loss));
const won = computed(() => campaign.stage === 'won');
const figures = computed(() => ({
  'road-fights-won': campaign.fightsWon,
  'road-highest-level': Math.max(...campaign.party.map(({ level }) => level)),
  'road-retries': campaign.retries,
}));
</script>

<template>
  <div class="ending centred" :class="{ bad: !won }">
    <h3>
      <GameIcon :name="won ? 'crown' : 'skull'" />
      {{ say(won ? 'verdict-victory' : 'verdict-defeat') }}
    </h3>
    <dl>
      <div v-for="(figure, name) in figures" :key="name">
        <dt class="eyebrow">{{ say(name) }}</dt>
        <dd>{{ formatNumber(figure) }}</dd>
      </div>
    </dl>
    <p v-if="loss" class="muted">{{ loss.why }}. {{ loss.retry }}</p>
    <div class="row"><slot /></div>
  </div>
</template>

<style scoped>
.ending {
  gap: 0.8rem;
  padding-block: 0.5rem;
}
.ending:not(.bad) h3 {
  color: var(--accent);
}
h3 {
  font-size: 2.4rem;
}
dl {
  display: flex;
  gap: clamp(0.8rem, 5vw, 3rem);
}
dl div {
  display: flex;
  flex-direction: column-reverse;
  justify-content: start;
}
dd {
  color: var(--ink);
  font: 700 2rem/1.1 var(--display);
}
</style>
