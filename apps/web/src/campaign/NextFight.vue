<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import DifficultyMark from '../ui/DifficultyMark.vue';
import type { EncounterListing } from '../host/host.js';
import CharacterPortrait from '../characters/CharacterPortrait.vue';
import GameIcon from '../ui/GameIcon.vue';

/** `encounter` has only the teams that the party is about to meet. */
const { encounter } = defineProps<{ encounter: EncounterListing; closed: boolean }>();
const emit = defineEmits<{ begin: [] }>();

const foes = computed(() => encounter.teams.flatMap(({ members }) => members));
</script>

<template>
  <div class="next-fight row">
    <ul class="row" :aria-label="say('road-foes')">
      <li v-for="foe in foes" :key="foe.id" class="line">
        <CharacterPortrait :character="foe" />
        <span
          ><bdi>{{ foe.name }}</bdi
          ><small class="muted">{{ say('common-level', foe) }}</small></span
        >
      </li>
    </ul>
    <DifficultyMark v-if="encounter.difficulty" :difficulty="encounter.difficulty" />
    <button class="button primary large" :aria-disabled="closed" @click="closed || emit('begin')">
      <GameIcon name="battle" />{{ say('common-to-battle') }}
    </button>
  </div>
</template>

<style scoped>
.next-fight {
  --team: var(--team-1);
  --size: 2.4rem;
  gap: 0.7rem 1rem;
}
ul {
  flex: 999 1 16rem;
  gap: 0.4rem 1rem;
}
li {
  gap: 0.45rem;
  font-weight: 700;
  line-height: 1.05;
}
small {
  display: block;
  font-weight: 400;
}
.button {
  flex: 1 0 auto;
}
</style>
