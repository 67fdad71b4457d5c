<script setup lang="ts">
import { download } from '../../browser/download.js';
import GameIcon from '../../ui/GameIcon.vue';
import type { MediaFiles } from './media-files.js';

defineProps<{ media: MediaFiles }>();
</script>

<template>
  <details>
    <summary>Pictures and sounds ({{ media.all.size }})</summary>
    <ul class="wrap tight">
      <li v-for="[name, bytes] in media.all" :key="name" class="line">
        <button class="button quiet small" title="Download" @click="download(name, bytes)">
          <bdi>{{ name }}</bdi>
        </button>
        <button
          class="button quiet small"
          :aria-label="`Remove ${name}`"
          @click="media.put(new Map([[name, undefined]]))"
        >
          <GameIcon name="trash" />
        </button>
      </li>
    </ul>
  </details>
</template>

<style scoped>
ul {
  max-height: 10rem;
  overflow: auto;
}
</style>
