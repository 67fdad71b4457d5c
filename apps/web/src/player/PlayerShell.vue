<script setup lang="ts">
import { ref } from 'vue';
import { useRoute } from 'vue-router';
import AppShell from '../shell/AppShell.vue';
import { isDatabaseFailing } from '../storage/database.js';
import StorageNotice from '../storage/StorageNotice.vue';
import ModalDialog from '../ui/ModalDialog.vue';

defineProps<{ name: string }>();

const route = useRoute();
const licences = document.getElementById('licences')!.textContent;
const showLicences = ref(false);
</script>

<template>
  <AppShell :name="name">
    <template #notice>
      <StorageNotice what="your games" :failing="isDatabaseFailing" :brief="route.name !== 'home'">
        To keep a game, use <b>Download save</b>.
      </StorageNotice>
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
dialog {
  --width: 44rem;
}
pre {
  max-height: 60dvh;
  overflow: auto;
  white-space: pre-wrap;
}
</style>
