<script setup lang="ts">
import { say, type Verdict } from '@turnwright/protocols/internal/wording';
import { ref, shallowRef, watch } from 'vue';
import { isAlarm } from '../../stealth/stealth.js';
import GameIcon from '../../ui/GameIcon.vue';
import type { BattleEvent, Labels } from '../../host/types.js';
import { useAnimations } from './use-animations.js';
import { playEffect } from '../../sound/effects.js';

/** The frame around a scene, with what plays over any scene: the current action’s name, and the verdict. */
const props = defineProps<{
  event: BattleEvent | null;
  pace: number;
  labels: Labels;
  verdict: Verdict | null;
}>();

const ICONS = { won: 'crown', decided: 'crown', lost: 'skull', drawn: 'balance', fled: 'smoke' };

const stage = ref<HTMLElement>();
useAnimations(stage, props);
watch(
  () => props.event,
  (event) => event && playEffect(event),
);

/** It stays up while its consequences play. */
const banner = shallowRef<{
  who: string;
  name: string;
  icon?: string | null;
  image?: string | null;
  action?: string;
} | null>(null);
watch(
  () => props.event,
  (event) => {
    if (event?.type === 'acted') {
      const { actions, items } = props.labels;
      const { icon, image } = [...actions, ...items].find(({ key }) => key === event.action) ?? {};
      banner.value = { who: event.name, name: event.actionName, icon, image, action: event.action };
    } else if (event?.type === 'waited') {
      banner.value = { who: event.name, name: say('banner-waits'), icon: 'wait' };
    } else if (event?.type === 'turnsOrdered') {
      banner.value = { who: say('banner-all-chosen'), name: say('banner-fight'), icon: 'battle' };
    } else if (event?.type === 'choiceLost') {
      banner.value = { who: event.name, name: say('banner-cannot-use', event), icon: 'lock' };
    } else if (event?.type === 'covered') {
      banner.value = { who: event.name, name: say('banner-covers', event), icon: 'shield' };
    } else if (event?.type === 'swapped' || event?.type === 'arrived') {
      const who = event.type === 'swapped' ? event.targetName : event.name;
      banner.value = { who, name: say('banner-comes-on'), icon: 'flag' };
    } else if (event?.type === 'fled') {
      banner.value = { who: event.name, name: say('banner-flees'), icon: 'smoke' };
    } else if (event && isAlarm(event)) {
      banner.value = { who: say('banner-camp-wakes'), name: say('banner-alarm'), icon: 'bell' };
    } else if (
      !event ||
      !('cause' in event) ||
      !banner.value?.action ||
      event.cause?.key !== banner.value.action
    ) {
      banner.value = null;
    }
  },
  { immediate: true },
);
</script>

<template>
  <section
    ref="stage"
    class="stage night framed"
    :class="{ lost: verdict?.result === 'lost' }"
    :aria-label="say('fight-field')"
    :style="{ '--pace': pace }"
  >
    <slot />
    <span class="missile" data-missile
      ><GameIcon :name="banner?.icon" :image="banner?.image" fallback="sword"
    /></span>
    <p v-if="verdict" class="banner verdict line" aria-hidden="true">
      <GameIcon :name="ICONS[verdict.result]" />{{ verdict.title }}
    </p>
    <p v-else-if="banner" :key="banner.who + banner.name" class="banner line" aria-hidden="true">
      <bdi>{{ banner.who }}</bdi><GameIcon
        :name="banner.icon"
        :image="banner.image"
        fallback="sword"
      /><b>{{ banner.name }}</b>
    </p>
  </section>
</template>

<style scoped>
.stage {
  --height: clamp(21rem, 100dvh - 24rem, 30rem);
  container: stage / inline-size;
  scroll-margin: 0.5rem;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  min-height: var(--height);
  overflow: hidden;
}
.lost :deep(.backdrop) {
  filter: grayscale(0.8);
  transition: filter 1.2s;
}
.missile {
  position: absolute;
  z-index: 2;
  top: 50%;
  left: 50%;
  display: grid;
  color: #ffe9b8;
  font-size: 2.4rem;
  filter: drop-shadow(0 0 8px #ff9d42);
  opacity: 0;
  pointer-events: none;
}
.banner {
  position: absolute;
  z-index: 2;
  inset: 3.7rem 0 auto;
  justify-content: center;
  gap: 0.5em;
  padding: 0.25em 1em;
  background: linear-gradient(90deg, transparent 8%, #120c09e6 32% 68%, transparent 92%);
  font-size: 1.2rem;
  pointer-events: none;
  animation: unfurl calc(0.22s * var(--pace)) ease-out;
}
.banner b,
.banner .icon,
.verdict {
  color: var(--accent);
  font-family: var(--display);
}
.verdict {
  padding-block: 0.05em;
  font-size: clamp(1.6rem, 6cqi, 3.2rem);
  font-weight: 700;
  text-shadow: 0 0 1em #f0b55866;
  animation-duration: calc(0.7s * var(--pace));
}
.lost .verdict,
.lost .verdict .icon {
  color: var(--danger);
}
@container stage (width < 40rem) {
  .banner {
    top: 0.5rem;
    min-height: 2.5rem;
    /* Solid, since here it lies over the turn order or the time to dawn. */
    background: #120c09;
    font-size: 1.05rem;
  }
  .verdict {
    font-size: 1.7rem;
  }
}
@keyframes unfurl {
  from {
    scale: 1.3;
    opacity: 0;
  }
}
</style>
