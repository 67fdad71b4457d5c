<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { useMediaQuery } from '@vueuse/core';
import { computed, watchEffect } from 'vue';
import GameIcon from '../ui/GameIcon.vue';
import { useStored } from '../storage/local.js';

// The system's theme holds until the player chooses one.
const systemIsLight = useMediaQuery('(prefers-color-scheme: light)');
const chosen = useStored('theme', (stored) => ['light', 'dark'].find((one) => one === stored), {
  followTabs: true,
});
const theme = computed(() => chosen.value ?? (systemIsLight.value ? 'light' : 'dark'));
watchEffect(() => (document.documentElement.dataset.theme = theme.value));
</script>

<template>
  <button
    class="button quiet"
    :aria-label="theme === 'dark' ? say('shell-light-theme') : say('shell-dark-theme')"
    @click="chosen = theme === 'dark' ? 'light' : 'dark'"
  >
    <GameIcon :name="theme === 'dark' ? 'sun' : 'moon'" />
  </button>
</template>
