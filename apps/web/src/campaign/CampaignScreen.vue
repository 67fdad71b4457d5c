<script setup lang="ts">
import { eventsOfFight } from '@turnwright/session';
import { computed, ref, watch } from 'vue';
import FightScreen from '../game/FightScreen.vue';
import ProblemToast from '../game/ProblemToast.vue';
import { useCommands } from '../game/use-commands.js';
import type { HostedGame, Snapshot } from '../host/host.js';
import GameIcon from '../ui/GameIcon.vue';
import RoadScreen from './RoadScreen.vue';

/** A campaign: its fights on the battle screen, and the road between them. */
const { game, snapshot } = defineProps<{ game: HostedGame; snapshot: Snapshot }>();

const campaign = computed(() => snapshot.campaign!);
const commands = useCommands(game);
const { problem, order } = commands;

// The engine moves on as a fight ends. The player first sees it out, and leaves when ready.
const fightsBegun = computed(
  () => snapshot.events.filter(({ type }) => type === 'fightStarted').length,
);
const fightsLeft = ref(fightsBegun.value - Number(campaign.value.stage === 'fight'));
const fight = computed((): Snapshot | null =>
  fightsBegun.value > fightsLeft.value || campaign.value.stage === 'fight'
    ? { ...snapshot, campaign: null, events: eventsOfFight(snapshot.events) }
    : null,
);
watch([fightsBegun, fightsLeft], () => document.querySelector('main')?.scrollIntoView(), {
  flush: 'post',
});
const mayRetry = computed(() => campaign.value.canRetry && !snapshot.watching);
</script>

<template>
  <div>
    <FightScreen v-if="fight" :key="fightsBegun" :game="game" :snapshot="fight">
      <template v-if="$slots.title" #title><slot name="title" /></template>
      <template #tools><slot name="tools" /></template>
      <template #again>
        <button v-if="mayRetry" class="button primary" @click="order({ type: 'retry' })">
          <GameIcon name="again" />Try again
        </button>
        <button class="button" :class="{ primary: !mayRetry }" @click="fightsLeft = fightsBegun">
          <GameIcon name="signpost" />{{
            campaign.stage === 'lost' ? 'Leave the field' : 'Continue'
          }}
        </button>
      </template>
    </FightScreen>
    <RoadScreen v-else v-bind="{ game, snapshot, campaign, commands }">
      <template v-if="$slots.title" #title><slot name="title" /></template>
      <template #tools><slot name="tools" /></template>
      <template #again><slot name="again" /></template>
    </RoadScreen>
    <ProblemToast v-model="problem" />
  </div>
</template>
