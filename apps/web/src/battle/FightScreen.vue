<script setup lang="ts">
import { formatList, nameOfKey, say } from '@turnwright/protocols/internal/wording';
import { computed, ref, watch } from 'vue';
import BattleView from './BattleView.vue';
import { ignoreRepeat } from '../browser/clicks.js';
import { useHost, type HostedGame, type Snapshot } from '../host/host.js';
import { titleOfSnapshot } from '../host/listing.js';
import ConfirmDialog from '../ui/ConfirmDialog.vue';
import GameIcon from '../ui/GameIcon.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import CopyLink from './versus/CopyLink.vue';
import InvitePanel from './versus/InvitePanel.vue';
import ProblemToast from '../ui/ProblemToast.vue';
import TurnClock from './versus/TurnClock.vue';
import { useCommands } from '../moves/use-commands.js';
import { slotted } from '../ui/slotted.js';
import SlottedText from '../ui/SlottedText.vue';

/** A host's fight, with undo, conceding and sharing. Give each its own `key`. The slots are `BattleView`'s. */
const { game, snapshot } = defineProps<{ game: HostedGame; snapshot: Snapshot }>();

const { links } = useHost();
const role = computed(() => {
  if (snapshot.watching) return say('common-watching');
  return snapshot.versus
    ? say('fight-you-play', { teams: formatList(snapshot.teams.map(nameOfKey), 'conjunction') })
    : null;
});
/** Where one person moves several sides, the side to act is the one that gives up. */
const conceding = computed(() => {
  const { view, teams } = snapshot;
  const toAct = view.characters.find(({ id }) => id === view.turn)?.team;
  return teams.find((team) => team === toAct) ?? teams[0];
});
const { problem, send, undo, concede } = useCommands(game);
const dialog = ref<'concede' | 'share' | null>(null);
watch(
  () => snapshot.view.outcome === null,
  () => dialog.value === 'concede' && (dialog.value = null),
);
</script>

<template>
  <div class="stack">
    <InvitePanel
      v-if="links && snapshot.invites.length > 0 && !snapshot.view.outcome"
      :id="game.id"
      :invites="snapshot.invites"
      :links="links"
    />
    <p v-if="snapshot.fault" class="notice error" role="alert">
      <SlottedText :text="say('fight-fault', slotted('path', 'message'))">
        <template #path
          ><code>{{ snapshot.fault.path }}</code></template
        >
        <template #message>{{ snapshot.fault.message }}</template>
      </SlottedText>
    </p>
    <BattleView
      :view="snapshot.view"
      :events="snapshot.events"
      :labels="snapshot.ruleset"
      :teams="snapshot.teams"
      :odds="game.odds"
      :send="send"
      :has-timed-out="snapshot.hasTimedOut"
    >
      <template #title
        ><slot name="title">
          <div class="row">
            <h1 class="game-title">{{ titleOfSnapshot(snapshot) }}</h1>
            <span v-if="role" class="tag">{{ role }}</span>
          </div></slot
        >
      </template>
      <template #tools>
        <TurnClock v-if="snapshot.clock" :clock="snapshot.clock" />
        <slot name="tools" />
        <button
          v-if="snapshot.undoDepth !== null"
          class="button quiet small"
          :aria-disabled="snapshot.undoDepth === 0"
          @click.capture="ignoreRepeat"
          @click="snapshot.undoDepth && undo()"
        >
          <GameIcon name="undo" />{{ say('fight-undo') }}
        </button>
        <button
          v-if="conceding && !snapshot.view.outcome"
          class="button quiet small"
          @click="dialog = 'concede'"
        >
          <GameIcon name="flag" />{{ say('fight-concede') }}
        </button>
        <button v-if="links" class="button quiet small" @click="dialog = 'share'">
          <GameIcon name="link" />{{ say('share-button') }}
        </button>
      </template>
      <template #again><slot name="again" /></template>
    </BattleView>
    <ProblemToast v-model="problem" />
    <ConfirmDialog
      v-if="dialog === 'concede' && conceding"
      :question="say('fight-concede-question')"
      :yes="say('fight-concede')"
      @confirm="concede(conceding)"
      @close="dialog = null"
    >
      {{ say('fight-concede-warning', { team: nameOfKey(conceding) }) }}
    </ConfirmDialog>
    <ModalDialog
      v-if="dialog === 'share' && links"
      :label="say('share-title')"
      @close="dialog = null"
    >
      <form method="dialog" class="panel stack">
        <h2>{{ say('share-title') }}</h2>
        <p class="muted">{{ say('share-about') }}</p>
        <CopyLink :label="say('share-watch-link')" :link="links.to(game.id)" />
        <button class="button">{{ say('common-close') }}</button>
      </form>
    </ModalDialog>
  </div>
</template>
