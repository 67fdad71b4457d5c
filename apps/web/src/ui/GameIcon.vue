<script setup lang="ts">
import { isEmoji, SHORT_ICON_NAMES } from '@turnwright/session/internal/look';
import { computed, ref } from 'vue';
import sprite from '../generated/icons.svg';
import GamePicture from './GamePicture.vue';
import { outlineOf } from './outlines.js';

/** Decoration, the size and colour of the text around it: `image`, else the icon `name`, else `fallback`. */
const {
  name = null,
  image = null,
  fallback = 'rune',
} = defineProps<{ name?: string | null; image?: string | null; fallback?: string }>();

/** An exported page has its sprite inside it, with only some of the icons. */
const isInSprite = (short: string): boolean =>
  sprite
    ? Object.hasOwn(SHORT_ICON_NAMES, short)
    : document.getElementById(`icon-${short}`) !== null;

const emoji = computed(() => (name !== null && isEmoji(name) ? name : null));
const outline = computed(() =>
  name === null || emoji.value || isInSprite(name) ? null : outlineOf(name),
);
const symbol = computed(() => (name !== null && isInSprite(name) ? name : fallback));
const broken = ref<string | null>(null);
</script>

<template>
  <GamePicture v-if="image && image !== broken" class="icon" :src="image" @error="broken = image" />
  <svg v-else class="icon" viewBox="0 0 512 512" aria-hidden="true">
    <text v-if="emoji" x="256" y="410" font-size="420" text-anchor="middle" fill="currentColor">
      {{ emoji }}
    </text>
    <path v-else-if="outline" :d="outline" fill="currentColor" />
    <use v-else :href="`${sprite}#icon-${symbol}`" />
  </svg>
</template>

<style scoped>
img {
  object-fit: contain;
}
</style>
