<script setup lang="ts">
import type { CommandField } from './dialects.js';

/** The fields of a command, for a form that reads them with `valuesOf`. */
defineProps<{ fields: readonly CommandField[]; separators: string }>();

function check({ target }: Event, separators: string): void {
  const input = target as HTMLInputElement;
  const found = [...separators].find((separator) => input.value.includes(separator));
  const blank = input.value.trim() === '' ? 'Give a name.' : '';
  input.setCustomValidity(
    found ? `A name cannot hold ${found} because the protocol separates with it.` : blank,
  );
}
</script>

<template>
  <label
    v-for="{ label, start, fractional } in fields"
    :key="label"
    class="field"
    :class="{ wordy: typeof start === 'string' }"
  >
    <span>{{ label }}</span>
    <input
      v-if="typeof start === 'string'"
      :defaultValue.prop="String(start)"
      required
      maxlength="60"
      autocomplete="off"
      @input="check($event, separators)"
    />
    <input
      v-else
      :defaultValue.prop="String(start)"
      type="number"
      required
      min="0"
      max="1000000000"
      :step="fractional ? 0.01 : 1"
    />
  </label>
</template>

<style scoped>
.field {
  flex: 1 1 4.6rem;
}
.wordy {
  flex: 3 1 9rem;
}
</style>
