<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { keepFocusIn } from '../browser/focus.js';
import ToastNote from './ToastNote.vue';

const problem = defineModel<string | null>({ required: true });

function dismiss(): void {
  problem.value = null;
  void keepFocusIn(document.querySelector<HTMLElement>('main [data-first]'));
}
</script>

<template>
  <ToastNote v-if="problem" class="error" role="alert">
    {{ problem }} <button class="button small" @click="dismiss">{{ say('common-dismiss') }}</button>
  </ToastNote>
</template>
