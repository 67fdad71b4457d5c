<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import { placeOf } from './places.js';
import { scatter } from './shapes.js';
import GamePicture from '../ui/GamePicture.vue';

/** Fills its positioned parent with a place. */
const {
  place: name = null,
  image = null,
  lively = false,
  dawn = 0,
} = defineProps<{
  /** A `backdrop` of the rules, or else an icon that suggests one. */
  place?: string | null;
  /** The address of a picture, which takes the place of the drawing. */
  image?: string | null;
  /** With drifting embers. */
  lively?: boolean;
  /** From 0, deep night, to 1, sunrise. */
  dawn?: number;
}>();

const id = useId();
const broken = ref<string | null>(null);
const place = computed(() => placeOf(name));
const colours = computed(() => {
  const [sky, haze, light] = place.value.colours;
  return {
    '--sky': `color-mix(in oklab, ${sky}, #5a4a86 ${dawn * 70}%)`,
    '--haze': `color-mix(in oklab, ${haze}, #ffa064 ${dawn * 100}%)`,
    '--light': light,
  };
});
</script>

<template>
  <div class="backdrop" :style="colours" aria-hidden="true">
    <GamePicture v-if="image && image !== broken" :src="image" @error="broken = image" />
    <svg v-else viewBox="0 0 1000 500" preserveAspectRatio="xMidYMid slice">
      <linearGradient :id="`${id}sky`" x2="0" y2="1">
        <stop stop-color="var(--sky)" />
        <stop offset="0.62" stop-color="var(--haze)" />
      </linearGradient>
      <radialGradient :id="`${id}light`">
        <stop stop-color="var(--light)" stop-opacity="0.42" />
        <stop offset="1" stop-color="var(--light)" stop-opacity="0" />
      </radialGradient>
      <radialGradient :id="`${id}halo`">
        <stop stop-opacity="0.35" stop-color="#fdf3d8" />
        <stop offset="1" stop-opacity="0" stop-color="#fdf3d8" />
      </radialGradient>
      <linearGradient :id="`${id}canvas`" x2="0" y2="1">
        <stop stop-color="#2b2238" />
        <stop offset="1" stop-color="#8a5630" />
      </linearGradient>
      <rect width="1000" height="500" :fill="`url(#${id}sky)`" />
      <g v-if="place.outdoors" fill="#fdf3d8" :opacity="1 - dawn * 0.7">
        <circle
          v-for="i in 46"
          :key="i"
          :cx="scatter(i, 1) * 1000"
          :cy="scatter(i, 2) * 190"
          :r="0.5 + scatter(i, 3)"
          :opacity="0.3 + scatter(i, 4) * 0.6"
        />
        <circle cx="660" cy="146" r="120" :fill="`url(#${id}halo)`" />
        <circle cx="660" cy="146" r="27" />
        <path d="M647 137a6 6 0 1 0 .1 0m20 15a7 7 0 1 0 .1 0m1-20a4 4 0 1 0 .1 0" fill="#e6d9b8" />
      </g>
      <path
        v-for="(layer, depth) in place.layers"
        :key="depth"
        :d="layer"
        :class="`depth-${depth}`"
      />
      <path v-if="place.canvas" :d="place.canvas" :fill="`url(#${id}canvas)`" />
      <path v-if="place.glints" :d="place.glints" fill="var(--light)" opacity="0.6" />
      <ellipse cx="500" cy="395" rx="520" ry="105" :fill="`url(#${id}light)`" />
    </svg>
    <template v-if="lively && !image">
      <i
        v-for="i in 12"
        :key="i"
        :style="{ left: `${scatter(i, 5) * 100}%`, '--lag': scatter(i, 6) }"
      ></i>
    </template>
  </div>
</template>

<style scoped>
.backdrop {
  position: absolute;
  z-index: -1;
  inset: 0;
  overflow: hidden;
  border-radius: inherit;
}
.backdrop::after {
  content: '';
  position: absolute;
  inset: 0;
  background: radial-gradient(120% 110% at 50% 45%, transparent 55%, #000a);
}
svg,
img {
  display: block;
  object-fit: cover;
  width: 100%;
  height: 100%;
}
.depth-0 {
  fill: color-mix(in oklab, var(--haze) 55%, var(--sky));
}
.depth-1 {
  fill: color-mix(in oklab, var(--haze) 22%, var(--sky));
}
.depth-2 {
  fill: color-mix(in oklab, var(--sky) 55%, #17100c);
}
.depth-3 {
  fill: color-mix(in oklab, var(--sky) 25%, #070504);
}
i {
  position: absolute;
  bottom: 15%;
  width: 3px;
  height: 3px;
  border-radius: 50%;
  background: var(--light);
  box-shadow: 0 0 6px 2px var(--light);
  opacity: 0;
  animation: drift calc(7s + var(--lag) * 6s) calc(var(--lag) * -31s) linear infinite;
}
@keyframes drift {
  30% {
    opacity: 0.8;
  }
  to {
    translate: calc(var(--lag) * 8rem - 4rem) -14rem;
  }
}
</style>
