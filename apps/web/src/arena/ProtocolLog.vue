<script setup lang="ts">
import { refAutoReset, useElementVisibility } from '@vueuse/core';
import { ref, watch } from 'vue';
import ToastNote from '../ui/ToastNote.vue';
import type { Exchange } from './use-arena.js';

const { log } = defineProps<{ log: readonly Exchange[] }>();

const roll = ref<HTMLElement>();
watch([() => log, roll], () => roll.value && (roll.value.scrollTop = roll.value.scrollHeight), {
  flush: 'post',
});

// On a phone the log lies far below the buttons, so its answer is shown by them too.
const ANSWER_MS = 5000;
const end = ref<HTMLElement>();
const isInSight = useElementVisibility(end);
const answer = refAutoReset('', ANSWER_MS);
watch(
  () => log,
  (now, before) => (answer.value = now.length > before.length ? now.at(-1)!.lines.join('\n') : ''),
);
</script>

<template>
  <section class="log panel">
    <div class="row">
      <h2 id="arena-log">Log</h2>
      <slot />
    </div>
    <div ref="roll" class="roll" role="log" aria-labelledby="arena-log" tabindex="0">
      <div v-for="{ version, script, lines } in log" :key="version">
        <kbd v-for="(command, i) in script.split('\n')" :key="i">{{ command }}</kbd>
        <samp v-for="(line, i) in lines" :key="i">{{ line }}</samp>
      </div>
      <pre v-if="log.at(-1)?.summary.length" class="muted">{{
        log.at(-1)!.summary.join('\n')
      }}</pre>
      <p v-if="log.length === 0" class="flavour">
        Each command appears here, with exactly what the protocol prints for it.
      </p>
    </div>
    <span ref="end" class="end"></span>
    <ToastNote v-if="answer && !isInSight" style="white-space: pre-line" aria-hidden="true">{{
      answer
    }}</ToastNote>
  </section>
</template>

<style scoped>
.log {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.5rem;
}
.row {
  gap: 0.1rem;
}
h2 {
  margin-right: auto;
}
.roll {
  overflow-y: auto;
  padding: 0.6rem 0.8rem;
  border: 1px solid var(--line);
  border-radius: 0.45rem;
  background: var(--sunken);
}
.roll > div + div {
  margin-top: 0.5rem;
}
kbd,
pre,
samp {
  display: block;
  font: 0.82rem/1.5 var(--mono);
  white-space: pre-wrap;
}
kbd {
  color: var(--accent);
}
kbd::before {
  content: '› ' / '';
}
pre {
  margin-top: 0.5rem;
}
.end {
  margin-top: -0.5rem;
}
</style>
