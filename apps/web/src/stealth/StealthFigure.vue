<script setup lang="ts">
import type { CharacterView } from '@turnwright/game-core';
import { formatOutOf, say } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import FloatingCues from '../characters/FloatingCues.vue';
import type { BattleEvent } from '../host/types.js';
import CharacterPortrait from '../characters/CharacterPortrait.vue';
import GameIcon from '../ui/GameIcon.vue';
import { ASLEEP, has, type Stealth } from './stealth.js';

/** With a `state` it is one of the party, and shows its health. Without, it says whether it sleeps. */
const {
  character,
  stealth,
  state = null,
  named = null,
} = defineProps<{
  character: CharacterView;
  stealth: Stealth;
  event: BattleEvent | null;
  state?: string | null;
  /** The key of a condition that `state` already names. */
  named?: string | null;
}>();

const asleep = computed(() => has(character, ASLEEP));
const gains = computed(() =>
  character.conditions.filter(
    ({ key }) =>
      key !== named && key !== ASLEEP && stealth.gains.some(({ condition }) => condition === key),
  ),
);
</script>

<template>
  <li
    class="stealth-figure"
    :class="{ asleep, watchful: !asleep && !state }"
    :aria-label="character.name"
  >
    <div class="token">
      <CharacterPortrait :character="character" :data-figure="character.id" />
      <span v-if="asleep" class="snore" aria-hidden="true"><i></i><i></i><i></i></span>
      <slot />
      <FloatingCues :character="character.id" :event="event" />
    </div>
    <div class="plate">
      <bdi>{{ character.name }}</bdi>
      <span class="state">
        <GameIcon v-if="!state" :name="asleep ? 'moon' : 'eye'" />
        {{ state ?? (asleep ? say('stealth-asleep') : say('stealth-awake')) }}
      </span>
      <span v-if="state" class="state nowrap">
        <GameIcon name="health" />{{ formatOutOf(character.health, character.maxHealth) }}
      </span>
    </div>
    <span v-for="{ key, name, icon, image, stacks } in gains" :key="key" class="tag">
      <GameIcon :name="icon" :image="image" />{{ say('so-many', { name, count: stacks }) }}
    </span>
  </li>
</template>

<style scoped>
.stealth-figure {
  position: absolute;
  display: grid;
  justify-items: center;
  gap: 0.25rem;
  width: max-content;
  max-width: 30%;
  translate: -50% calc(var(--size) / -2);
}
.token {
  position: relative;
  display: grid;
}
.portrait {
  transition:
    rotate 0.6s,
    filter 0.6s,
    translate 0.6s;
}
.asleep .portrait {
  rotate: 38deg;
  translate: 0 0.25rem;
  filter: brightness(0.6) saturate(0.4);
}
.watchful .portrait {
  filter: drop-shadow(0 0 14px #ffb457aa);
}
.plate {
  display: grid;
  padding: 0.2rem 0.55rem;
  border-radius: 0.45rem;
  background: #120c09e6;
  line-height: 1.1;
  text-align: center;
}
bdi {
  font: 700 1rem/1.1 var(--display);
}
.state {
  color: var(--ink-soft);
  font-size: 0.86rem;
}
.asleep .state {
  color: var(--mana);
}
.watchful .state {
  color: var(--accent);
  font-weight: 700;
}
.snore i {
  --step: 0;
  position: absolute;
  top: calc(-0.4rem - var(--step) * 0.75rem);
  right: calc(0.2rem - var(--step) * 0.6rem);
  color: #cfe0ff;
  font: 700 calc(1rem + var(--step) * 0.3rem) / 1 var(--display);
  animation: snore 2.7s calc(var(--step) * 0.45s) infinite backwards;
}
.snore i::before {
  content: 'z';
}
.snore i:nth-child(2) {
  --step: 1;
}
.snore i:nth-child(3) {
  --step: 2;
}
@keyframes snore {
  from {
    translate: -0.2rem 0.3rem;
  }
  from,
  to {
    opacity: 0;
  }
  40% {
    opacity: 1;
  }
}
</style>
