<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { isSoundOn } from '../sound/switch.js';
import GameIcon from '../ui/GameIcon.vue';
</script>

<template>
  <button
    class="button quiet"
    role="switch"
    :aria-label="say('shell-sound')"
    :aria-checked="isSoundOn"
    @click="isSoundOn = !isSoundOn"
  >
    <GameIcon :name="isSoundOn ? 'sound' : 'silence'" />
  </button>
</template>
