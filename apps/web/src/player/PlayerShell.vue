<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { ref } from 'vue';
import { useRoute } from 'vue-router';
import AppShell from '../shell/AppShell.vue';
import { isDatabaseFailing } from '../storage/database.js';
import StorageNotice from '../storage/StorageNotice.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import { slotted } from '../ui/slotted.js';
import SlottedText from '../ui/SlottedText.vue';

defineProps<{ name: string }>();

const route = useRoute();
const licences = document.getElementById('licences')!.textContent;
const showLicences = ref(false);
</script>

<template>
  <AppShell :name="name" is-one-game>
    <template #notice>
      <StorageNotice what="your games" :failing="isDatabaseFailing" :brief="route.name !== 'home'">
        <SlottedText :text="say('storage-keep-game', slotted('button'))">
          <template #button
            ><b>{{ say('game-download') }}</b></template
          >
        </SlottedText>
      </StorageNotice>
    </template>
    <template #credits>
      {{ say('shell-made-with') }}
      <button class="button quiet small" @click="showLicences = true">
        {{ say('shell-licences') }}
      </button>
    </template>
  </AppShell>
  <ModalDialog v-if="showLicences" :label="say('shell-licences')" @close="showLicences = false">
    <form method="dialog" class="panel stack">
      <h2>{{ say('shell-licences') }}</h2>
      <pre tabindex="0">{{ licences }}</pre>
      <button class="button">{{ say('common-close') }}</button>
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
