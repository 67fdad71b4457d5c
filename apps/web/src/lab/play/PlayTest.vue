<script setup lang="ts">
import { titleOf } from '@turnwright/game-core/internal/text';
import { computed, onMounted, onScopeDispose, provide, ref } from 'vue';
import AgainButton from '../../game/AgainButton.vue';
import GameScreen from '../../game/GameScreen.vue';
import { explain } from '../../requests/errors.js';
import { HOST } from '../../host/host.js';
import GameIcon from '../../ui/GameIcon.vue';
import { useLoaded } from '../../requests/use-answer.js';
import type { Setup } from '../running/use-setup.js';
import { usePlayTest } from './use-play-test.js';
import { type MediaAddress } from '@turnwright/session/internal/look';
import { look, useLook } from '../../look/look.js';

const { setup, files, attempt } = defineProps<{
  setup: Setup;
  files: readonly MediaAddress[];
  /** With the lab's seed, settles the dice. */
  attempt: number;
}>();
const emit = defineEmits<{ leave: []; again: [] }>();

const { host, open } = usePlayTest(setup, files, () => attempt);
provide(HOST, host);

const team = ref(setup.teams[0]!);
const game = useLoaded(
  () => [team.value, attempt],
  () => open(team.value),
);
useLook(() => game.value?.snapshot.value?.ruleset.look);
onScopeDispose(() => (look.value = null));
const error = computed(() => game.error ?? game.value?.error.value);
const warning = setup.isCampaign ? 'The lab keeps one run of a campaign, so this one goes.' : null;

const heading = ref<HTMLElement>();
onMounted(() => heading.value?.focus());
</script>

<template>
  <div class="stack">
    <div class="row">
      <h1 ref="heading" tabindex="-1">
        <bdi>{{ setup.encounter.name }}</bdi>
      </h1>
      <label v-if="!setup.isCampaign" class="row muted">
        Play as
        <select v-model="team">
          <option v-for="key in setup.teams" :key="key" :value="key">{{ titleOf(key) }}</option>
        </select>
      </label>
      <button class="button" @click="emit('leave')">
        <GameIcon name="flask" />Back to the lab
      </button>
    </div>
    <p v-if="error" class="notice error row" role="alert">
      {{ explain(error) }}
      <button class="button small" @click="emit('again')">Restart</button>
    </p>
    <GameScreen
      v-if="game.value?.snapshot.value"
      :key="game.value.id"
      :game="game.value"
      :snapshot="game.value.snapshot.value"
    >
      <template #title>
        <p v-if="game.value.snapshot.value.hasOldRules" class="notice">
          This run is still under earlier rules. It takes your draft between fights, and
          <b>Restart</b> does at once.
        </p>
        <p v-else class="muted">Your draft's rules, played in this browser.</p>
      </template>
      <template #tools>
        <AgainButton class="quiet small" :warning="warning" @again="emit('again')"
          >Restart</AgainButton
        >
      </template>
      <template #again>
        <AgainButton
          :class="{ primary: !game.value.snapshot.value.campaign?.canRetry }"
          :warning="warning"
          @again="emit('again')"
          >{{ setup.isCampaign ? 'Start anew' : 'Rematch' }}</AgainButton
        >
      </template>
    </GameScreen>
  </div>
</template>

<style scoped>
.stack {
  gap: 0.3rem;
}
h1 {
  flex: 1 1 16rem;
}
select {
  color: var(--ink);
}
</style>
