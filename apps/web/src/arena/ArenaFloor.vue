<script setup lang="ts">
import type { CharacterView } from '@turnwright/game-core';
import { computed, nextTick, ref, shallowRef } from 'vue';
import { hasCode, explain } from '../requests/errors.js';
import ErrorPage from '../host/ErrorPage.vue';
import { ignoreRepeat } from '../browser/clicks.js';
import { asView } from '../host/server/as-view.js';
import ProblemToast from '../ui/ProblemToast.vue';
import ConfirmDialog from '../ui/ConfirmDialog.vue';
import GameIcon from '../ui/GameIcon.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import CommandFields from './CommandFields.vue';
import { withOwnAttribute, type Choice, type Dialect, type Values } from './dialects.js';
import FighterCard from './FighterCard.vue';
import ProtocolLog from './ProtocolLog.vue';
import RecruitForm from './RecruitForm.vue';
import { useArena } from './use-arena.js';
import { valuesOf } from './values.js';

const { dialect } = defineProps<{ dialect: Dialect }>();
const arena = useArena(dialect.ruleset);
const characters = computed(() =>
  asView<readonly CharacterView[]>(arena.game?.characters ?? []).map((one) =>
    dialect.showsOneAttribute ? withOwnAttribute(one) : one,
  ),
);
const choicesOf = (id: string): Choice[] =>
  dialect.choices(
    id,
    arena.game!.actions.filter(({ actor }) => actor === id),
  );

/** A command that still wants its target or its fields, and the element that it came from. */
const pending = shallowRef<{
  actor: string;
  choice: Choice;
  button: Element | null;
} | null>(null);
const aiming = computed(() => pending.value?.choice.aimed === true);
const floor = ref<HTMLElement>();
const clearing = ref(false);

async function choose(actor: string, choice: Choice): Promise<void> {
  if (!choice.aimed && !choice.fields) return void arena.send(choice.command([]));
  pending.value = { actor, choice, button: document.activeElement };
  await nextTick();
  const rival = characters.value.findIndex(({ id }) => id !== actor);
  floor.value?.querySelectorAll<HTMLElement>('.target')[Math.max(0, rival)]?.focus();
}

/** Without values, the choice is given up. */
async function finish(values?: Values): Promise<void> {
  if (!pending.value) return;
  const { choice, button } = pending.value;
  pending.value = null;
  if (values) void arena.send(choice.command(values));
  await nextTick();
  if (button instanceof HTMLElement) button.focus();
}

/** Both protocols let a new hero take the place of one with its name. */
const replacing = shallowRef<{ name: string; command: string } | null>(null);
function recruit(command: string, name: string): void {
  if (characters.value.some(({ id }) => id === name)) replacing.value = { name, command };
  else void arena.send(command);
}

/** For a button that is gone once it has been used. */
async function reset(work: Promise<unknown>): Promise<void> {
  await work;
  floor.value?.focus();
}
</script>

