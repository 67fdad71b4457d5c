<script setup lang="ts">
import { ref } from 'vue';

const { link } = defineProps<{ label: string; link: string; primary?: boolean }>();

const field = ref<HTMLInputElement>();
const outcome = ref('');

async function copy(): Promise<void> {
  field.value?.select();
  try {
    await navigator.clipboard.writeText(link);
    outcome.value = 'Copied.';
  } catch {
    // There is no clipboard on a plain http address.
    outcome.value = 'Selected. Copy it with Ctrl+C, or by a long press.';
  }
}
</script>

<template>
  <div class="copy-link">
    <label class="field">
      <span>{{ label }}</span>
      <input ref="field" readonly :value="link" @focus="field?.select()" />
    </label>
    <button class="button" :class="{ primary }" type="button" @click="copy">Copy</button>
    <small class="muted" role="status">{{ outcome }}</small>
  </div>
</template>

<style scoped>
.copy-link {
  display: grid;
  flex: 1 1 17rem;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: 0 0.4rem;
}
</style>
