<script setup lang="ts">
import type { CharacterView } from '@turnwright/game-core';
import { formatNumber, plural } from '@turnwright/protocols/internal/wording';
import { computed, defineAsyncComponent } from 'vue';
import { query } from '../api/client.js';
import { withOwnAttribute } from '../arena/dialects.js';
import { useSettled } from '../editor/use-settled.js';
import { RunScriptDocument } from '../generated/graphql.js';
import { explain } from '../requests/errors.js';
import { isStorageFailing } from '../storage/local.js';
import StorageNotice from '../storage/StorageNotice.vue';
import CharacterCard from '../characters/CharacterCard.vue';
import { asView } from '../host/server/as-view.js';
import GameIcon from '../ui/GameIcon.vue';
import { useLoaded } from '../requests/use-answer.js';
import { EXAMPLES } from './examples.js';
import { useScripts } from './use-scripts.js';

const ScriptEditor = defineAsyncComponent(() => import('./ScriptEditor.vue'));

/** Thousands of cards would freeze the page. */
const MAX_CARDS = 60;

const { script, others, swapFor } = useScripts();
const settled = useSettled(() => script.value, 400);
const answer = useLoaded(
  () => ({ script: settled.value }),
  (variables) => query(RunScriptDocument, variables),
);
const result = computed(() => answer.value?.runScript);
const characters = computed(() => asView<readonly CharacterView[]>(result.value?.characters ?? []));
const marks = computed(() => result.value?.errors ?? []);

function run(): void {
  if (settled.value === script.value) void answer.reload();
  else settled.value = script.value;
}

function show(text: string): void {
  swapFor(text);
  run();
}

const verdict = computed(() => {
  if (!result.value) return '';
  const { protocol, errorCount, errors } = result.value;
  const listed = errorCount > errors.length ? `, of which ${errors.length} are listed` : '';
  const faults = errorCount > 0 ? `${plural(errorCount, 'error')}${listed}` : 'no errors';
  return `${protocol ? `The ${protocol.toLowerCase()} protocol` : 'No command'}, ${faults}`;
});
</script>

<template>
  <section class="script panel stack" aria-label="Scripts">
    <StorageNotice what="your scripts" :failing="isStorageFailing" brief>
      Copy what you want to keep.
    </StorageNotice>
    <div class="sides">
      <div class="stack snug">
        <div class="bar row tight">
          <h2>Script</h2>
          <button
            v-for="(other, index) in others"
            :key="other"
            class="button quiet small"
            :title="other.trim().split('\n', 1)[0]"
            @click="show(other)"
          >
            <GameIcon name="undo" />Your script{{ others.length > 1 ? ` ${index + 1}` : '' }}
          </button>
          <button
            v-for="(example, name) in EXAMPLES"
            :key="name"
            class="button quiet small"
            :aria-pressed="script === example"
            @click="show(example)"
          >
            {{ name }} example
          </button>
          <button class="button primary small" title="Ctrl+Enter" @click="run">
            <GameIcon name="play" />Run
          </button>
        </div>
        <div class="editor"><ScriptEditor v-model="script" :marks="marks" @submit="run" /></div>
      </div>
      <div class="stack snug">
        <div class="bar row tight">
          <h2>Output</h2>
          <p :class="result?.errorCount ? 'bad' : 'muted'" role="status">{{ verdict }}</p>
        </div>
        <p v-if="answer.error" class="notice error" role="alert">{{ explain(answer.error) }}</p>
        <pre
          v-else
          class="output"
          role="region"
          aria-label="Output"
          :aria-busy="answer.busy"
          tabindex="0"
          v-text="result?.output"
        ></pre>
      </div>
    </div>
    <template v-if="result?.characters.length">
      <ul class="cards" aria-label="Characters">
        <li v-for="character in characters.slice(0, MAX_CARDS)" :key="character.id">
          <CharacterCard
            :character="result.protocol === 'COLON' ? withOwnAttribute(character) : character"
          />
        </li>
      </ul>
      <p v-if="result.characters.length > MAX_CARDS" class="muted">
        And {{ formatNumber(result.characters.length - MAX_CARDS) }} more.
      </p>
    </template>
  </section>
</template>

<style scoped>
.sides {
  --height: 21rem;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 27rem), 1fr));
  gap: 1rem;
}
.bar {
  min-height: 2rem;
}
h2 {
  margin-right: auto;
}
.editor,
.output {
  height: var(--height);
}
.output {
  overflow: auto;
  padding: 0.6rem 0.8rem;
  border: 1px solid var(--line);
  border-radius: 0.45rem;
  background: var(--sunken);
  font-size: 0.8rem;
  line-height: 1.6;
  white-space: pre-wrap;
}
.cards .character-card {
  height: 100%;
  background: var(--raised);
  box-shadow: none;
}
@media (width < 42rem) {
  .sides h2 {
    flex-basis: 100%;
  }
  .bar .primary {
    margin-left: auto;
  }
}
</style>
