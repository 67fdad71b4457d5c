<script setup lang="ts">
import type { CharacterView, GameView } from '@turnwright/game-core';
import {
  describeChoice,
  isListed,
  nameOfKey,
  say,
  sharedPools,
} from '@turnwright/protocols/internal/wording';
import type { Board } from '@turnwright/session';
import { computed } from 'vue';
import SceneBackdrop from '../../scenery/SceneBackdrop.vue';
import SharedPools from '../../characters/SharedPools.vue';
import BattleFigure from './BattleFigure.vue';
import { teamColour } from '../../characters/team-colour.js';
import TurnOrder from './TurnOrder.vue';
import type { BattleEvent, Odds } from '../../host/types.js';
import BattleBench from './BattleBench.vue';

const { view, board, teams, event, marked } = defineProps<{
  view: GameView;
  board: Board;
  event: BattleEvent | null;
  teams: readonly string[];
  /** The ids that can be picked. */
  marked: readonly string[];
  forecasts: ReadonlyMap<string, Odds>;
  /** On a timeline, the next turns as the move in hand would leave them. */
  foreseen: readonly string[] | undefined;
}>();
const emit = defineEmits<{ pick: [id: string]; inspect: [id: string] }>();

/** A summon leaves once its end has been seen. */
const isShown = (one: CharacterView): boolean =>
  isListed(one) ||
  marked.includes(one.id) ||
  (event !== null && 'character' in event && event.character === one.id);

const isAside = ({ position }: CharacterView): boolean =>
  position === 'reserve' || position === 'fled';

/** What is said by nobody who stands on the field. */
const voice = computed(() =>
  event?.type === 'said' &&
  !board.characters.some((one) => one.id === event.speakerId && isShown(one) && !isAside(one))
    ? event.text
    : null,
);

/** The player's side comes first, which is nearest. */
const sides = computed(() =>
  [...new Set(board.characters.map(({ team }) => team))]
    .sort((a, b) => Number(teams.includes(b ?? '')) - Number(teams.includes(a ?? '')))
    .map((team) => {
      const members = board.characters.filter((one) => one.team === team);
      const pools = sharedPools(members);
      const shown = members.filter(isShown);
      return {
        team,
        members: shown.filter((one) => !isAside(one)),
        aside: shown.filter(isAside),
        pools,
      };
    }),
);

function choiceOf({ id }: CharacterView): string | undefined {
  if (!board.chosen.includes(id)) return undefined;
  // While an earlier round is shown, the view's choices are not that round's.
  const choice = board.round === view.round && view.choices.find(({ actor }) => actor === id);
  return choice ? describeChoice(choice, board.characters) : say('fight-chosen');
}

/** A boss stands taller than the rest. */
const isBoss = (one: CharacterView): boolean =>
  board.characters.length > 2 &&
  board.characters.every((other) => other === one || other.maxHealth * 1.8 < one.maxHealth);
</script>

<template>
  <div class="battlefield column">
    <SceneBackdrop
      :place="view.backdrop ?? view.encounter?.icon"
      :image="view.encounter?.image"
      lively
    />
    <TurnOrder :view="view" :board="board" :foreseen="foreseen" />
    <p v-if="voice" class="voice flavour" aria-hidden="true">{{ voice }}</p>
    <div class="sides">
      <div
        v-for="{ team, members, aside, pools } in sides"
        :key="team ?? ''"
        class="side stack snug"
        :style="{
          ...teamColour(view.teams, team),
          '--members': Math.max(members.length, Math.min(aside.length, 2)),
        }"
      >
        <ul
          class="figures wrap"
          :aria-label="team === null ? say('fight-characters') : nameOfKey(team)"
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
            :choice="choiceOf(one)"
            @pick="emit('pick', one.id)"
            @inspect="emit('inspect', one.id)"
          />
        </ul>
        <BattleBench
          v-if="aside.length > 0"
          v-bind="{ event, marked }"
          :members="aside"
          :aria-label="
            team === null
              ? say('fight-off-field-all')
              : say('fight-off-field', { team: nameOfKey(team) })
          "
          @pick="emit('pick', $event)"
          @inspect="emit('inspect', $event)"
        />
        <SharedPools
          v-if="pools.length > 0"
          :pools="pools"
          :aria-label="
            team === null ? say('fight-shared-all') : say('fight-shared', { team: nameOfKey(team) })
          "
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.battlefield {
  align-items: center;
  gap: 3.2rem;
  padding: 0.7rem 1rem 0.7rem;
}
/* A higher horizon gives the figures more ground to stand on. */
.backdrop {
  top: -14%;
}
.voice {
  position: absolute;
  z-index: 4;
  top: 3.7rem;
  max-width: min(90%, 34rem);
  padding: 0.4rem 1rem;
  border-radius: 0.6rem;
  background: #120c09f2;
  color: var(--ink);
  font-size: 1.15rem;
  text-align: center;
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
.side {
  flex: var(--members) 1 0;
  min-width: 8.5rem;
  max-width: calc(var(--members) * 11.5rem);
}
.figures {
  justify-content: center;
  gap: 2.9rem 0.45rem;
}
.shared-pools {
  justify-content: center;
}
li {
  --least: 4.6rem;
  --most: 10.5rem;
  flex: 1 1 var(--least);
  /* No more than its share, so that one who starts a second row is the size of the rest. */
  max-width: clamp(var(--least), 100% / var(--members), var(--most));
}
.boss {
  flex-grow: 4;
  max-width: var(--most);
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
  .side {
    flex: none;
    width: 100%;
  }
  .figures {
    gap: 1.3rem 0.25rem;
  }
  li {
    /* Up to six stand abreast. */
    --least: min(3.9rem, 100% / min(var(--members), 6) - 0.25rem);
    --most: 8rem;
  }
}
</style>
