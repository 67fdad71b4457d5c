<script setup lang="ts">
import { onMounted, ref } from 'vue';

defineProps<{ words: string }>();

const MARGIN = 8;

// It hangs below its speaker, and slides along as far as it must to stay on the stage.
const bubble = ref<HTMLElement>();
const shift = ref(0);
onMounted(() => {
  const own = bubble.value!.getBoundingClientRect();
  const stage = bubble.value!.closest('.stage')!.getBoundingClientRect();
  shift.value =
    Math.max(0, stage.left + MARGIN - own.left) + Math.min(0, stage.right - MARGIN - own.right);
});
</script>

<template>
  <p ref="bubble" class="speech-bubble" :style="{ '--shift': `${shift}px` }" aria-hidden="true">
    <bdi>{{ words }}</bdi>
  </p>
</template>

<style scoped>
.speech-bubble {
  position: absolute;
  z-index: 4;
  top: 85%;
  left: 50%;
  width: max-content;
  max-width: 16rem;
  padding: 0.35rem 0.7rem;
  border-radius: 0.8rem;
  background: #fbefd5;
  box-shadow: 0 3px 10px #000a;
  color: #2d1e12;
  line-height: 1.2;
  text-align: center;
  overflow-wrap: anywhere;
  translate: calc(var(--shift) - 50%) 0.5rem;
  pointer-events: none;
}
.speech-bubble::before {
  content: '';
  position: absolute;
  bottom: calc(100% - 1px);
  left: calc(50% - var(--shift) - 0.45rem);
  border: 0.45rem solid transparent;
  border-bottom-color: #fbefd5;
}
</style>
