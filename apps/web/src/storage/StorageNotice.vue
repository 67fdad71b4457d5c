<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { whyStorageMayGo } from './lifetime.js';

const FAILURES = {
  'your games': 'storage-failing-games',
  'your seats': 'storage-failing-seats',
  'your edits': 'storage-failing-edits',
  'your scripts': 'storage-failing-scripts',
} as const;

/** Says so when what the page stores will not last. The slot tells how to keep it anyway. */
defineProps<{
  what: keyof typeof FAILURES;
  failing: boolean;
  /** Leaves out what may happen some day, for a screen with no room for that. */
  brief?: boolean;
}>();

const risk = whyStorageMayGo();
</script>

<template>
  <p v-if="failing" class="notice error" role="status">
    {{ say(FAILURES[what]) }}
    <slot />
  </p>
  <p v-else-if="risk && !brief" class="notice" role="status">{{ say(risk) }} <slot /></p>
</template>

<style scoped>
.notice {
  margin-bottom: 0.8rem;
}
</style>
