<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, ref, shallowRef } from 'vue';

/** A designer's picture, as decoration. Its `data-shape` lets a frame choose how to hold it. */
defineProps<{ src: string }>();

/** A picture that is no wider than this, and is enlarged, is taken for pixel art. */
const PIXEL_ART = 480;
const SPRITE = 64;

const element = ref<HTMLImageElement>();
const size = shallowRef({ width: Infinity, height: Infinity });
const room = useElementSize(element);

function measure(): void {
  const { naturalWidth: width, naturalHeight: height } = element.value!;
  // An SVG may have no size of its own.
  if (width > 0) size.value = { width, height };
}

const isPixelArt = computed(() => {
  const { width, height } = size.value;
  const scale = Math.min(room.width.value / width, room.height.value / height);
  return width <= PIXEL_ART && scale >= (width <= SPRITE ? 1 : 1.5);
});
const shape = computed(() => {
  const { width, height } = size.value;
  if (Math.max(width, height) <= SPRITE) return 'sprite';
  return width > 1.25 * height ? 'wide' : 'upright';
});
</script>

<template>
  <img
    ref="element"
    :src="src"
    alt=""
    draggable="false"
    :class="{ pixels: isPixelArt }"
    :data-shape="shape"
    @load="measure"
  />
</template>

<style scoped>
.pixels {
  image-rendering: pixelated;
}
</style>
