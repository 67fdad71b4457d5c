<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { hasCode, messageOf } from '../api/client.js';
import TroublePage from '../api/TroublePage.vue';
import GameIcon from '../ui/GameIcon.vue';
import LoadingNote from '../ui/LoadingNote.vue';
import NoticePage from '../ui/NoticePage.vue';
import GameTable from './GameTable.vue';
import { useLiveGame } from './use-live-game.js';

const { id } = defineProps<{ id: string }>();

const { snapshot, error, inviteRefused, refresh } = useLiveGame(id);
const unknown = computed(() => hasCode(error.value, 'UNKNOWN_GAME'));
</script>

<template>
  <NoticePage v-if="unknown" icon="signpost" title="No such game">
    <p>
      This server has no game at this address. The link may be cut short, the game may have been
      deleted, or the server may be using another database.
    </p>
    <template #actions>
      <RouterLink class="button primary" to="/">Choose a fight</RouterLink>
    </template>
  </NoticePage>
  <div v-else-if="snapshot" class="stack">
    <p v-if="inviteRefused" class="notice" role="alert">
      That invitation has been used, or is not for this game. You can watch from here.
    </p>
    <GameTable :id="id" :snapshot="snapshot" :refresh="refresh" />
    <p v-if="error" class="notice toast" role="alert">
      <GameIcon name="unplugged" />
      <span
        >{{
          hasCode(error, 'UNREACHABLE') ? 'The connection is lost.' : messageOf(error)
        }}
        Reconnecting; your game is safe.</span
      >
    </p>
  </div>
  <TroublePage v-else-if="error" :error="error" @retry="refresh" />
  <LoadingNote v-else>Setting the table…</LoadingNote>
</template>
