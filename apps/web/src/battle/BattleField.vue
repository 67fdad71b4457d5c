<script setup lang="ts">
import type { CharacterView, GameView } from '@turnwright/game-core';
import { computed } from 'vue';
import SceneBackdrop from '../scenery/SceneBackdrop.vue';
import { capitalise } from '../ui/format.js';
import BattleFigure from './BattleFigure.vue';
import { teamColour, type Board } from './board.js';
import TurnOrder from './TurnOrder.vue';
import type { BattleEvent, Odds } from './types.js';

const { view, board, teams } = defineProps<{
  view: GameView;
  board: Board;
  event: BattleEvent | null;
  teams: readonly string[];
  /** The ids that can be picked. */
  marked: readonly string[];
  forecasts: ReadonlyMap<string, Odds>;
}>();
const emit = defineEmits<{ pick: [id: string]; inspect: [id: string] }>();

/** The player's side comes first, which is nearest. */
const sides = computed(() =>
  [...new Set(board.characters.map(({ team }) => team))]
    .sort((a, b) => Number(teams.includes(b ?? '')) - Number(teams.includes(a ?? '')))
    .map((team) => ({ team, members: board.characters.filter((one) => one.team === team) })),
);

/** A boss stands taller than the rest. */
const isBoss = (one: CharacterView): boolean =>
  board.characters.length > 2 &&
  board.characters.every((other) => other === one || other.maxHealth * 1.8 < one.maxHealth);
</script>

<template>
  <div class="battlefield">
    <SceneBackdrop :icon="view.encounter?.icon" lively />
    <TurnOrder :view="view" :board="board" />
    <div class="sides">
      <ul
        v-for="{ team, members } in sides"
        :key="team ?? ''"
        :aria-label="capitalise(team ?? 'characters')"
        :style="{ ...teamColour(view.teams, team), '--members': members.length }"
      >
        <BattleFigure
          v-for="one in members"
          :key="one.id"
          :class="{ boss: isBoss(one) }"
          :character="one"
          :event="event"
          :active="one.id === board.turn"
          :marked="marked.includes(one.id)"
          :odds="forecasts.get(one.id)"
          @pick="emit('pick', one.id)"
          @inspect="emit('inspect', one.id)"
        />
      </ul>
    </div>
  </div>
</template>

<style scoped>
.battlefield {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 3.2rem;
  padding: 0.7rem 1rem 0.7rem;
}
/* A higher horizon gives the figures more ground to stand on. */
.backdrop {
  top: -14%;
}
.sides {
  display: flex;
  align-items: start;
  justify-content: space-evenly;
  gap: 1.5rem 2.4rem;
  width: 100%;
  /* Set from the top, so that nobody jumps when a condition is added below. */
  margin-top: calc(var(--height) - 20.8rem);
}
ul {
  display: flex;
  flex: var(--members) 1 0;
  flex-wrap: wrap;
  justify-content: center;
  gap: 2.9rem 0.45rem;
  min-width: 8.5rem;
  max-width: calc(var(--members) * 11.5rem);
}
li {
  flex: 1 1 4.6rem;
  max-width: 10.5rem;
}
.boss {
  flex-grow: 4;
}
@container stage (width >= 40rem) {
  li:nth-child(even) {
    translate: 0 -1.7rem;
  }
}
@container stage (width < 40rem) {
  .battlefield {
    gap: 1.6rem;
    padding: 0.5rem 0.4rem 0.7rem;
  }
  .sides {
    flex-direction: column-reverse;
    align-items: center;
    gap: 1.4rem;
    margin-top: 0;
  }
  ul {
    flex: none;
    width: 100%;
    gap: 1.3rem 0.25rem;
  }
  li {
    max-width: 8rem;
  }
}
</style>
