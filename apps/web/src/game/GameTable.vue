<script setup lang="ts">
import type { GameView } from '@turnwright/game-core';
import { computed, ref, watchEffect } from 'vue';
import { RouterLink } from 'vue-router';
import TroublePage from '../api/TroublePage.vue';
import BattleView from '../battle/BattleView.vue';
import { ignoreRepeat } from '../battle/clicks.js';
import { verdictOf } from '../battle/summary.js';
import { setTitle } from '../shell/router.js';
import ConfirmDialog from '../ui/ConfirmDialog.vue';
import { capitalise } from '../ui/format.js';
import GameIcon from '../ui/GameIcon.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import CopyLink from './CopyLink.vue';
import InvitePanel from './InvitePanel.vue';
import { rematchOf } from './rematch.js';
import { savedGame, saveGame } from './saved-games.js';
import { linkTo } from './seating.js';
import { useCommands } from './use-commands.js';
import type { Snapshot } from './use-live-game.js';
import { useNewGame } from './use-new-game.js';

const { id, snapshot, refresh } = defineProps<{
  id: string;
  snapshot: Snapshot;
  refresh: () => Promise<void>;
}>();

const game = computed(() => snapshot.game);
// The same shape, but that the schema leaves refusal codes open for later releases.
const view = computed(() => game.value as GameView);
const ruleset = computed(() => snapshot.terms.ruleset);
const title = computed(() => game.value.encounter?.name ?? 'Skirmish');
const teams = computed(() =>
  game.value.access.teams.filter((team) => !game.value.bots.includes(team)),
);
const role = computed(() => {
  if (game.value.access.role === 'SPECTATOR') return 'Watching';
  return game.value.versus ? `You play ${teams.value.map(capitalise).join(' and ')}` : null;
});
/** Where one person moves several sides, the side to act is the one that gives up. */
const conceding = computed(() => {
  const toAct = game.value.characters.find((one) => one.id === game.value.turn)?.team;
  return teams.value.find((team) => team === toAct) ?? teams.value[0];
});
const invites = computed(() =>
  (savedGame(id)?.invites ?? []).filter(({ team }) =>
    game.value.seats.some((seat) => seat.team === team && !seat.claimed),
  ),
);
const next = computed(() => {
  const { encounters } = ruleset.value;
  const won = !game.value.versus && teams.value.includes(game.value.outcome?.winner ?? '');
  const index = encounters.findIndex(({ key }) => key === game.value.encounter?.key);
  return won && index >= 0 ? encounters[index + 1] : undefined;
});

const { problem, send, undo, concede, odds } = useCommands(id, () => game.value.version, refresh);
const { start, retry, error } = useNewGame();
const dialog = ref<'concede' | 'share' | null>(null);

watchEffect(() => {
  const { encounter, round, versus, outcome, access } = game.value;
  setTitle(title.value);
  if (access.role === 'SPECTATOR') return;
  const result = outcome && verdictOf(outcome, teams.value).title;
  saveGame({ id, title: title.value, icon: encounter?.icon, round, versus, result });
});
</script>

<template>
  <TroublePage v-if="error" :error="error" @retry="retry">
    <button class="button" @click="error = null">Back to the game</button>
  </TroublePage>
  <div v-else class="stack">
    <InvitePanel v-if="invites.length > 0 && !game.outcome" :id="id" :invites="invites" />
    <p v-if="game.fault" class="notice error" role="alert">
      The computer cannot go on: the rules fail at <code>{{ game.fault.path }}</code>:
      {{ game.fault.message }}. You can still undo or concede.
    </p>
    <BattleView
      :view="view"
      :events="snapshot.events"
      :catalogue="ruleset"
      :teams="teams"
      :odds="odds"
      :send="send"
    >
      <template #title>
        <div class="row">
          <h1>{{ title }}</h1>
          <span v-if="role" class="tag">{{ role }}</span>
        </div>
      </template>
      <template #tools>
        <button
          v-if="game.access.canReferee"
          class="button quiet small"
          :aria-disabled="game.undoDepth === 0"
          @click.capture="ignoreRepeat"
          @click="game.undoDepth > 0 && undo()"
        >
          <GameIcon name="undo" />Undo
        </button>
        <button
          v-if="conceding && !game.outcome"
          class="button quiet small"
          @click="dialog = 'concede'"
        >
          <GameIcon name="flag" />Concede
        </button>
        <button class="button quiet small" @click="dialog = 'share'">
          <GameIcon name="link" />Share
        </button>
      </template>
      <template #again>
        <RouterLink
          v-if="next"
          class="button primary"
          :to="`/party/${encodeURIComponent(ruleset.key)}/${next.key}`"
          >Next: {{ next.name }}</RouterLink
        >
        <button
          v-if="teams.length > 0"
          class="button"
          :class="{ primary: !next }"
          @click="start(rematchOf(snapshot), teams[0])"
        >
          <GameIcon name="again" />Rematch
        </button>
        <RouterLink v-else class="button primary" to="/">Start your own fight</RouterLink>
      </template>
    </BattleView>
    <p v-if="problem" class="notice error toast" role="alert">
      {{ problem }} <button class="button small" @click="problem = null">Dismiss</button>
    </p>
    <ConfirmDialog
      v-if="dialog === 'concede' && conceding"
      question="Concede this fight?"
      yes="Concede"
      @confirm="concede(conceding)"
      @close="dialog = null"
    >
      {{ capitalise(conceding) }} will give up the field.
    </ConfirmDialog>
    <ModalDialog v-if="dialog === 'share'" label="Share this game" @close="dialog = null">
      <form method="dialog" class="panel stack">
        <h2>Share this game</h2>
        <p class="muted">Whoever has this link can watch, and cannot make a move.</p>
        <CopyLink label="Link to watch" :link="linkTo(id)" />
        <button class="button">Close</button>
      </form>
    </ModalDialog>
  </div>
</template>

<style scoped>
h1 {
  font-size: clamp(1.3rem, 4vw, 1.6rem);
}
</style>
