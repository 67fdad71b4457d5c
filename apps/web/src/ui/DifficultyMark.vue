<script setup lang="ts">
import { capitalise, language, say } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import GameIcon from './GameIcon.vue';

const { difficulty } = defineProps<{ difficulty: string }>();

/** A ruleset may use any word. These also get skulls, and may come translated. */
const SCALE = ['easy', 'fair', 'hard', 'deadly'];
const skulls = computed(
  () => SCALE.findIndex((word) => [word, language().text(word)].includes(difficulty)) + 1,
);
</script>

<template>
  <span class="tag" :class="{ bad: skulls > 2 }">
    <span v-if="skulls > 0"><GameIcon v-for="n in skulls" :key="n" name="skull" /></span>
    <b
      ><span class="visually-hidden">{{ `${say('common-difficulty')} ` }}</span
      >{{ capitalise(difficulty) }}</b
    >
  </span>
</template>
