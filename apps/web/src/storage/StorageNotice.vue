<script setup lang="ts">
import { whyStorageMayGo } from './lifetime.js';

/** Says so when what the page stores will not last. The slot tells how to keep it anyway. */
defineProps<{
  /** Such as `your games`. */
  what: string;
  failing: boolean;
  /** Leaves out what may happen some day, for a screen with no room for that. */
  brief?: boolean;
}>();

const risk = whyStorageMayGo();
</script>

<template>
  <p v-if="failing" class="notice error" role="status">
    This browser’s storage is off or full, so {{ what }} last only until you leave the page.
    <slot />
  </p>
  <p v-else-if="risk && !brief" class="notice" role="status">{{ risk }}. <slot /></p>
</template>

<style scoped>
.notice {
  margin-bottom: 0.8rem;
}
</style>
