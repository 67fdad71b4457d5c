<script setup lang="ts">
import { capitalise } from '@turnwright/protocols/internal/wording';
import GameIcon from '../../ui/GameIcon.vue';
import MessageText from '../../ui/MessageText.vue';

defineProps<{ warnings: readonly { readonly message: string }[] }>();
</script>

<template>
  <ul v-if="warnings.length > 0" class="notice breakable" aria-label="Warnings about these figures">
    <li v-for="{ message } in warnings" :key="message">
      <GameIcon name="warning" /> <MessageText :text="`${capitalise(message)}.`" />
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.3rem;
  font-size: 0.95rem;
}
</style>
