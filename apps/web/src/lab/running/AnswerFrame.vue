<script setup lang="ts">
import type { Answer } from './use-run.js';

/** A result (the slot) under the question that it answers. `change` is what has changed since. */
defineProps<{ answer: Answer<unknown>; change: 'question' | 'rules' | null }>();
</script>

<template>
  <div class="answer stack" :class="{ stale: change }">
    <p class="question breakable">
      <b v-if="change" class="tag">Out of date: the {{ change }} changed</b>{{ ' ' }}
      <b v-if="answer.isPartial" class="tag">Partial</b>{{ ' ' }}
      <span class="muted">{{ answer.question.words }}.</span>
    </p>
    <slot />
  </div>
</template>

<style scoped>
.answer {
  gap: 0.6rem;
}
.question {
  font-size: 0.9rem;
}
.tag {
  color: var(--accent);
}
.stale > :deep(:not(.question)) {
  filter: grayscale(1);
}
</style>
