<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { ref } from 'vue';
import { explain } from '../requests/errors.js';
import type { GameListing, Saves } from '../host/host.js';
import { download } from '../browser/download.js';
import GameIcon from '../ui/GameIcon.vue';
import ProblemToast from '../ui/ProblemToast.vue';

/** The slot is the button's text. */
defineOptions({ inheritAttrs: false });
const { game, saves } = defineProps<{ game: GameListing; saves: Saves }>();

const problem = ref<string | null>(null);

async function downloadSave(): Promise<void> {
  try {
    download(`${game.title}.save.json`, await saves.textOf(game.id));
  } catch (error) {
    problem.value = explain(error);
  }
}
</script>

<template>
  <button class="button quiet" :title="say('game-download')" v-bind="$attrs" @click="downloadSave">
    <GameIcon name="save" /><slot />
  </button>
  <ProblemToast v-model="problem" />
</template>
