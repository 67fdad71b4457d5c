<script setup lang="ts">
import type { StatView } from '@turnwright/game-core';
import { computed, shallowRef, watch } from 'vue';
import { accepted, messageOf, query } from '../api/client.js';
import { useLoaded } from '../api/use-loaded.js';
import { PreviewDocument, type CharacterInput } from '../generated/graphql.js';
import { capitalise } from '../ui/format.js';
import StatList from '../ui/StatList.vue';

const { ruleset, character } = defineProps<{ ruleset: string; character: CharacterInput }>();

const { data, error } = useLoaded(
  () => ({ ruleset, character }),
  async (variables) =>
    accepted((await query(PreviewDocument, variables)).previewCharacter).character,
);

const stats = computed<StatView[]>(() => {
  if (!data.value) return [];
  const { maxHealth, maxMana, stats: rest } = data.value;
  const pool = maxMana === null ? [] : [{ key: 'maxMana', name: 'Mana', value: maxMana }];
  return [{ key: 'maxHealth', name: 'Health', value: maxHealth }, ...pool, ...rest];
});

const before = shallowRef<StatView[]>([]);
watch(stats, (_now, old) => (before.value = old));
</script>

<template>
  <p v-if="error" class="notice error" role="alert">{{ capitalise(messageOf(error)) }}</p>
  <StatList v-else :stats="stats" :before="before" />
</template>
