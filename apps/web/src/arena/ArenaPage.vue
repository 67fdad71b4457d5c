<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import PageHeading from '../ui/PageHeading.vue';
import { readStored, writeStored } from '../ui/storage.js';
import ArenaFloor from './ArenaFloor.vue';
import { DIALECTS } from './dialects.js';

const dialect = shallowRef(
  DIALECTS.find(({ ruleset }) => ruleset === readStored('arena')) ?? DIALECTS[0]!,
);
watch(dialect, ({ ruleset }) => writeStored('arena', ruleset));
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
          @click="dialect = one"
        >
          {{ one.name }} rules
        </button>
      </div>
    </template>
  </PageHeading>
  <ArenaFloor :key="dialect.ruleset" :dialect="dialect" />
</template>
