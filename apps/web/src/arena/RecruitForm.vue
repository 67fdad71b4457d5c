<script setup lang="ts">
import { capitalise } from '@turnwright/protocols/internal/wording';
import { computed, ref } from 'vue';
import GameIcon from '../ui/GameIcon.vue';
import CommandFields from './CommandFields.vue';
import type { Dialect } from './dialects.js';
import { valuesOf } from './values.js';

const { dialect, taken } = defineProps<{ dialect: Dialect; taken: readonly string[] }>();
const emit = defineEmits<{ send: [command: string, name: string] }>();

const NAMES = ['Vex', 'Wren', 'Una', 'Brandt', 'Isolde', 'Tam', 'Odo', 'Sable'];
const spare = computed(() => NAMES.find((name) => !taken.includes(name)) ?? '');
const kind = ref('warrior');
</script>

<template>
  <form
    class="panel stack"
    aria-labelledby="recruit"
    @submit.prevent="
      emit('send', dialect.create(kind, valuesOf($event)), String(valuesOf($event)[0]))
    "
  >
    <div class="row">
      <h2 id="recruit">A new hero</h2>
      <div class="row tight" role="group" aria-label="Class">
        <button
          v-for="(_, key) in dialect.classes"
          :key="key"
          type="button"
          class="button small"
          :aria-pressed="key === kind"
          @click="kind = key"
        >
          <GameIcon :name="key" />{{ capitalise(key) }}
        </button>
      </div>
    </div>
    <div class="row fields">
      <CommandFields
        :key="taken.length"
        :fields="[{ label: 'Name', start: spare }]"
        :separators="dialect.separators"
      />
      <CommandFields :fields="dialect.classes[kind]!" :separators="dialect.separators" />
      <button class="button primary">Create</button>
    </div>
  </form>
</template>

<style scoped>
h2 {
  margin-right: auto;
}
.fields {
  align-items: end;
}
</style>
