<script setup lang="ts">
import type { CharacterView } from '@turnwright/game-core';
import { describeOdds, say } from '@turnwright/protocols/internal/wording';
import { useElementSize } from '@vueuse/core';
import { computed, ref } from 'vue';
import CharacterBars from '../../characters/CharacterBars.vue';
import CharacterPortrait from '../../characters/CharacterPortrait.vue';
import ConditionList from '../../characters/ConditionList.vue';
import GameIcon from '../../ui/GameIcon.vue';
import FloatingCues from '../../characters/FloatingCues.vue';
import type { BattleEvent, Odds } from '../../host/types.js';
import SpeechBubble from './SpeechBubble.vue';

const {
  character,
  odds = undefined,
  choice = undefined,
} = defineProps<{
  character: CharacterView;
  event: BattleEvent | null;
  /** It is this character's turn. */
  active: boolean;
  /** The action in hand can be aimed here. */
  marked: boolean;
  odds?: Odds;
  /** Under `choose: first`, what the player may know of its choice, once that is made. */
  choice?: string;
}>();
const emit = defineEmits<{ pick: []; inspect: [] }>();

const forecast = computed(() => odds && describeOdds(odds));

// The name's longest word, as it is really set, in ems.
const ruler = ref<HTMLElement>();
const { width: longestWord } = useElementSize(ruler);
</script>

<template>
  <li
    class="figure stack"
    :class="{
      active,
      marked,
      fallen: !character.alive,
      gone: character.position === 'gone',
      speaking: event?.type === 'said' && event.speakerId === character.id,
    }"
    :aria-label="character.name"
  >
    <!-- A shortcut for the pointer. The keyboard has the name below, and the list of targets. -->
    <div class="token" @click="marked ? emit('pick') : emit('inspect')">
      <CharacterPortrait :character="character" :data-figure="character.id" />
      <span v-if="marked && forecast?.damage" class="odds" aria-hidden="true"
        >{{ forecast.hit }}&ensp;<b>{{ forecast.damage }}</b></span
      >
      <FloatingCues :character="character.id" :event="event" />
      <SpeechBubble
        v-if="event?.type === 'said' && event.speakerId === character.id"
        :key="event.words"
        :words="event.words"
      />
    </div>
    <div class="plate">
      <button
        class="name bare"
        :style="{ '--longest-word': longestWord / 10 || 1 }"
        aria-haspopup="dialog"
        @click="emit('inspect')"
      >
        <span class="lines">
          <GameIcon
            v-if="character.style"
            :name="character.style.icon"
            :image="character.style.image"
          />
          <bdi>{{ character.name }}</bdi>
        </span>
        <span v-if="!character.alive" class="visually-hidden">, {{ say('fight-fallen') }}</span>
      </button>
      <span ref="ruler" class="ruler" :data-name="character.name" aria-hidden="true"></span>
      <CharacterBars :character="character" />
    </div>
    <p v-if="choice" class="choice tag">
      <GameIcon name="check" /><span>{{ choice }}</span>
    </p>
    <ConditionList :conditions="character.conditions" />
  </li>
</template>

