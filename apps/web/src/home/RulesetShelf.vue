<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import type { EncounterCardFragment, ShelfFragment } from '../generated/graphql.js';
import { isRescue } from '../rescue/camp.js';
import GameIcon from '../ui/GameIcon.vue';
import EncounterCard from './EncounterCard.vue';

const { ruleset } = defineProps<{ ruleset: ShelfFragment }>();
const emit = defineEmits<{ start: [encounter: EncounterCardFragment] }>();

const groups = computed(() => {
  const rescues = ruleset.encounters.filter(isRescue);
  const fights = ruleset.encounters.filter((encounter) => !rescues.includes(encounter));
  return [
    { title: ruleset.name, words: ruleset.description, encounters: fights, rescue: false },
    {
      title: 'The rescue',
      words: 'The camp dozes and wakes. Choose your moment.',
      encounters: rescues,
      rescue: true,
    },
  ].filter(({ encounters, rescue }) => encounters.length > 0 || !rescue);
});
</script>

<template>
  <section v-for="{ title, words, encounters, rescue } in groups" :key="title" class="stack">
    <div class="section-title">
      <h2>{{ title }}</h2>
      <p class="flavour">{{ words }}</p>
    </div>
    <ul>
      <EncounterCard
        v-for="encounter in encounters"
        :key="encounter.key"
        :ruleset="ruleset.key"
        :encounter="encounter"
        :rescue="rescue"
        @start="emit('start', encounter)"
      />
      <li v-if="rescue === groups.length > 1" class="skirmish">
        <GameIcon name="versus" />
        <h3>A skirmish of your own</h3>
        <p class="muted">Raise both parties, then play the computer, or a friend by link.</p>
        <RouterLink
          class="button"
          :to="`/party/${encodeURIComponent(ruleset.key)}`"
          :aria-label="`Set up a skirmish: ${ruleset.name}`"
          >Set up a skirmish</RouterLink
        >
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
  gap: 1.1rem;
}
.skirmish {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.6rem;
  padding: 1.5rem 2rem;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
  text-align: center;
}
.skirmish .icon {
  color: var(--accent);
  font-size: 4rem;
}
</style>
