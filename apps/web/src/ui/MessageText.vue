<script setup lang="ts">
import { splitAtCode } from './code-spans.js';

/** One of the engine's messages, with what it puts in backticks set as code. */
defineProps<{ text: string }>();
</script>

<template>
  <component
    :is="index % 2 ? 'code' : 'span'"
    v-for="(piece, index) in splitAtCode(text)"
    :key="index"
    >{{ piece }}</component
  >
</template>
