<script setup lang="ts">
import GameIcon from './GameIcon.vue';

/** A whole page that says one thing, and what to do about it. */
defineProps<{ icon: string; title: string }>();
</script>

<template>
  <section class="notice-page panel centred">
    <GameIcon :name="icon" class="emblem accent" />
    <h1>{{ title }}</h1>
    <slot />
    <div v-if="$slots.actions" class="row"><slot name="actions" /></div>
  </section>
</template>

<style scoped>
.notice-page {
  gap: 1rem;
  max-width: 34rem;
  margin: 8vh auto 0;
  padding: 2.5rem clamp(1rem, 5vw, 2.5rem);
}
.emblem {
  font-size: 4.5rem;
}
h1 {
  font-size: 1.9rem;
}
</style>
