<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue';
import { plural } from '../../ui/format.js';
import GameIcon from '../../ui/GameIcon.vue';
import { download } from '../download.js';
import type { Draft } from './use-draft.js';

const RulesEditor = defineAsyncComponent(() => import('./RulesEditor.vue'));

const { draft } = defineProps<{ draft: Draft }>();
const text = defineModel<string>({ required: true });
const marks = computed(() => [
  ...draft.problems,
  ...draft.warnings.map((warning) => ({ ...warning, severity: 'warning' as const })),
]);
const status = computed(() => {
  const { problems, warnings } = draft;
  if (problems.length > 0)
    return { tone: 'bad', icon: 'warning', text: plural(problems.length, 'error') };
  if (warnings.length > 0)
    return {
      tone: 'caution',
      icon: 'warning',
      text: `No errors, ${plural(warnings.length, 'warning')}`,
    };
  return { tone: 'good', icon: 'check', text: 'No errors' };
});

const picker = ref<HTMLInputElement>();

async function openPicked(): Promise<void> {
  const file = picker.value?.files?.[0];
  if (file) await draft.open(file);
  // Or else choosing the same file again would not count as a change.
  if (picker.value) picker.value.value = '';
}
</script>

<template>
  <section class="draft panel" aria-labelledby="draft-name">
    <div class="bar row">
      <h2 id="draft-name">
        <bdi>{{ draft.name }}</bdi>
      </h2>
      <div>
        <button class="button quiet small" @click="picker?.click()">
          <GameIcon name="folder" />Open
        </button>
        <button class="button quiet small" @click="download(draft.name, draft.text)">
          <GameIcon name="save" />Download
        </button>
        <button class="button quiet small" @click="draft.startOver">
          <GameIcon name="again" />Example
        </button>
      </div>
      <input ref="picker" type="file" accept=".yaml,.yml,.json" hidden @change="openPicked" />
    </div>
    <p v-if="draft.error" class="notice error" role="alert">{{ draft.error }}</p>
    <p v-else-if="draft.replaced" class="notice bar row" role="status">
      <span
        >This took the place of <bdi>{{ draft.replaced.name }}</bdi>.</span
      >
      <button class="button small" @click="draft.bringBack">
        <GameIcon name="undo" />Bring it back
      </button>
    </p>
    <div class="editor"><RulesEditor v-model="text" :marks="marks" /></div>
    <p class="foot bar row muted">
      <span role="status" :class="status.tone"
        ><GameIcon :name="status.icon" /> {{ status.text }}</span
      >
      <span class="hint">Ctrl+Space suggests. Your draft stays in this browser.</span>
    </p>
  </section>
</template>

<style scoped>
.draft {
  display: flex;
  flex-direction: column;
  gap: 0.5rem;
  padding-block: 0.7rem;
}
.bar {
  justify-content: space-between;
  gap: 0 0.75rem;
}
h2 {
  min-width: 0;
  font-size: 1.2rem;
}
.editor {
  --height: 100%;
  flex: 1 1 0;
  min-height: 0;
}
.foot {
  font-size: 0.9rem;
}
@media (width < 42rem) {
  .hint {
    display: none;
  }
}
.caution {
  color: var(--accent);
}
</style>
