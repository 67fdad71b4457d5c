<script setup lang="ts">
import { RouterLink } from 'vue-router';
import NoticePage from './NoticePage.vue';
</script>

<template>
  <NoticePage icon="signpost" title="This road leads nowhere">
    <p>There is no page at this address. Check the link, or start from the beginning.</p>
    <template #actions>
      <RouterLink class="button primary" to="/">Choose a fight</RouterLink>
    </template>
  </NoticePage>
</template>
