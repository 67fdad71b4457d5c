<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { ref } from 'vue';
import { useNewGame } from '../game/use-new-game.js';
import { explain } from '../requests/errors.js';
import type { Saves } from '../host/host.js';
import GameIcon from '../ui/GameIcon.vue';

const { saves } = defineProps<{ saves: Saves }>();

const picker = ref<HTMLInputElement>();
const { start, error } = useNewGame();

async function open(): Promise<void> {
  const file = picker.value?.files?.[0];
  if (file) await start(async () => saves.open(await file.text()));
  // Or else choosing the same file again would not count as a change.
  if (picker.value) picker.value.value = '';
}
</script>

<template>
  <button class="button large" @click="picker?.click()">
    <GameIcon name="folder" />{{ say('home-open-save') }}
  </button>
  <input ref="picker" type="file" accept=".json" hidden @change="open" />
  <p v-if="error" class="notice error" role="alert">{{ explain(error) }}</p>
</template>
