<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { eventsOfFight } from '@turnwright/session/internal/hosts';
import { computed, watch } from 'vue';
import FightScreen from '../battle/FightScreen.vue';
import ProblemToast from '../ui/ProblemToast.vue';
import { useCommands } from '../moves/use-commands.js';
import { useHost, type HostedGame, type Snapshot } from '../host/host.js';
import { noteMetFights } from '../host/met-fights.js';
import GameIcon from '../ui/GameIcon.vue';
import RoadScreen from './RoadScreen.vue';
import { useFightShown } from './use-fight-shown.js';
import { useNewRules } from './use-new-rules.js';
import { inSetting } from './setting.js';

/** A campaign: its fights on the battle screen, and the road between them. */
const { game, snapshot } = defineProps<{ game: HostedGame; snapshot: Snapshot }>();

const campaign = computed(() => snapshot.campaign!);
const commands = useCommands(game);
const { problem, order } = commands;

const { number, leave } = useFightShown(game.id, () => snapshot);
const misfit = useNewRules(game, commands, () => (number.value ? null : snapshot));
const fight = computed((): Snapshot => ({
  ...snapshot,
  view: inSetting(snapshot.view, campaign.value),
  campaign: null,
  events: eventsOfFight(snapshot.events),
}));
watch(number, () => document.querySelector('main')?.scrollIntoView(), { flush: 'post' });
const host = useHost();
watch(number, () => noteMetFights(host, snapshot), { immediate: true });
// A loss on the road that follows a win is told there, and tried again from there.
const isLostHere = computed(
  () => campaign.value.loss === 'fight' || campaign.value.loss === 'draw',
);
const mayRetry = computed(() => isLostHere.value && !snapshot.watching);
</script>

<template>
  <div>
    <p v-if="misfit" class="notice" role="status">{{ say('road-old-rules') }} {{ misfit }}</p>
    <FightScreen v-if="number" :key="number" :game="game" :snapshot="fight">
      <template v-if="$slots.title" #title><slot name="title" /></template>
      <template #tools><slot name="tools" /></template>
      <template #again>
        <button
          v-if="mayRetry"
          class="button primary"
          @click="order({ type: 'retry' }).then(leave)"
        >
          <GameIcon name="again" />{{ say('common-try-again') }}
        </button>
        <button class="button" :class="{ primary: !mayRetry }" @click="leave">
          <GameIcon name="signpost" />{{
            isLostHere ? say('road-leave-field') : say('common-continue')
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
