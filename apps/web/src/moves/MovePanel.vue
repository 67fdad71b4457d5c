<script setup lang="ts">
import type { ActionView, GameView } from '@turnwright/game-core';
import { describeTurn, say } from '@turnwright/protocols/internal/wording';
import { computed, nextTick, ref, toRef, watch } from 'vue';
import GameIcon from '../ui/GameIcon.vue';
import ActionButton from './ActionButton.vue';
import AimPanel from './AimPanel.vue';
import { moveKeys } from './move-keys.js';
import type { MoveDraft } from './use-move-draft.js';

/** Seven rows on a phone. A longer list would push the targets too far down. */
const MOST_UNSCROLLED = 14;

const props = defineProps<{ draft: MoveDraft; view: GameView }>();
const draft = toRef(props, 'draft');
const panel = ref<HTMLElement>();

const items = computed(() => draft.value.actions.filter(({ carried }) => carried !== null));
const isBagOpen = ref(false);
watch(
  () => draft.value.actions,
  () => (isBagOpen.value = false),
);
const shown = computed(() =>
  isBagOpen.value ? items.value : draft.value.actions.filter(({ carried }) => carried === null),
);

async function toggleBag(): Promise<void> {
  isBagOpen.value = !isBagOpen.value && items.value.length > 0;
  draft.value.action = shown.value.find(({ refusal }) => !refusal) ?? shown.value[0];
  await nextTick();
  panel.value?.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true });
}

async function choose(action: ActionView | undefined): Promise<void> {
  if (!action) return;
  draft.value.action = action;
  await nextTick();
  const aim = panel.value?.querySelector('form');
  aim?.querySelector<HTMLElement>('input, button')?.focus({ preventScroll: true });
  // On a phone, the targets or the reason for a refusal lie below the screen's edge.
  aim?.scrollIntoView({ block: 'nearest' });
}

const onKey = moveKeys((place) => choose(shown.value[place]), {
  w: () => props.view.replacing || draft.value.wait(),
  i: toggleBag,
});
</script>

<template>
  <div v-if="draft.actor" ref="panel" class="move" @keydown="onKey">
    <div class="choice">
      <div class="row spread">
        <h2 class="breakable">{{ describeTurn(draft.actor.name, view) }}</h2>
        <select v-if="draft.actors.length > 1" v-model="draft.actor" :aria-label="say('move-who')">
          <option v-for="one in draft.actors" :key="one.id" :value="one">{{ one.name }}</option>
        </select>
        <button
          v-if="items.length > 0"
          class="bag button small"
          aria-keyshortcuts="I"
          :aria-pressed="isBagOpen"
          @click="toggleBag"
        >
          <GameIcon name="bag" />{{ say('move-items') }}
        </button>
        <button
          v-if="!view.replacing"
          class="button quiet small"
          aria-keyshortcuts="W"
          @click="draft.wait()"
        >
          <GameIcon name="wait" />{{ say('move-wait') }}
        </button>
      </div>
      <div
        class="actions"
        :class="{ many: shown.length > MOST_UNSCROLLED }"
        role="group"
        :aria-label="isBagOpen ? say('move-items') : say('common-actions')"
      >
        <ActionButton
          v-for="(action, index) in shown"
          :key="action.id"
          :action="action"
          :chosen="action.id === draft.action?.id"
          :shortcut="index < 9 ? index + 1 : null"
          :user="draft.actor"
          :data-first="action.id === draft.action?.id || undefined"
          @click="choose(action)"
        />
      </div>
    </div>
    <AimPanel
      v-if="draft.action"
      :draft="draft"
      :action="draft.action"
      :teams="view.teams"
      :timeline="view.onTimeline ? view : undefined"
    />
  </div>
</template>

<style scoped>
.move {
  display: grid;
  gap: 0.7rem 1.2rem;
}
@container (width >= 40rem) {
  .move {
    grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
  }
}
.row {
  margin: -0.25rem 0 0.35rem;
}
.actions {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8.8rem, 1fr));
  gap: 0.35rem;
  margin: -0.25rem;
  padding: 0.25rem;
}
.many {
  max-height: 15.4rem;
  overflow-y: auto;
  box-shadow: inset 0 -0.8rem 0.6rem -0.6rem var(--ink-soft);
}
.bag {
  margin-left: auto;
}
</style>
