<script setup lang="ts">
import { describeRuleset } from '@turnwright/game-core';
import { titleOf } from '@turnwright/game-core/internal/text';
import { onMounted, ref, shallowRef, watch } from 'vue';
import BattleView from '../../battle/BattleView.vue';
import GameIcon from '../../ui/GameIcon.vue';
import type { Setup } from '../running/use-setup.js';
import { startLocalGame, type LocalGame } from './local-game.js';

const { setup, attempt } = defineProps<{
  setup: Setup;
  /** With the lab's seed, settles the dice. */
  attempt: number;
}>();
const emit = defineEmits<{ leave: []; again: [] }>();

const catalogue = describeRuleset(setup.ruleset);
const team = ref(setup.teams[0]!);
const begin = (): LocalGame =>
  startLocalGame(setup, team.value, `${setup.options.seed}-play-${attempt}`);
const game = shallowRef(begin());
watch([team, () => attempt], () => (game.value = begin()));

const heading = ref<HTMLElement>();
onMounted(() => heading.value?.focus());
</script>

<template>
  <div class="stack">
    <div class="row">
      <h1 ref="heading" tabindex="-1">
        <bdi>{{ setup.encounter.name }}</bdi>
      </h1>
      <label class="row muted">
        Play as
        <select v-model="team">
          <option v-for="key in setup.teams" :key="key" :value="key">{{ titleOf(key) }}</option>
        </select>
      </label>
      <button class="button" @click="emit('leave')">
        <GameIcon name="flask" />Back to the lab
      </button>
    </div>
    <p v-if="game.trouble" class="notice error" role="alert">
      The rules stopped the game. {{ game.trouble }}
    </p>
    <BattleView
      v-if="game.view"
      :key="`${attempt} ${team}`"
      :view="game.view"
      :events="game.events"
      :catalogue="catalogue"
      :teams="[team]"
      :odds="game.odds"
      :send="game.send"
    >
      <template #title><p class="muted">Your draft's rules, played in this browser.</p></template>
      <template #tools>
        <button class="button quiet small" @click="emit('again')">
          <GameIcon name="again" />Restart
        </button>
      </template>
      <template #again>
        <button class="button primary" @click="emit('again')">
          <GameIcon name="again" />Rematch
        </button>
      </template>
    </BattleView>
  </div>
</template>

<style scoped>
.stack {
  gap: 0.3rem;
}
h1 {
  flex: 1 1 16rem;
  outline: none;
}
select {
  color: var(--ink);
}
</style>
