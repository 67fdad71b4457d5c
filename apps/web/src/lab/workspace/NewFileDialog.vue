<script setup lang="ts">
import { ref } from 'vue';
import ModalDialog from '../../ui/ModalDialog.vue';

const emit = defineEmits<{ create: [name: string] }>();
const name = ref('');
</script>

<template>
  <ModalDialog label="New file">
    <form method="dialog" class="panel stack" @submit="emit('create', name.trim())">
      <label class="field">
        <span>Name of the new file</span>
        <input v-model="name" required pattern="[^\/\\]*[^\/\\\s][^\/\\]*" title="With no folder" />
      </label>
      <p class="muted">A name that ends in <code>.csv</code> makes a sheet.</p>
      <button class="button primary">Create</button>
    </form>
  </ModalDialog>
</template>
