<script setup lang="ts">
import type { CharacterView } from '@turnwright/game-core';
import GameIcon from '../ui/GameIcon.vue';
import { iconOfClass } from '@turnwright/session/internal/look';

/** A round token. Its size follows `--size`, and its colour `--team`. */
defineProps<{ character: Pick<CharacterView, 'icon' | 'image' | 'class' | 'alive'> }>();
</script>

<template>
  <span class="portrait" :class="{ fallen: !character.alive }">
    <GameIcon v-if="!character.alive" name="skull" />
    <GameIcon
      v-else
      :name="character.icon ?? iconOfClass(character.class)"
      :image="character.image"
      fallback="figure"
    />
  </span>
</template>

<style scoped>
.portrait {
  --tint: var(--team, #b9822f);
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1em;
  height: 1em;
  border-radius: 50%;
  background: radial-gradient(
    circle at 35% 25%,
    color-mix(in oklab, var(--tint) 75%, #1c120c),
    #1c120c 90%
  );
  box-shadow:
    inset 0 0 0 0.045em color-mix(in oklab, var(--tint) 75%, #fff),
    inset 0 0 0 0.08em #1c120c,
    0 0.05em 0.12em #0007;
  color: #fbefd5;
  font-size: var(--size, 3rem);
}
.icon {
  font-size: 0.62em;
  filter: drop-shadow(0 0.03em 0.03em #000a);
}
/* A face fills the token, and what is wide or tiny stands whole inside it. */
img.icon[data-shape='upright'] {
  border-radius: 50%;
  font-size: 0.86em;
  filter: none;
  object-fit: cover;
  object-position: 50% 0;
}
img.icon[data-shape='wide'] {
  font-size: 0.8em;
}
img.icon[data-shape='sprite'] {
  font-size: 0.68em;
}
.fallen {
  --tint: #5d5650;
  color: #b5aa9b;
}
</style>
