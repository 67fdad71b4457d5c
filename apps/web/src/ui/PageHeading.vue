<script setup lang="ts">
/** The default slot is a line under the title, and `actions` stand beside it. */
defineProps<{ title: string }>();
</script>

<template>
  <div class="page-heading wrap spread">
    <div>
      <h1>{{ title }}</h1>
      <p v-if="$slots.default" class="muted"><slot /></p>
    </div>
    <div v-if="$slots.actions" class="row"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.page-heading {
  align-items: end;
  gap: 0.75rem 2rem;
  margin-block: 0.5rem 1.25rem;
}
p {
  max-width: 44rem;
}
</style>
