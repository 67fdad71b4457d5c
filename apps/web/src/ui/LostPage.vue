<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { RouterLink } from 'vue-router';
import NoticePage from './NoticePage.vue';
</script>

<template>
  <NoticePage icon="signpost" :title="say('shell-lost')">
    <p>{{ say('shell-lost-why') }}</p>
    <template #actions>
      <RouterLink class="button primary" to="/">{{ say('common-choose-fight') }}</RouterLink>
    </template>
  </NoticePage>
</template>
