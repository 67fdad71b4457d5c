<script setup lang="ts">
import type { CampaignView } from '@turnwright/game-core';
import { canGrow, say } from '@turnwright/protocols/internal/wording';
import { computed, ref } from 'vue';
import CampFire from '../scenery/CampFire.vue';
import SceneBackdrop from '../scenery/SceneBackdrop.vue';
import CharacterPortrait from '../characters/CharacterPortrait.vue';
import GameIcon from '../ui/GameIcon.vue';
import VitalBar from '../characters/VitalBar.vue';
import { useMusic } from '../sound/music.js';
import { musicOnRoad } from './setting.js';

/** The party where it stands, under the name of the place. */
const { campaign } = defineProps<{ campaign: CampaignView }>();

/** A stop with no scenery of its own has the campaign's picture. With none, it is where the last fight was, or else where the first will be. */
const scenery = computed(() => {
  const { road, stage } = campaign;
  const here = road.find(({ status }) => status === 'current');
  const fights = road.filter(({ kind }) => kind === 'fight');
  const status = stage === 'choice' || stage === 'shop' ? 'passed' : 'current';
  const fight =
    stage === 'won' ? undefined : (fights.findLast((one) => one.status === status) ?? fights[0]);
  return {
    place: here?.backdrop ?? fight?.backdrop ?? fight?.icon,
    image: here?.image ?? (here?.backdrop ? null : (campaign.campaign.image ?? fight?.image)),
  };
});
useMusic(() => musicOnRoad(campaign));
const title = computed(() => {
  if (campaign.ending) return campaign.ending;
  if (campaign.stage === 'won') return say('road-won');
  if (campaign.stage === 'lost') return say('road-lost');
  return campaign.road.find(({ status }) => status === 'current')?.name;
});

const heading = ref<HTMLElement>();
function lookHere(): void {
  heading.value?.focus({ preventScroll: true });
  heading.value?.parentElement?.scrollIntoView({ block: 'nearest' });
}
defineExpose({ lookHere });
</script>

<template>
  <div class="scene night framed" :class="campaign.stage">
    <SceneBackdrop v-bind="scenery" :dawn="campaign.stage === 'won' ? 0.8 : 0" lively />
    <h2 ref="heading" tabindex="-1" data-first>
      <bdi>{{ title }}</bdi>
    </h2>
    <!-- The party's cards say the same in full, but on a phone they lie far below. -->
    <div class="company row" aria-hidden="true">
      <div v-for="hero in campaign.party" :key="hero.id" class="hero">
        <CharacterPortrait :character="hero" />
        <GameIcon v-if="canGrow(hero)" name="star" class="grows accent" />
        <VitalBar kind="health" :value="hero.health" :max="hero.maxHealth" />
      </div>
      <CampFire v-if="campaign.stage === 'choice' && !scenery.image" />
    </div>
  </div>
</template>

<style scoped>
.scene {
  display: grid;
  align-content: space-between;
  gap: 0.8rem;
  min-height: clamp(8.5rem, 16vw, 11rem);
  overflow: hidden;
  padding: clamp(0.7rem, 2vw, 1.15rem);
  padding-bottom: 0.7rem;
  scroll-margin: 7rem;
}
.lost :deep(.backdrop) {
  filter: grayscale(0.8);
}
h2 {
  font-size: clamp(1.5rem, 4vw, 2.1rem);
  text-shadow: 0 2px 10px #000;
}
.company {
  --size: clamp(2.5rem, 6vw, 3.6rem);
  align-items: end;
  justify-content: center;
}
.grows {
  position: absolute;
  inset: -0.5rem -0.4rem auto auto;
  font-size: 1.3rem;
}
.hero {
  position: relative;
  display: grid;
  gap: 0.3rem;
  width: var(--size);
}
.hero :deep(.vital > :not(.track)) {
  display: none;
}
.hero :deep(.track) {
  height: 0.35rem;
}
.fire {
  width: var(--size);
}
</style>
