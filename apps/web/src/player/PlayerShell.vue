<script setup lang="ts">
import { ref } from 'vue';
import AppShell from '../shell/AppShell.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import { isStorageFailing } from '../ui/storage.js';

defineProps<{ name: string }>();

const licences = document.getElementById('licences')!.textContent;
const showLicences = ref(false);
</script>

<template>
  <AppShell :name="name">
    <template #notice>
      <p v-if="isStorageFailing" class="notice" role="status">
        This browser’s storage is off or full, so your games last only until you leave the page. To
        keep one, use <b>Download save</b>.
      </p>
    </template>
    <template #credits>
      Made with Turnwright.
      <button class="button quiet small" @click="showLicences = true">Licences</button>
    </template>
  </AppShell>
  <ModalDialog v-if="showLicences" label="Licences" @close="showLicences = false">
    <form method="dialog" class="panel stack">
      <h2>Licences</h2>
      <pre tabindex="0">{{ licences }}</pre>
      <button class="button">Close</button>
    </form>
  </ModalDialog>
</template>

<style scoped>
.notice {
  margin-bottom: 0.8rem;
}
dialog {
  --width: 44rem;
}
pre {
  max-height: 60dvh;
  overflow: auto;
  white-space: pre-wrap;
}
</style>
