<script setup lang="ts">
import type { CharacterView, GameView } from '@turnwright/game-core';
import { formatNumber, say } from '@turnwright/protocols/internal/wording';
import type { Board } from '@turnwright/session';
import { computed } from 'vue';
import CharacterPortrait from '../../characters/CharacterPortrait.vue';
import { teamColour } from '../../characters/team-colour.js';
import { slotted } from '../../ui/slotted.js';
import SlottedText from '../../ui/SlottedText.vue';

const { board, foreseen } = defineProps<{
  view: GameView;
  board: Board;
  foreseen: readonly string[] | undefined;
}>();

/** On a timeline one character has several turns, and each is followed as it moves. */
const turnsIn = (order: readonly string[]): { key: string; one: CharacterView }[] =>
  order.flatMap((id, place) => {
    const key = `${id} ${order.slice(0, place).filter((other) => other === id).length}`;
    const one = board.characters.find((other) => other.id === id);
    return one?.alive && !one.bystander ? { key, one } : [];
  });

const queue = computed(() => {
  const now = turnsIn(board.order);
  return (foreseen ? turnsIn(foreseen) : now).map((turn, place) => ({
    ...turn,
    isCurrent: turn.key === `${board.turn} 0`,
    isMoved: turn.key !== now[place]?.key,
  }));
});
</script>

<template>
  <div class="turn-order line">
    <p v-if="view.maxRounds === null" class="eyebrow nowrap">{{ say('fight-no-turns') }}</p>
    <p v-else class="eyebrow nowrap">
      <SlottedText
        :text="
          say(view.maxRounds - board.round < 10 ? 'fight-round-of' : 'round-number', {
            ...slotted('round'),
            rounds: view.maxRounds,
          })
        "
      >
        <template #round
          ><b>{{ formatNumber(board.round) }}</b></template
        >
      </SlottedText>
    </p>
    <p v-if="view.choosesFirst && !board.outcome" class="eyebrow half nowrap">
      {{ board.playingChoices ? say('fight-acting') : say('fight-choosing') }}
    </p>
    <TransitionGroup
      v-if="queue.length > 0 && !board.outcome"
      tag="ol"
      class="line tight"
      :aria-label="say('fight-turn-order')"
      :css="view.onTimeline"
    >
      <li
        v-for="{ key, one, isCurrent, isMoved } in queue"
        :key="key"
        class="line tight"
        :aria-current="isCurrent"
        :class="{ chosen: board.chosen.includes(one.id), moved: isMoved }"
        :title="one.name"
        :style="teamColour(view.teams, one.team)"
      >
        <CharacterPortrait :character="one" />
        <bdi :class="{ 'visually-hidden': !isCurrent }">{{ one.name }}</bdi>
      </li>
    </TransitionGroup>
  </div>
</template>

<style scoped>
.turn-order {
  gap: 0.7rem;
  min-height: 2.5rem;
  padding: 0.25rem 0.8rem;
  border-radius: 1.3rem;
  background: #120c09d9;
}
b {
  color: var(--ink);
  font-size: 1.25em;
}
ol {
  --size: 1.65rem;
  flex-wrap: wrap;
}
.half {
  color: var(--accent);
}
.v-move {
  transition: transform 0.3s;
}
.v-leave-active {
  display: none;
}
/* Where the move in hand would change the order. */
.moved .portrait {
  outline: 2px dashed var(--accent);
}
.chosen {
  opacity: 0.45;
}
[aria-current='true'] {
  padding-right: 0.55rem;
  border-radius: 1rem;
  background: var(--accent);
  box-shadow: 0 0 0 2px var(--accent);
  color: var(--on-accent);
  font-size: 0.88rem;
  font-weight: 700;
}
@media (width < 42rem) {
  .turn-order {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.5rem;
  }
  ol {
    --size: 1.45rem;
  }
  [aria-current='true'] {
    padding: 0;
    margin-inline: 2px;
    box-shadow: 0 0 0 3px var(--accent);
  }
  bdi {
    position: absolute;
    clip-path: inset(50%);
    width: 1px;
    overflow: hidden;
    white-space: nowrap;
  }
}
</style>
