<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { ref } from 'vue';
import ConfirmDialog from '../ui/ConfirmDialog.vue';
import GameIcon from '../ui/GameIcon.vue';

/** Starts a game again. With `warning`, as for a campaign, it asks first. The slot is its text. */
defineOptions({ inheritAttrs: false });
defineProps<{ warning: string | null }>();
const emit = defineEmits<{ again: [] }>();

const isAsking = ref(false);
</script>

<template>
  <button class="button" v-bind="$attrs" @click="warning ? (isAsking = true) : emit('again')">
    <GameIcon name="again" /><slot />
  </button>
  <ConfirmDialog
    v-if="isAsking"
    :question="say('game-anew-question')"
    :yes="say('game-anew')"
    @confirm="emit('again')"
    @close="isAsking = false"
    >{{ warning }}</ConfirmDialog
  >
</template>
