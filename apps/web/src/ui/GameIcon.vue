<script setup lang="ts">
import { computed } from 'vue';
import sprite from '../generated/icons.svg';
import icons from './icons.json';

/** Decoration, the size and colour of the text around it. A name not in icons.json shows `fallback`. */
const { name = null, fallback = 'rune' } = defineProps<{
  name?: string | null;
  fallback?: string;
}>();

const symbol = computed(() => {
  const known = [name, fallback].find((key) => key !== null && Object.hasOwn(icons, key));
  return icons[(known ?? 'rune') as keyof typeof icons];
});
</script>

<template>
  <svg class="icon" aria-hidden="true"><use :href="`${sprite}#${symbol}`" /></svg>
</template>
