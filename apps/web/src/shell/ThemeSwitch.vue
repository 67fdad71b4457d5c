<script setup lang="ts">
import GameIcon from '../ui/GameIcon.vue';
import { useTheme } from '../ui/use-theme.js';

const { theme, toggle } = useTheme();
</script>

<template>
  <button
    class="button quiet"
    :aria-label="theme === 'dark' ? 'Switch to the light theme' : 'Switch to the dark theme'"
    @click="toggle"
  >
    <GameIcon :name="theme === 'dark' ? 'sun' : 'moon'" />
  </button>
</template>
