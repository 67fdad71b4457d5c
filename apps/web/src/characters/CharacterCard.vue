<script setup lang="ts">
import type { CharacterView } from '@turnwright/game-core';
import { describeDefences, say } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import CharacterBars from './CharacterBars.vue';
import CharacterPortrait from './CharacterPortrait.vue';
import ConditionList from './ConditionList.vue';
import GameIcon from '../ui/GameIcon.vue';
import StatList from './StatList.vue';

/** A character's sheet. The slot goes at its foot, for buttons. */
const { character } = defineProps<{ character: CharacterView }>();

const defences = computed(() => describeDefences(character));
const outfit = computed(() => [
  ...(character.style ? [character.style] : []),
  ...character.talents,
  ...character.gear,
]);
</script>

<template>
  <article class="character-card panel" :aria-label="character.name">
    <div class="head line">
      <CharacterPortrait :character="character" />
      <div>
        <p class="name breakable">
          <bdi>{{ character.name }}</bdi>
        </p>
        <p class="muted">
          {{ say('level-and-class', character) }}
          <b v-if="!character.alive" class="bad">· {{ say('hero-fallen') }}</b>
        </p>
      </div>
    </div>
    <CharacterBars :character="character" />
    <ConditionList :conditions="character.conditions" />
    <StatList :stats="character.stats" />
    <ul v-if="defences.length > 0" class="row tight" :aria-label="say('hero-defences')">
      <li v-for="defence in defences" :key="defence" class="tag">{{ defence }}</li>
    </ul>
    <ul v-if="outfit.length > 0" class="row tight" :aria-label="say('hero-outfit')">
      <li
        v-for="(held, place) in outfit"
        :key="place"
        class="tag"
        :title="held.description ?? undefined"
      >
        <GameIcon :name="held.icon" :image="held.image" />{{ held.name }}
      </li>
    </ul>
    <slot />
  </article>
</template>

<style scoped>
.character-card {
  display: grid;
  align-content: start;
  gap: 0.6rem;
  padding: 0.85rem;
}
.head {
  gap: 0.7rem;
  line-height: 1.2;
}
.name {
  font: 700 1.2rem/1.15 var(--display);
}
</style>
