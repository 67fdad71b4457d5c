<script setup lang="ts">
import type { CharacterView } from '@turnwright/game-core';
import CharacterCard from '../characters/CharacterCard.vue';
import GameIcon from '../ui/GameIcon.vue';
import type { Choice } from './dialects.js';

/** While a choice is being aimed, the whole card is one button that picks it as the target. */
defineProps<{ character: CharacterView; choices: readonly Choice[]; aiming: boolean }>();
const emit = defineEmits<{ choose: [choice: Choice]; target: [] }>();
</script>

<template>
  <CharacterCard :character="character" class="fighter">
    <div
      v-for="aimed in [true, undefined]"
      :key="String(aimed)"
      class="choices row tight"
      :inert="aiming"
    >
      <button
        v-for="(choice, i) in choices.filter((one) => one.aimed === aimed)"
        :key="`${i} ${choice.name}`"
        class="button small"
        :class="{ quiet: !choice.aimed }"
        @click="emit('choose', choice)"
      >
        <GameIcon :name="choice.icon" /><bdi class="breakable">{{ choice.name }}</bdi>
        <span v-if="choice.cost" class="cost nowrap"
          ><GameIcon name="mana" />{{ choice.cost }}<span class="visually-hidden"> mana</span></span
        >
      </button>
    </div>
    <button
      v-if="aiming"
      class="target"
      :aria-label="`Target ${character.name}`"
      @click="emit('target')"
    >
      <GameIcon name="target" />
    </button>
  </CharacterCard>
</template>

<style scoped>
.fighter {
  position: relative;
  height: 100%;
}
.choices + .choices {
  margin-top: -0.3rem;
}
.choices[inert] {
  opacity: 0.35;
}
.cost {
  color: var(--mana);
}
.target {
  position: absolute;
  inset: -1px;
  display: grid;
  place-content: start end;
  padding: 0.85rem;
  border: 2px dashed var(--accent);
  border-radius: inherit;
  background: none;
  color: var(--accent);
  font-size: 1.8rem;
  cursor: crosshair;
}
.target:is(:hover, :focus-visible) {
  border-style: solid;
  background: color-mix(in srgb, var(--accent) 10%, transparent);
}
</style>
