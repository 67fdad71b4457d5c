<script setup lang="ts">
import type { Tunable } from '@turnwright/simulation';
import { computed } from 'vue';

const { tunables } = defineProps<{ tunables: readonly Tunable[] }>();
const path = defineModel<string>('path', { required: true });
const low = defineModel<number>('low', { required: true });
const high = defineModel<number>('high', { required: true });

const sections = computed(() => new Set(tunables.map((one) => one.path.split('.')[0]!)));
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
  <label class="field"
    ><span>From</span><input v-model="low" type="number" step="any" required
  /></label>
  <label class="field"
    ><span>To</span><input v-model="high" type="number" step="any" :min="low" required
  /></label>
</template>
