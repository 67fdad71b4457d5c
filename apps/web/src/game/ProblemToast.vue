<script setup lang="ts">
const problem = defineModel<string | null>({ required: true });
</script>

<template>
  <p v-if="problem" class="notice error toast" role="alert">
    {{ problem }} <button class="button small" @click="problem = null">Dismiss</button>
  </p>
</template>
