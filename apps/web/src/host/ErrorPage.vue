<script setup lang="ts">
import { ref, watch } from 'vue';
import NoticePage from '../ui/NoticePage.vue';
import { hasCode, explain } from '../requests/errors.js';
import { apiKey, setApiKey } from '../api/create-game.js';

/** The page for what `query`, `mutate` or `createGame` threw. The slot is for more buttons. */
const { error } = defineProps<{ error: unknown }>();
const emit = defineEmits<{ retry: [] }>();

const key = ref('');
const wasRefused = ref(apiKey() !== null);
watch(
  () => error,
  () => (wasRefused.value = apiKey() !== null),
);

function submitKey(): void {
  setApiKey(key.value.trim());
  wasRefused.value = false;
  emit('retry');
}
</script>

<template>
  <NoticePage v-if="hasCode(error, 'KEY_WANTED')" icon="key" title="This server wants its key">
    <p>
      Only those who have it may start games here. Ask whoever runs the server for its
      <code class="nowrap">--api-key</code>. This browser will remember it.
    </p>
    <p v-if="wasRefused" class="notice error" role="alert">The last key was not accepted.</p>
    <form class="row" @submit.prevent="submitKey">
      <input
        v-model="key"
        type="password"
        required
        pattern="[ -~]+"
        autocomplete="off"
        aria-label="Server key"
        placeholder="Server key"
      />
      <button class="button primary">Unlock</button>
    </form>
    <slot />
  </NoticePage>
  <NoticePage
    v-else-if="hasCode(error, 'UNREACHABLE')"
    icon="unplugged"
    title="The server cannot be reached"
  >
    <p>
      Check your connection, or start the server again with
      <code class="nowrap">turnwright serve</code>. Your games are kept, with every move.
    </p>
    <template #actions>
      <button class="button primary" @click="emit('retry')">Try again</button><slot />
    </template>
  </NoticePage>
  <NoticePage v-else icon="warning" title="That did not work">
    <p role="alert">{{ explain(error) }}</p>
    <template #actions>
      <button class="button primary" @click="emit('retry')">Try again</button><slot />
    </template>
  </NoticePage>
</template>

<style scoped>
form {
  flex-wrap: nowrap;
}
input {
  width: 12rem;
}
form .button {
  flex: none;
}
</style>
