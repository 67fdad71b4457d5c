<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { query } from '../api/client.js';
import TroublePage from '../api/TroublePage.vue';
import { useLoaded } from '../api/use-loaded.js';
import { againstComputer, useNewGame } from '../game/use-new-game.js';
import { HomeDocument } from '../generated/graphql.js';
import GameIcon from '../ui/GameIcon.vue';
import LoadingNote from '../ui/LoadingNote.vue';
import RulesetShelf from './RulesetShelf.vue';
import SavedGames from './SavedGames.vue';
import WelcomeScene from './WelcomeScene.vue';

const {
  data,
  error: loadError,
  reload,
} = useLoaded(
  () => ({}),
  (none) => query(HomeDocument, none),
);
const { start, retry, error } = useNewGame();

/** The classic rule sets have the Arena. A designer's own rules are what they came for, so they lead. */
const shelves = computed(() =>
  (data.value?.rulesets ?? [])
    .filter(
      ({ protocol, encounters, hasTurns }) =>
        protocol === null || hasTurns || encounters.length > 0,
    )
    .sort((a, b) => Number(a.key === 'adventure') - Number(b.key === 'adventure')),
);
const first = computed(() =>
  shelves.value
    .flatMap((ruleset) => ruleset.encounters.map((encounter) => ({ ruleset, encounter })))
    .at(0),
);
</script>

<template>
  <TroublePage v-if="loadError" :error="loadError" @retry="reload" />
  <TroublePage v-else-if="error" :error="error" @retry="retry">
    <button class="button" @click="error = null">Back</button>
  </TroublePage>
  <div v-else-if="data" class="home stack">
    <WelcomeScene>
      <template v-if="first">
        <button
          class="button primary large"
          @click="start(againstComputer(first.ruleset, first.encounter))"
        >
          <GameIcon name="battle" />Start a fight
        </button>
        <RouterLink
          class="button large"
          :to="`/party/${encodeURIComponent(first.ruleset.key)}?against=friend`"
          >Play a friend</RouterLink
        >
      </template>
    </WelcomeScene>
    <SavedGames />
    <RulesetShelf
      v-for="ruleset in shelves"
      :key="ruleset.key"
      :ruleset="ruleset"
      @start="start(againstComputer(ruleset, $event))"
    />
  </div>
  <LoadingNote v-else>Lighting the candles…</LoadingNote>
</template>

<style scoped>
.home {
  gap: 2.2rem;
}
</style>
