<script setup lang="ts">
import { SLOT_MARK } from './slotted.js';

/** A sentence with markup inside, wherever its language puts it. `text` is said with values from `slotted`. */
defineProps<{ text: string }>();
</script>

<template>
  <template v-for="(piece, index) in text.split(SLOT_MARK)" :key="index">
    <slot v-if="index % 2" :name="piece" />
    <template v-else>{{ piece }}</template>
  </template>
</template>
