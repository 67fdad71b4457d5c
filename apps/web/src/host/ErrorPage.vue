<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { ref, watch } from 'vue';
import NoticePage from '../ui/NoticePage.vue';
import { hasCode, explain } from '../requests/errors.js';
import { apiKey, setApiKey } from '../api/create-game.js';
import { slotted } from '../ui/slotted.js';
import SlottedText from '../ui/SlottedText.vue';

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
  <NoticePage v-if="hasCode(error, 'KEY_WANTED')" icon="key" :title="say('error-key-title')">
    <p>
      <SlottedText :text="say('error-key-advice', slotted('option'))">
        <template #option><code class="nowrap">--api-key</code></template>
      </SlottedText>
    </p>
    <p v-if="wasRefused" class="notice error" role="alert">{{ say('error-key-refused') }}</p>
    <form class="row" @submit.prevent="submitKey">
      <input
        v-model="key"
        type="password"
        required
        pattern="[ -~]+"
        autocomplete="off"
        :aria-label="say('error-key-field')"
        :placeholder="say('error-key-field')"
      />
      <button class="button primary">{{ say('error-key-unlock') }}</button>
    </form>
    <slot />
  </NoticePage>
  <NoticePage
    v-else-if="hasCode(error, 'UNREACHABLE')"
    icon="unplugged"
    :title="say('error-unreachable-title')"
  >
    <p>
      <SlottedText :text="say('error-unreachable-advice', slotted('command'))">
        <template #command><code class="nowrap">turnwright serve</code></template>
      </SlottedText>
    </p>
    <template #actions>
      <button class="button primary" @click="emit('retry')">
        {{ say('common-try-again') }}</button><slot />
    </template>
  </NoticePage>
  <NoticePage v-else icon="warning" :title="say('error-title')">
    <p role="alert">{{ explain(error) }}</p>
    <template #actions>
      <button class="button primary" @click="emit('retry')">
        {{ say('common-try-again') }}</button><slot />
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
