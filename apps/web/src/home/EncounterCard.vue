<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import SceneBackdrop from '../scenery/SceneBackdrop.vue';
import GameIcon from '../ui/GameIcon.vue';
import DifficultyMark from '../ui/DifficultyMark.vue';
import LineUp from '../characters/LineUp.vue';
import type { Offer } from './offers.js';

const { encounter } = defineProps<{
  ruleset: string;
  encounter: Offer;
}>();
const emit = defineEmits<{ start: [] }>();

const level = computed(() =>
  Math.max(1, ...(encounter.teams[0]?.members.map((one) => one.level) ?? [])),
);
const isStealth = computed(() => encounter.scene === 'stealth');
</script>

<template>
  <li class="encounter panel column">
    <!-- The picture is a larger target for the button below. -->
    <div class="picture night" @click="emit('start')">
      <SceneBackdrop :place="encounter.backdrop ?? encounter.icon" :image="encounter.image" />
      <DifficultyMark v-if="encounter.difficulty" :difficulty="encounter.difficulty" />
      <LineUp :teams="encounter.teams" />
    </div>
    <h3>{{ encounter.name }}</h3>
    <p class="muted">{{ encounter.description }}</p>
    <div class="row">
      <button
        class="button primary"
        :aria-label="say(isStealth ? 'home-sneak-named' : 'home-fight-named', encounter)"
        @click="emit('start')"
      >
        <GameIcon :name="isStealth ? 'eye' : 'battle'" />{{
          say(isStealth ? 'home-sneak' : 'home-fight')
        }}
      </button>
      <RouterLink
        v-if="!isStealth"
        class="button"
        :to="`/party/${encodeURIComponent(ruleset)}/${encounter.key}`"
        :aria-label="say('home-choose-party-named', encounter)"
        >{{ say('home-choose-party') }}</RouterLink
      >
      <span class="eyebrow"
        ><template v-if="encounter.parties?.length">{{ say('home-your-party') }}<br /></template
        >{{ say('common-level', { level }) }}</span
      >
    </div>
  </li>
</template>

<style scoped>
.encounter {
  gap: 0.3rem;
  padding: 0 0 0.9rem;
  overflow: hidden;
  transition:
    translate 0.2s,
    border-color 0.2s;
}
.encounter:hover {
  border-color: var(--line-strong);
  translate: 0 -2px;
}
.encounter > :not(.picture) {
  padding-inline: 1rem;
}
.picture {
  --size: 2.8rem;
  display: grid;
  align-content: end;
  min-height: 10rem;
  margin-bottom: 0.55rem;
  padding: 0.8rem 0.4rem;
  cursor: pointer;
}
@media (width < 24rem) {
  .picture {
    --size: 2.5rem;
  }
}
.picture > .tag {
  position: absolute;
  top: 0.6rem;
  left: 0.6rem;
}
h3 {
  font-size: 1.35rem;
}
p {
  flex: 1;
  margin-bottom: 0.5rem;
  line-height: 1.25;
}
.eyebrow {
  margin-left: auto;
}
</style>