<template>
  <ErrorPage
    v-if="arena.error && (!arena.ready || hasCode(arena.error, 'KEY_WANTED'))"
    :error="arena.error"
    @retry="arena.retry"
  />
  <div
    v-else-if="arena.ready"
    class="arena"
    :aria-busy="arena.busy"
    @click.capture="ignoreRepeat"
    @keydown.esc="finish()"
  >
    <section ref="floor" class="floor stack snug" aria-label="The fighters" tabindex="-1">
      <ProblemToast
        :model-value="arena.error ? explain(arena.error) : null"
        @update:model-value="arena.error = null"
      />
      <template v-if="characters.length > 0">
        <p class="prompt row spread breakable" :class="{ aiming }">
          <span v-if="pending && aiming" role="status"
            ><b
              ><bdi>{{ pending.actor }}</bdi
              >: <bdi>{{ pending.choice.name }}</bdi>.</b
            >
            Pick a target.</span
          >
          <span v-else class="muted">No turns here: anyone may act.</span>
          <button v-if="aiming" class="button small" @click="finish()">Cancel</button>
        </p>
        <ul class="fighters cards">
          <li v-for="character in characters" :key="character.id">
            <FighterCard
              :character="character"
              :choices="choicesOf(character.id)"
              :aiming="aiming"
              @choose="choose(character.id, $event)"
              @target="finish([character.id])"
            />
          </li>
        </ul>
      </template>
      <div v-else class="empty panel centred">
        <GameIcon name="arena" class="emblem accent" />
        <h2>The sand is empty</h2>
        <p class="muted">Create a hero of your own, or start with two.</p>
        <button class="button primary" @click="reset(arena.send(dialect.opening))">
          Bring in Rolf and Mira
        </button>
      </div>
    </section>
    <ProtocolLog :log="arena.log">
      <button
        class="button quiet small"
        :aria-disabled="!arena.game?.undoDepth"
        @click="arena.game?.undoDepth && finish().then(arena.undo)"
      >
        <GameIcon name="undo" />Undo
      </button>
      <button class="button quiet small" :disabled="!arena.game" @click="clearing = true">
        <GameIcon name="trash" />Clear
      </button>
    </ProtocolLog>
    <RecruitForm
      class="recruit"
      :dialect="dialect"
      :taken="characters.map(({ id }) => id)"
      @send="recruit"
    />

    <ModalDialog v-if="pending?.choice.fields" :label="pending.choice.name" @close="finish()">
      <form class="panel stack" @submit.prevent="finish(valuesOf($event))">
        <h2>
          <bdi>{{ pending.actor }}</bdi>: {{ pending.choice.name }}
        </h2>
        <div class="row">
          <CommandFields :fields="pending.choice.fields" :separators="dialect.separators" />
        </div>
        <div class="row">
          <button class="button primary">
            <GameIcon :name="pending.choice.icon" />{{ pending.choice.name }}
          </button>
          <button type="button" class="button" @click="finish()">Cancel</button>
        </div>
      </form>
    </ModalDialog>
    <ConfirmDialog
      v-if="replacing"
      :question="`Replace ${replacing.name}?`"
      yes="Replace"
      @confirm="arena.send(replacing.command)"
      @close="replacing = null"
      >That name is taken. The new hero would take the old one’s place.</ConfirmDialog
    >
    <ConfirmDialog
      v-if="clearing"
      question="Clear the arena?"
      yes="Clear it"
      @confirm="(finish(), reset(arena.clear()))"
      @close="clearing = false"
      >Its heroes and its log will be deleted for good.</ConfirmDialog
    >
  </div>
</template>

<style scoped>
.arena {
  display: grid;
  grid-template: 'floor log' auto 'recruit log' 1fr / minmax(0, 8fr) minmax(0, 5fr);
  align-items: start;
  gap: 1rem;
}
.floor {
  grid-area: floor;
  outline: none;
}
.recruit {
  grid-area: recruit;
}
.log {
  position: sticky;
  top: 0.75rem;
  grid-area: log;
  height: clamp(20rem, 100dvh - 15rem, 40rem);
}
.prompt {
  flex-wrap: nowrap;
  min-height: 2.75rem;
  padding: 0 0.35rem 0 0.85rem;
  border: 1px solid var(--line);
  border-radius: 0.5rem;
  line-height: 1.15;
}
.prompt.aiming {
  position: sticky;
  z-index: 1;
  top: 0.5rem;
  border-color: var(--accent);
  background: var(--accent-soft);
}
.prompt .button {
  flex: none;
}
.empty {
  gap: 0.6rem;
  padding-block: 2.5rem;
}
.emblem {
  font-size: 4rem;
}
@media (width < 58rem) {
  .arena {
    grid-template: 'floor' 'log' 'recruit' / minmax(0, 1fr);
  }
  .log {
    position: static;
    height: 16rem;
  }
}
</style>
