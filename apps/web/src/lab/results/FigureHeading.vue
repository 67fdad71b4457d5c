<script setup lang="ts">
defineProps<{ note: string | null }>();
</script>

<template>
  <h3 class="wrap">
    <slot /> <small v-if="note" class="muted">{{ note }}</small>
  </h3>
</template>

<style scoped>
h3 {
  align-items: baseline;
  column-gap: 0.6rem;
}
h3:not(:first-child) {
  margin-top: 0.6rem;
}
small {
  font-family: var(--text);
  font-size: 0.9rem;
  font-weight: 400;
}
</style>
