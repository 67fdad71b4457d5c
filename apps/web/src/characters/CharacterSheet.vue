<script setup lang="ts">
import type { CharacterView, ConditionView } from '@turnwright/game-core';
import {
  capitalise,
  describeSource,
  say,
  shownStats,
} from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import CharacterCard from './CharacterCard.vue';
import ModalDialog from '../ui/ModalDialog.vue';

const { character, others } = defineProps<{
  character: CharacterView;
  /** Whoever may have given it a condition. */
  others: readonly CharacterView[];
}>();

function withSource(held: ConditionView): { name: string; description: string } {
  const source = held.source !== character.id && describeSource(held, others);
  const from = source ? `${capitalise(source)}.` : '';
  return { name: held.name, description: `${held.description ?? ''} ${from}`.trim() };
}

const notes = computed(() => {
  const { conditions, style, talents, gear, pools, stats } = character;
  const shown = shownStats(stats);
  return [...conditions.map(withSource), style, ...talents, ...gear, ...pools, ...shown].flatMap(
    (held) => (held?.description ? [held] : []),
  );
});
</script>

<template>
  <ModalDialog :label="character.name">
    <CharacterCard :character="character">
      <p v-for="({ name, description }, index) in notes" :key="index" class="muted">
        <b>{{ name }}.</b> {{ description }}
      </p>
      <slot />
      <form method="dialog" class="stack">
        <button class="button">{{ say('common-close') }}</button>
      </form>
    </CharacterCard>
  </ModalDialog>
</template>

<style scoped>
p {
  font-size: 0.92rem;
  line-height: 1.2;
}
</style>
