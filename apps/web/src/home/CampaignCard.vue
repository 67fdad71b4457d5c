<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import type { EncounterListing } from '../host/host.js';
import SceneBackdrop from '../scenery/SceneBackdrop.vue';
import GameIcon from '../ui/GameIcon.vue';
import DifficultyMark from '../ui/DifficultyMark.vue';
import LineUp from '../characters/LineUp.vue';

defineProps<{ campaign: EncounterListing }>();
const emit = defineEmits<{ start: [] }>();
</script>

<template>
  <section class="campaign-card panel wrap" :aria-label="campaign.name">
    <!-- The picture is a larger target for the button beside it. -->
    <div class="picture night" @click="emit('start')">
      <SceneBackdrop :place="campaign.backdrop ?? campaign.icon" :image="campaign.image" />
      <LineUp :teams="campaign.teams.slice(0, 1)" />
    </div>
    <div class="stack">
      <div>
        <p class="eyebrow">{{ say('home-campaign') }}</p>
        <h2>
          <bdi>{{ campaign.name }}</bdi>
        </h2>
      </div>
      <p class="muted">{{ campaign.description }}</p>
      <div class="row">
        <button
          class="button primary"
          :aria-label="say('home-set-out-named', campaign)"
          @click="emit('start')"
        >
          <GameIcon name="signpost" />{{ say('home-set-out') }}
        </button>
        <DifficultyMark v-if="campaign.difficulty" :difficulty="campaign.difficulty" />
      </div>
    </div>
  </section>
</template>

<style scoped>
.campaign-card {
  overflow: hidden;
  padding: 0;
  border-color: var(--accent);
}
.picture {
  --size: 4rem;
  display: grid;
  flex: 2 1 18rem;
  align-content: end;
  min-height: 10rem;
  padding: 1rem;
  cursor: pointer;
}
.stack {
  flex: 3 1 20rem;
  gap: 0.6rem;
  padding: clamp(1rem, 3vw, 1.6rem);
}
h2 {
  font-size: 1.9rem;
}
</style>
