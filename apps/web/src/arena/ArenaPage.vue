<script setup lang="ts">
import { computed } from 'vue';
import PageHeading from '../ui/PageHeading.vue';
import { useStored } from '../storage/local.js';
import ArenaFloor from './ArenaFloor.vue';
import { DIALECTS, type Dialect } from './dialects.js';

const dialectOf = (key: unknown): Dialect =>
  DIALECTS.find(({ ruleset }) => ruleset === key) ?? DIALECTS[0]!;
const chosen = useStored('arena', (stored) => dialectOf(stored).ruleset);
const dialect = computed(() => dialectOf(chosen.value));
</script>

<template>
  <PageHeading title="The arena">
    {{ dialect.blurb }}
    <template #actions>
      <div class="row" role="group" aria-label="Rules">
        <button
          v-for="one in DIALECTS"
          :key="one.ruleset"
          class="button"
          :aria-pressed="one === dialect"
          @click="chosen = one.ruleset"
        >
          {{ one.name }} rules
        </button>
      </div>
    </template>
  </PageHeading>
  <ArenaFloor :key="dialect.ruleset" :dialect="dialect" />
</template>
