<script setup lang="ts">
import type { CampaignView, GearView } from '@turnwright/game-core';
import { say } from '@turnwright/protocols/internal/wording';
import CharacterPortrait from '../characters/CharacterPortrait.vue';
import GameIcon from '../ui/GameIcon.vue';
import ChangeList from '../characters/ChangeList.vue';
import StoryText from './StoryText.vue';
import type { Note, Passage } from './tale.js';

const { campaign } = defineProps<{ tale: readonly Passage[]; campaign: CampaignView }>();
const emit = defineEmits<{ gear: [piece: GearView] }>();

const SOMEONE_GONE = { icon: 'figure', class: '', alive: true };

const inBag = ({ gear }: Note): GearView | undefined =>
  campaign.bag.find(({ key }) => key === gear);
</script>

<template>
  <template v-for="(passage, index) in tale" :key="index">
    <StoryText v-if="passage.kind === 'story'" :told="passage.told" :campaign="campaign" />
    <ul v-else-if="passage.kind === 'notes'" class="notes row">
      <li v-for="(note, place) in passage.notes" :key="place">
        <button
          v-if="inBag(note)"
          class="button small"
          aria-haspopup="dialog"
          @click="emit('gear', inBag(note)!)"
        >
          <GameIcon :name="note.icon" :image="note.image" fallback="bag" />{{
            say('road-found', { name: note.text })
          }}
        </button>
        <span v-else class="tag"
          ><GameIcon :name="note.icon" :image="note.image" fallback="figure" />{{ note.text }}</span
        >
      </li>
    </ul>
    <ul v-else class="levels cards" :aria-label="say('road-level-ups')">
      <li v-for="(grew, place) in passage.heroes" :key="place">
        <CharacterPortrait
          :character="campaign.party.find(({ id }) => id === grew.character) ?? SOMEONE_GONE"
        />
        <div>
          <b>{{ say('level-reached', grew) }}</b>
          <ChangeList :changes="grew" />
        </div>
      </li>
    </ul>
  </template>
</template>

<style scoped>
.notes {
  gap: 0.3rem;
}
.tag {
  font-size: 0.95rem;
}
.notes .icon {
  color: var(--accent);
}
.levels {
  --card: 19rem;
  gap: 0.4rem;
}
.levels li {
  --size: 2.2rem;
  display: flex;
  gap: 0.6rem;
  padding: 0.45rem 0.6rem;
  border-left: 3px solid var(--accent);
  border-radius: 0.4rem;
  background: var(--raised);
}
.levels b {
  color: var(--accent);
  font-family: var(--display);
}
</style>
