<script setup lang="ts">
import type { NewCharacter, StatView } from '@turnwright/game-core';
import { computed, shallowRef, watch } from 'vue';
import { explain } from '../requests/errors.js';
import { useHost } from '../host/host.js';
import StatList from '../characters/StatList.vue';
import { allStatsOf } from '../characters/stats.js';
import { useLoaded } from '../requests/use-answer.js';

const { ruleset, character } = defineProps<{ ruleset: string; character: NewCharacter }>();

const host = useHost();
const preview = useLoaded(
  () => [ruleset, character] as const,
  (asked) => host.preview(...asked),
);
const stats = computed(() => (preview.value ? allStatsOf(preview.value) : []));

const before = shallowRef<StatView[]>([]);
watch(stats, (_now, old) => (before.value = old));
</script>

<template>
  <p v-if="preview.error" class="notice error" role="alert">{{ explain(preview.error) }}</p>
  <StatList v-else :stats="stats" :before="before" :rolled="preview.value?.rolled" />
</template>
