<script setup lang="ts">
import GameIcon from './GameIcon.vue';
</script>

<template>
  <p class="loading flavour" role="status"><GameIcon name="die" class="accent" /><slot /></p>
</template>

<style scoped>
/* It waits a moment before it shows, so a quick answer causes no flash. */
.loading {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.6rem;
  min-height: 70dvh;
  font-size: 1.25rem;
  animation: appear 0.4s 0.4s backwards;
}
.icon {
  font-size: 2.6rem;
  animation: roll 1.4s ease-in-out infinite;
}
@keyframes appear {
  from {
    opacity: 0;
  }
}
@keyframes roll {
  to {
    rotate: 120deg;
  }
}
</style>
