<script setup lang="ts">
import { ref, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import GameRoom from './GameRoom.vue';
import { acceptInvite } from './seating.js';

const { id } = defineProps<{ id: string }>();

const route = useRoute();
const router = useRouter();

// An invite is kept, and taken out of the address, so that the address is always safe to share.
const invitations = ref(0);
watch(
  () => route.hash,
  (hash) => {
    if (!hash) return;
    acceptInvite(id, hash);
    invitations.value += 1;
    void router.replace({ hash: '' });
  },
  { immediate: true },
);
</script>

<template>
  <GameRoom :id="id" :key="`${id} ${invitations}`" />
</template>
