<script setup lang="ts">
import type { ActionView, CampaignView, GameView, Move } from '@turnwright/game-core';
import { costsOf, formatList, say } from '@turnwright/protocols/internal/wording';
import { computed, ref } from 'vue';
import AimPanel from '../moves/AimPanel.vue';
import type { OddsOf } from '../host/types.js';
import { useMoveDraft } from '../moves/use-move-draft.js';
import ModalDialog from '../ui/ModalDialog.vue';

/** Aims one of a hero's actions between fights. */
const { action, view, campaign, odds, send } = defineProps<{
  action: ActionView;
  view: GameView;
  campaign: CampaignView;
  odds: OddsOf;
  send: (move: Move) => Promise<void>;
}>();
const emit = defineEmits<{ close: []; handOver: [action: ActionView] }>();

const user = campaign.party.find(({ id }) => id === action.actor)!;
/** Anyone may use an item. */
const alike = action.carried === null ? [] : campaign.actions.filter(({ id }) => id === action.id);
const teams = [user.team ?? ''];
const price = computed(() => formatList(costsOf(action, user)));

const draft = useMoveDraft(
  {
    // Between fights there is a game of the party alone, in which it is this hero's turn.
    view: {
      ...view,
      characters: campaign.party,
      actions: [action],
      turn: user.id,
      maxRounds: 1,
      replacing: false,
      outcome: null,
    },
    teams,
    odds,
    send: (move) => send(move).then(() => emit('close')),
  },
  ref(false),
);
draft.action = action;
</script>

<template>
  <ModalDialog :label="action.name" @close="emit('close')">
    <div class="panel stack">
      <h2>
        <bdi>{{ action.carried === null ? user.name : action.name }}</bdi>
        <span v-if="price" class="tag">{{ price }}</span>
      </h2>
      <label v-if="alike.length > 1" class="field">
        <span>{{ say('road-who-uses') }}</span>
        <select
          :value="user.id"
          @change="emit('handOver', alike[($event.target as HTMLSelectElement).selectedIndex]!)"
        >
          <option v-for="{ actor } in alike" :key="actor" :value="actor">
            {{ campaign.party.find(({ id }) => id === actor)!.name }}
          </option>
        </select>
      </label>
      <AimPanel :draft="draft" :action="action" :teams="teams" />
      <form method="dialog" class="stack">
        <button class="button">{{ say('common-close') }}</button>
      </form>
    </div>
  </ModalDialog>
</template>
