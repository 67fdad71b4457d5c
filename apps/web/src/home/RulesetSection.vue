<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import GameIcon from '../ui/GameIcon.vue';
import EncounterCard from './EncounterCard.vue';
import type { Offer, Offers } from './offers.js';

const { ruleset } = defineProps<{ ruleset: Offers }>();
const emit = defineEmits<{ start: [encounter: Offer] }>();

const groups = computed(() => {
  const rescues = ruleset.encounters.filter(({ scene }) => scene === 'stealth');
  const fights = ruleset.encounters.filter((encounter) => !rescues.includes(encounter));
  return [
    { title: ruleset.name, words: ruleset.description, encounters: fights, rescue: false },
    {
      title: say('home-rescue'),
      words: say('home-rescue-about'),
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
    <ul v-if="encounters.length > 0" class="cards" :class="{ rescue }">
      <EncounterCard
        v-for="encounter in encounters"
        :key="encounter.key"
        :ruleset="ruleset.key"
        :encounter="encounter"
        @start="emit('start', encounter)"
      />
    </ul>
    <div v-if="!rescue" class="skirmish row">
      <GameIcon name="versus" />
      <div>
        <h3>{{ say('home-skirmish') }}</h3>
        <p class="muted">{{ say('home-skirmish-about') }}</p>
      </div>
      <RouterLink
        class="button"
        :to="`/party/${encodeURIComponent(ruleset.key)}`"
        :aria-label="say('home-set-up-named', ruleset)"
        >{{ say('home-set-up') }}</RouterLink
      >
    </div>
  </section>
</template>

<style scoped>
ul {
  --card: 19rem;
  gap: 1.1rem;
}
.rescue {
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
}
.rescue :deep(.picture) {
  --size: 3.3rem;
  min-height: 14rem;
}
.skirmish {
  gap: 0.6rem 1rem;
  padding: 0.8rem 1rem;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
}
.skirmish div {
  flex: 1 1 13rem;
}
.skirmish .icon {
  color: var(--accent);
  font-size: 2.8rem;
}
</style>
