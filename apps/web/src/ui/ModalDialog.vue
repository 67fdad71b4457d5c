<script setup lang="ts">
import { onMounted, ref } from 'vue';
import { ignoreRepeat } from '../browser/clicks.js';

/** Open for as long as it is mounted. A `<form method="dialog">` inside closes it. */
defineProps<{ label: string }>();
const emit = defineEmits<{ close: [] }>();

const dialog = ref<HTMLDialogElement>();
onMounted(() => dialog.value?.showModal());
</script>

<template>
  <dialog
    ref="dialog"
    :aria-label="label"
    @close="emit('close')"
    @click.capture="ignoreRepeat"
    @click.self="dialog?.close()"
  >
    <slot />
  </dialog>
</template>

<style scoped>
dialog {
  width: min(var(--width, 25rem), 100% - 1.5rem);
  margin: auto;
  padding: 0;
  border: 0;
  border-radius: var(--radius);
  background: none;
  color: var(--ink);
}
dialog::backdrop {
  background: #0b0705b8;
}
</style>
