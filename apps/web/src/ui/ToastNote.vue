<script setup lang="ts">
/** A notice at the foot of the window, however far the page is scrolled. Several stand one above another. */
defineOptions({ inheritAttrs: false });

const tray =
  document.querySelector('.toasts') ??
  document.body.appendChild(Object.assign(document.createElement('div'), { className: 'toasts' }));
</script>

<template>
  <Teleport :to="tray"
    ><p class="notice toast" v-bind="$attrs"><slot /></p
  ></Teleport>
</template>
