<script setup lang="ts">
import type { CampaignView, Passage } from '@turnwright/game-core';
import { computed } from 'vue';
import GamePicture from '../ui/GamePicture.vue';
import CharacterPortrait from '../characters/CharacterPortrait.vue';

const { told, campaign } = defineProps<{ told: Passage; campaign: CampaignView }>();

const speaker = computed(() => {
  const { speakerId, speakerIcon: icon = null, speakerImage: image } = told;
  if (icon ?? image) return { icon, image, class: '', alive: true };
  return campaign.party.find(({ id }) => id === speakerId);
});
/** The scene above already has the name of the stop at hand. */
const isTitled = computed(() => {
  const place = campaign.ending ?? campaign.road.find(({ status }) => status === 'current')?.name;
  return Boolean(told.title) && told.title !== place;
});
</script>

<template>
  <h3 v-if="isTitled">
    <bdi>{{ told.title }}</bdi>
  </h3>
  <GamePicture v-if="told.image" :src="told.image" class="illustration" />
  <figure v-if="told.speaker" class="speech">
    <CharacterPortrait v-if="speaker" :character="speaker" />
    <div>
      <figcaption class="eyebrow accent">
        <bdi>{{ told.speaker }}</bdi>
      </figcaption>
      <p class="story">{{ told.text }}</p>
    </div>
  </figure>
  <p v-else class="story">{{ told.text }}</p>
</template>

<style scoped>
.story {
  max-width: 42rem;
  font-size: clamp(1.1rem, 2.4vw, 1.25rem);
  line-height: 1.35;
  white-space: pre-line;
}
.illustration {
  width: 100%;
  max-width: 42rem;
  max-height: 18rem;
  border-radius: var(--radius);
  object-fit: contain;
  object-position: left;
}
.speech {
  --size: 2.6rem;
  display: flex;
  gap: 0.7rem;
  margin: 0;
  padding-left: 0.7rem;
  border-left: 3px solid var(--line-strong);
}
</style>
