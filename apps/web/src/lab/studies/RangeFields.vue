<script setup lang="ts">
import type { Tunable } from '@turnwright/simulation';
import { computed } from 'vue';
import { suggestedRange, type TypedRange } from './ranges.js';

const { tunables } = defineProps<{ tunables: readonly Tunable[] }>();
const range = defineModel<TypedRange>({ required: true });

const sections = computed(() => new Set(tunables.map((one) => one.path.split('.')[0]!)));

const path = computed({
  get: () => range.value.path,
  set: (next) => (range.value = suggestedRange(tunables.find((one) => one.path === next))),
});
const [low, high] = (['low', 'high'] as const).map((end) =>
  computed({
    get: () => range.value[end],
    set: (text) => (range.value = { ...range.value, [end]: text }),
  }),
);
</script>

<template>
  <label class="field wide">
    <span>Number to vary</span>
    <select v-model="path" required>
      <optgroup v-for="section in sections" :key="section" :label="section">
        <option
          v-for="one in tunables.filter((each) => each.path.startsWith(`${section}.`))"
          :key="one.path"
          :value="one.path"
        >
          {{ one.path.slice(section.length + 1) }} ({{ one.value }})
        </option>
      </optgroup>
    </select>
  </label>
  <label class="field"><span>From</span><input v-model.trim="low" required /></label>
  <label class="field"><span>To</span><input v-model.trim="high" required /></label>
</template>
