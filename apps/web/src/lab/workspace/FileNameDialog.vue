<script setup lang="ts">
import { ref } from 'vue';
import ModalDialog from '../../ui/ModalDialog.vue';

/** Asks for a new file's name or, given `old`, for another name of that file. */
const { old = '' } = defineProps<{ old?: string }>();
const emit = defineEmits<{ name: [name: string] }>();
const name = ref(old);

const close = ({ target }: Event): void => (target as Element).closest('dialog')!.close();
</script>

<template>
  <ModalDialog :label="old ? 'Rename' : 'New file'">
    <form method="dialog" class="panel stack" @submit="emit('name', name.trim())">
      <label class="field">
        <span>{{ old ? 'New name' : 'Name of the new file' }}</span>
        <input v-model="name" required pattern="[^\/\\]*[^\/\\\s][^\/\\]*" title="With no folder" />
      </label>
      <p v-if="old" class="muted">Files that name this one are not changed.</p>
      <p v-else class="muted">A name that ends in <code>.csv</code> makes a sheet.</p>
      <div class="row to-end">
        <button type="button" class="button" @click="close">Cancel</button>
        <button class="button primary">{{ old ? 'Rename it' : 'Create' }}</button>
      </div>
    </form>
  </ModalDialog>
</template>
