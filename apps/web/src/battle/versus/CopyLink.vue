<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { ref } from 'vue';

const { link } = defineProps<{ label: string; link: string; primary?: boolean }>();

const field = ref<HTMLInputElement>();
const outcome = ref<'share-copied' | 'share-selected'>();

async function copy(): Promise<void> {
  field.value?.select();
  try {
    await navigator.clipboard.writeText(link);
    outcome.value = 'share-copied';
  } catch {
    // There is no clipboard on a plain http address.
    outcome.value = 'share-selected';
  }
}
</script>

<template>
  <div class="copy-link">
    <label class="field">
      <span>{{ label }}</span>
      <input ref="field" readonly :value="link" @focus="field?.select()" />
    </label>
    <button class="button" :class="{ primary }" type="button" @click="copy">
      {{ say('share-copy') }}
    </button>
    <small class="muted" role="status">{{ outcome && say(outcome) }}</small>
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
