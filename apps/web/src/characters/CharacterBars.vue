<script setup lang="ts">
import type { CharacterView } from '@turnwright/game-core';
import { ownPools } from '@turnwright/protocols/internal/wording';
import VitalBar from './VitalBar.vue';

/** Health, mana and the character's own pools. Those that it shares are drawn once, for its team. */
defineProps<{ character: CharacterView }>();
</script>

<template>
  <div>
    <VitalBar kind="health" :value="character.health" :max="character.maxHealth" />
    <VitalBar
      v-if="character.mana !== null && character.maxMana"
      kind="mana"
      :value="character.mana"
      :max="character.maxMana"
    />
    <VitalBar
      v-for="{ key, name, description, value, max } in ownPools(character)"
      :key="key"
      kind="pool"
      :title="description ?? name"
      v-bind="{ name, value, max }"
    />
  </div>
</template>
