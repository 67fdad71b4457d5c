<script setup lang="ts">
import type { Ruleset } from '@turnwright/game-core';
import { iconNamesOf, makePage, whyNoPage } from '@turnwright/session/internal/look';
import { fetchIcons } from '../api/icons.js';
import type { DraftLook } from './workspace/use-draft-look.js';
import { ref } from 'vue';
import { addressOf } from '../api/address.js';
import ProblemToast from '../ui/ProblemToast.vue';
import { explain } from '../requests/errors.js';
import { download } from '../browser/download.js';
import GameIcon from '../ui/GameIcon.vue';

/** Downloads the page that `turnwright export` writes. With no rules, it is disabled. */
const { ruleset, look } = defineProps<{ ruleset: Ruleset | null | undefined; look: DraftLook }>();

const problem = ref<string | null>(null);

async function exportGame(rules: Ruleset): Promise<void> {
  problem.value = null;
  try {
    const reason = whyNoPage(rules) ?? look.flaws.find(({ isWarning }) => !isWarning)?.message;
    if (reason) throw new Error(reason);
    const player = await fetch(addressOf('player.html')).catch(() => null);
    if (!player?.ok)
      throw new Error('The page could not be fetched. Check the server, and try again.');
    const icons = await fetchIcons(iconNamesOf(rules));
    download(
      `${rules.name}.html`,
      makePage(await player.text(), rules, { files: look.files, icons }),
    );
  } catch (error) {
    problem.value = explain(error);
  }
}
</script>

<template>
  <button
    class="button"
    :disabled="!ruleset"
    title="One page that plays with no server"
    @click="exportGame(ruleset!)"
  >
    <GameIcon name="save" />Export
  </button>
  <ProblemToast v-model="problem" />
</template>