<style scoped>
.figure {
  container-type: inline-size;
  justify-items: center;
  gap: 0.25rem;
}
.token {
  --size: clamp(3.2rem, 62cqi, 6.5rem);
  position: relative;
  display: grid;
  cursor: pointer;
  transition: translate 0.25s;
}
.boss .token {
  --size: clamp(4.2rem, 82cqi, 8.5rem);
}
.active .token {
  translate: 0 -0.3rem;
}
.portrait {
  position: relative;
  z-index: 1;
}
.active .portrait {
  outline: 3px solid var(--accent);
  filter: drop-shadow(0 0 12px color-mix(in srgb, var(--accent) 67%, transparent));
}
/* Whose turn it is: a pointer as well as a glow. */
.active .token::before {
  content: '';
  position: absolute;
  top: -1.05rem;
  left: calc(50% - 0.5rem);
  border: 0.5rem solid transparent;
  border-top: 0.6rem solid var(--accent);
  animation: bob 0.8s ease-in-out infinite alternate;
}
.marked .token::after {
  content: '';
  position: absolute;
  inset: -0.42rem;
  border: 2px dashed #fbefd5;
  border-radius: 50%;
  animation: circle 14s linear infinite;
}
.odds {
  position: absolute;
  z-index: 2;
  top: -1rem;
  left: 50%;
  padding: 0.1rem 0.4rem;
  border-radius: 0.6rem;
  background: #fbefd5;
  box-shadow: 0 2px 6px #0009;
  color: #2d1e12;
  font-size: 0.78rem;
  line-height: 1.1;
  white-space: nowrap;
  translate: -50%;
}
.marked .token:hover {
  scale: 1.06;
  cursor: crosshair;
}
.speaking,
.speaking .token {
  z-index: 4;
}
.gone {
  opacity: 0;
  transition: opacity 0.5s;
}
.fallen .token {
  translate: 0 0.3rem;
  scale: 0.82;
}
.plate {
  --edge: 0.45rem;
  width: 100%;
  margin-top: 0.2rem;
  padding: 0 var(--edge) 0.3rem;
  border: 1px solid var(--line);
  border-top: 2px solid var(--team);
  border-radius: 0.45rem;
  background: #17100cee;
  box-shadow: 0 6px 14px #0008;
}
.fallen .plate {
  border-top-color: var(--line);
  color: var(--ink-soft);
}
.name {
  width: 100%;
  min-height: 1.6rem;
  padding: 0.15rem 0;
  font: 700 clamp(0.85rem, 12cqi, 1.05rem) / 1.05 var(--display);
  /* Small enough that its longest word does not break. */
  font-size: clamp(
    0.5rem,
    (100cqi - 2 * var(--edge) - 4px) / var(--longest-word),
    clamp(0.85rem, 12cqi, 1.05rem)
  );
  overflow-wrap: anywhere;
}
.ruler {
  position: fixed;
  left: 0;
  width: min-content;
  height: 0;
  font: 700 10px var(--display);
  visibility: hidden;
}
.ruler::before {
  content: attr(data-name);
}
/* The character's sheet has the whole of a long name. */
.lines {
  display: -webkit-box;
  overflow: hidden;
  line-height: 1.15;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.name:hover {
  color: var(--accent);
}
.name .icon {
  margin-right: 0.25em;
  color: var(--ink-soft);
  font-size: 0.85em;
}
.choice {
  border-color: var(--accent);
  background: var(--accent-soft);
  line-height: 1.15;
}
.conditions {
  justify-content: center;
}
/* In a crowd, conditions go by their icons. The character's sheet spells them out. */
.conditions:has(li + li + li) :deep(.label) {
  position: absolute;
  clip-path: inset(50%);
}
@container (width < 7.6rem) {
  .plate {
    --edge: 0.3rem;
  }
  .plate :deep(.vital) {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.2rem;
    font-size: 0.8rem;
  }
  .plate :deep(.label) {
    max-width: 100%;
    text-align: center;
  }
  .plate :deep(.track) {
    flex-basis: 100%;
    order: 1;
    height: 0.35rem;
  }
  .plate :deep(.figures) {
    min-width: 0;
  }
  .conditions :deep(.tag) {
    padding-inline: 0.3em;
    font-size: 0.72rem;
  }
}
/* Five abreast on a phone. */
@container (width < 4.6rem) {
  .plate {
    --edge: 0.1rem;
  }
  .plate :deep(.vital) {
    font-size: 0.72rem;
  }
  .name .icon {
    display: none;
  }
}
@keyframes bob {
  to {
    translate: 0 -0.25rem;
  }
}
@keyframes circle {
  to {
    rotate: 1turn;
  }
}
</style>
