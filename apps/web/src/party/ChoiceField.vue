<script setup lang="ts">
import type { Label } from '@turnwright/game-core';
import { computed, useId } from 'vue';

/** A choice among the rules' things, with what the chosen one does. `none` names the empty choice. */
const { choices, none = null } = defineProps<{
  label: string;
  choices: readonly Omit<Label, 'icon'>[];
  none?: string | null;
}>();
const chosen = defineModel<string | null>({ required: true });

const id = useId();
const description = computed(() => choices.find(({ key }) => key === chosen.value)?.description);
</script>

<template>
  <div class="choice">
    <label :for="id" class="muted">{{ label }}</label>
    <select :id="id" v-model="chosen" :aria-describedby="`${id}-about`">
      <option v-if="none" :value="null">{{ none }}</option>
      <option v-for="{ key, name } in choices" :key="key" :value="key">{{ name }}</option>
    </select>
    <small :id="`${id}-about`" class="muted">{{ description }}</small>
  </div>
</template>

<style scoped>
.choice {
  display: grid;
  grid-template-columns: 3.7rem minmax(0, 1fr);
  align-items: center;
  gap: 0.1rem 0.4rem;
}
label {
  font-size: 0.9rem;
  font-weight: 700;
}
select {
  min-height: 2.15rem;
}
small {
  grid-column: 2;
  font-size: 0.85rem;
  line-height: 1.15;
}
</style>
