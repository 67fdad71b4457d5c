<script setup lang="ts">
import { narrate } from '@turnwright/protocols';
import { capitalise } from '@turnwright/protocols/internal/wording';
import { BattleFault, watchBattle, withValues } from '@turnwright/simulation';
import { computed, ref } from 'vue';
import MessageText from '../../ui/MessageText.vue';
import ModalDialog from '../../ui/ModalDialog.vue';
import { reportFailure } from './failures.js';
import type { Question } from './use-run.js';

const { question, error } = defineProps<{ question: Question; error: Error }>();
const emit = defineEmits<{ dismiss: [] }>();

reportFailure(() => ({ question, error }));

/** A battle that loops until its fault has thousands of events. */
const MOST_LINES = 200;

const fault = computed(() => (error instanceof BattleFault ? error : null));
const message = computed(() => {
  if (!fault.value)
    return /^\p{Ll}+ /u.test(error.message) ? capitalise(error.message) : error.message;
  const { file, line } = question.setup.rules.placesOf([fault.value.fault])[0]!;
  return `${file}, line ${line}: ${error.message}`;
});

/** The battle's events, if it can be played again. An ablation's rules, or an expectation's bot, cannot be had. */
const events = computed(() => {
  if (!fault.value) return null;
  const { encounter, seed, variant } = fault.value;
  const { ruleset, options } = question.setup;
  if (variant && !variant.values) return null;
  const bots = encounter === options.encounter ? options.bots : undefined;
  const seen = watchBattle(withValues(ruleset, variant?.values ?? {}), { encounter, seed, bots });
  return seen.fault && seen.events.filter(({ type }) => type !== 'turnStarted');
});
const isWatching = ref(false);
</script>

<template>
  <div class="notice error row">
    <p class="breakable" role="alert"><MessageText :text="message" /></p>
    <button v-if="events" type="button" class="button small" @click="isWatching = true">
      Watch that battle
    </button>
    <button type="button" class="button quiet small" @click="emit('dismiss')">Dismiss</button>
    <ModalDialog
      v-if="events && isWatching"
      label="The battle up to its fault"
      @close="isWatching = false"
    >
      <form method="dialog" class="panel stack">
        <h2>The battle up to its fault</h2>
        <ol tabindex="0" aria-label="What happened">
          <li v-if="events.length > MOST_LINES">…</li>
          <li v-for="(event, i) in events.slice(-MOST_LINES)" :key="i">{{ narrate(event) }}</li>
        </ol>
        <p class="notice error breakable"><MessageText :text="message" /></p>
        <button class="button">Close</button>
      </form>
    </ModalDialog>
  </div>
</template>

<style scoped>
ol {
  max-height: 45dvh;
  overflow-y: auto;
}
</style>
