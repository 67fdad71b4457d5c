<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import ModalDialog from './ModalDialog.vue';

defineProps<{ question: string; yes: string }>();
const emit = defineEmits<{ confirm: [] }>();
</script>

<template>
  <ModalDialog :label="question">
    <form method="dialog" class="panel stack">
      <h2>{{ question }}</h2>
      <p class="muted"><slot /></p>
      <div class="row to-end">
        <button class="button">{{ say('common-cancel') }}</button>
        <button class="button primary" @click="emit('confirm')">{{ yes }}</button>
      </div>
    </form>
  </ModalDialog>
</template>
