<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { computed, watch } from 'vue';
import { RouterLink } from 'vue-router';
import { hasCode, explain } from '../requests/errors.js';
import ErrorPage from '../host/ErrorPage.vue';
import { useHost } from '../host/host.js';
import { titleOfSnapshot } from '../host/listing.js';
import { setTitle } from '../browser/title.js';
import { isStorageFailing } from '../storage/local.js';
import StorageNotice from '../storage/StorageNotice.vue';
import GameIcon from '../ui/GameIcon.vue';
import LoadingNote from '../ui/LoadingNote.vue';
import NoticePage from '../ui/NoticePage.vue';
import ToastNote from '../ui/ToastNote.vue';
import AgainButton from './AgainButton.vue';
import DownloadSave from './DownloadSave.vue';
import GameScreen from './GameScreen.vue';
import { useNewGame } from './use-new-game.js';
import { useLook } from '../look/look.js';

const { id } = defineProps<{ id: string }>();

const { openGame, links, saves } = useHost();
const game = openGame(id);
const { snapshot, error, inviteRefused, refresh } = game;
useLook(() => snapshot.value?.ruleset.look);
const unknown = computed(() => hasCode(error.value, 'UNKNOWN_GAME'));
watch(snapshot, (now) => now && setTitle(() => titleOfSnapshot(now)), { immediate: true });

/** The encounter that follows one that was won against the computer. */
const next = computed(() => {
  if (!snapshot.value || snapshot.value.campaign) return undefined;
  const { view, ruleset, teams, versus } = snapshot.value;
  const won = !versus && teams.includes(view.outcome?.winner ?? '');
  const index = ruleset.encounters.findIndex(({ key }) => key === view.encounter?.key);
  return won && index >= 0 ? ruleset.encounters[index + 1] : undefined;
});
const { start, retry, error: rematchError } = useNewGame();
</script>

<template>
  <NoticePage v-if="unknown" icon="signpost" :title="say('game-unknown')">
    <p v-if="saves">
      {{ say('game-unknown-here') }}
    </p>
    <p v-else>
      {{ say('game-unknown-on-server') }}
    </p>
    <template #actions>
      <RouterLink class="button primary" to="/">{{ say('common-choose-fight') }}</RouterLink>
    </template>
  </NoticePage>
  <ErrorPage v-else-if="rematchError" :error="rematchError" @retry="retry">
    <button class="button" @click="rematchError = null">{{ say('game-back') }}</button>
  </ErrorPage>
  <div v-else-if="snapshot" class="stack">
    <StorageNotice
      v-if="links && !snapshot.watching"
      what="your seats"
      :failing="isStorageFailing"
      brief
    >
      {{ say('storage-watch-game') }}
    </StorageNotice>
    <p v-if="inviteRefused" class="notice" role="alert">
      {{ say('game-invite-refused') }}
    </p>
    <p
      v-if="
        snapshot.hasEmptySeat &&
        snapshot.invites.length === 0 &&
        !snapshot.watching &&
        !snapshot.view.outcome
      "
      class="notice"
      role="status"
    >
      {{ say('game-empty-seat') }}
    </p>
    <GameScreen :game="game" :snapshot="snapshot">
      <template #tools>
        <span v-if="snapshot.hasOldRules" class="tag">{{ say('game-old-rules') }}</span>
        <DownloadSave
          v-if="saves"
          class="small"
          :game="{ id, title: titleOfSnapshot(snapshot) }"
          :saves="saves"
          >{{ say('game-download') }}</DownloadSave
        >
      </template>
      <template #again>
        <RouterLink
          v-if="next"
          class="button primary"
          :to="`/party/${encodeURIComponent(snapshot.ruleset.key)}/${next.key}?from=${snapshot.view.encounter?.key}`"
          >{{ say('game-next', next) }}</RouterLink
        >
        <AgainButton
          v-if="snapshot.campaign ? !snapshot.watching : snapshot.teams.length > 0"
          :class="{ primary: !next && !snapshot.campaign?.canRetry }"
          :warning="snapshot.campaign && say('game-anew-warning')"
          @again="start(game.rematch)"
          >{{
            snapshot.isRematchOffered
              ? say('game-join-rematch')
              : snapshot.campaign
                ? say('game-anew')
                : say('game-rematch')
          }}</AgainButton
        >
        <RouterLink v-else class="button primary" to="/">{{ say('game-start-own') }}</RouterLink>
      </template>
    </GameScreen>
    <ToastNote v-if="error" role="alert">
      <GameIcon name="unplugged" />
      <span
        >{{ hasCode(error, 'UNREACHABLE') ? say('game-connection-lost') : explain(error) }}
        {{ say(snapshot?.clock ? 'game-reconnecting-timed' : 'game-reconnecting') }}</span
      ></ToastNote
    >
  </div>
  <ErrorPage v-else-if="error" :error="error" @retry="refresh" />
  <LoadingNote v-else>{{ say('game-loading') }}</LoadingNote>
</template>
