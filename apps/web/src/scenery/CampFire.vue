<script setup lang="ts">
// Each is a layer of its own, so it flickers without being painted again.
const FLAMES = {
  '#e2541b':
    'M50 4c4 18 22 26 22 44c3-3 4-8 4-12c14 22 4 50-26 50S12 62 26 40c0 6 2 9 5 11c-2-20 14-28 19-47z',
  '#ffa332': 'M52 28c2 14 17 22 17 38c0 12-8 20-19 20s-20-8-18-24c2 3 4 4 6 4c-2-16 10-24 14-38z',
  '#ffe9a3': 'M50 54c3 8 10 13 10 21c0 7-4 11-10 11s-10-4-10-11c0-8 7-13 10-21z',
};
</script>

<template>
  <div class="fire" aria-hidden="true">
    <span v-for="(shape, colour) in FLAMES" :key="colour" class="flame">
      <svg viewBox="0 0 100 100"><path :fill="colour" :d="shape" /></svg>
    </span>
    <svg viewBox="0 0 100 100" stroke-linecap="round">
      <path d="M20 93l58-12M22 81l58 12" stroke="#3a2010" stroke-width="9" />
      <path d="M21 90l56-12M23 78l56 12" stroke="#a4571e" stroke-width="1.5" />
    </svg>
  </div>
</template>

<style scoped>
:where(.fire) {
  position: relative;
  aspect-ratio: 1;
  pointer-events: none;
}
.fire::before {
  content: '';
  position: absolute;
  inset: -70% -110% -90%;
  background: radial-gradient(closest-side, #ff8a2a88, #ff8a2a22 50%, transparent);
}
.flame,
svg {
  position: absolute;
  inset: 0;
}
.flame {
  transform-origin: 50% 86%;
  animation: flicker 1.3s ease-in-out infinite alternate;
}
.flame:nth-child(2) {
  animation-duration: 0.8s;
}
.flame:nth-child(3) {
  animation-duration: 0.55s;
}
@keyframes flicker {
  from {
    transform: skewX(4deg) scaleY(0.92);
  }
  to {
    transform: skewX(-4deg) scaleY(1.06);
  }
}
</style>
