<script setup lang="ts">
import type { CharacterView } from '@turnwright/game-core';
import { say } from '@turnwright/protocols/internal/wording';
import ModalDialog from '../ui/ModalDialog.vue';
import TalentBranch from './TalentBranch.vue';

/** A character's tree. The slot is for more buttons. */
defineProps<{
  name: string;
  character: Pick<CharacterView, 'talentPoints' | 'talentTree'>;
  closed: boolean;
}>();
const emit = defineEmits<{ take: [talent: string] }>();
</script>

<template>
  <ModalDialog :label="say('talents-of', { name })">
    <div class="panel stack snug">
      <h2 tabindex="-1" autofocus>
        <bdi>{{ name }}</bdi>
        <span class="tag" role="status">{{
          say('talents-to-spend', { points: character.talentPoints })
        }}</span>
      </h2>
      <TalentBranch
        :tree="character.talentTree ?? []"
        :closed="closed"
        @take="emit('take', $event)"
      />
      <form method="dialog" class="row to-end">
        <slot /><button class="button">{{ say('common-close') }}</button>
      </form>
    </div>
  </ModalDialog>
</template>

<style scoped>
dialog {
  --width: 34rem;
}
</style>
