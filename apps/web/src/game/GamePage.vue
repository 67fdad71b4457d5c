<script setup lang="ts">
import { ref, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { useHost } from '../host/host.js';
import GameLoader from './GameLoader.vue';

const { id } = defineProps<{ id: string }>();

const { links } = useHost();
const route = useRoute();
const router = useRouter();

// An invite is kept, and taken out of the address, so that the address is always safe to share.
const invitations = ref(0);
watch(
  () => route.hash,
  (hash) => {
    if (!hash) return;
    links?.accept(id, hash);
    invitations.value += 1;
    void router.replace({ hash: '' });
  },
  { immediate: true },
);
</script>

<template>
  <GameLoader :id="id" :key="`${id} ${invitations}`" />
</template>
