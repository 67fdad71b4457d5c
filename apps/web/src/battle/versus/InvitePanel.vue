<script setup lang="ts">
import { titleOf } from '@turnwright/game-core/internal/text';
import type { Invite, Links } from '../../host/host.js';
import CopyLink from './CopyLink.vue';

defineProps<{ id: string; invites: readonly Invite[]; links: Links }>();

const local = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
</script>

<template>
  <section class="invite panel row" aria-labelledby="invite-title">
    <div class="words">
      <h2 id="invite-title">A chair is empty</h2>
      <p class="muted">Send the invitation to your opponent. It works once.</p>
    </div>
    <CopyLink
      v-for="{ team, invite } in invites"
      :key="team"
      :label="`Invitation to play ${titleOf(team)}`"
      :link="links.to(id, invite)"
      primary
    />
    <CopyLink label="Link to watch" :link="links.to(id)" />
    <small v-if="local" class="muted"
      >These links open only on this computer. For a friend on another, serve with
      <code class="nowrap">--host 0.0.0.0</code>, and put this computer’s network address in the
      link.</small
    >
  </section>
</template>

<style scoped>
.invite {
  align-items: start;
  gap: 0.6rem 1.5rem;
  border-color: var(--accent);
}
small {
  flex-basis: 100%;
}
.words {
  flex: 1 1 14rem;
}
</style>
