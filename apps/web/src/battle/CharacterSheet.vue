<script setup lang="ts">
import type { CharacterView } from '@turnwright/game-core';
import { computed } from 'vue';
import CharacterCard from '../ui/CharacterCard.vue';
import ModalDialog from '../ui/ModalDialog.vue';

const { character } = defineProps<{ character: CharacterView }>();

const notes = computed(() =>
  [...character.conditions, character.style, ...character.gear].flatMap((held) =>
    held?.description ? [held] : [],
  ),
);
</script>

<template>
  <ModalDialog :label="character.name">
    <CharacterCard :character="character">
      <p v-for="{ name, description } in notes" :key="name" class="muted">
        <b>{{ name }}.</b> {{ description }}
      </p>
      <form method="dialog" class="stack"><button class="button">Close</button></form>
    </CharacterCard>
  </ModalDialog>
</template>
