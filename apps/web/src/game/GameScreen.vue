<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import type { HostedGame, Snapshot } from '../host/host.js';
import FightScreen from '../battle/FightScreen.vue';

/** A host's fight or campaign. Give each its own `key`. The slots are `BattleView`'s. */
defineProps<{ game: HostedGame; snapshot: Snapshot }>();

const CampaignScreen = defineAsyncComponent(() => import('../campaign/CampaignScreen.vue'));
</script>

<template>
  <component :is="snapshot.campaign ? CampaignScreen : FightScreen" v-bind="{ game, snapshot }">
    <template v-if="$slots.title" #title><slot name="title" /></template>
    <template #tools><slot name="tools" /></template>
    <template #again><slot name="again" /></template>
  </component>
</template>
