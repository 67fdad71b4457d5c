<script setup lang="ts">
import { nameOfKey, say } from '@turnwright/protocols/internal/wording';
import type { Invite, Links } from '../../host/host.js';
import CopyLink from './CopyLink.vue';
import { slotted } from '../../ui/slotted.js';
import SlottedText from '../../ui/SlottedText.vue';

defineProps<{ id: string; invites: readonly Invite[]; links: Links }>();

const local = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
</script>

<template>
  <section class="invite panel row" aria-labelledby="invite-title">
    <div class="words">
      <h2 id="invite-title">{{ say('invite-title') }}</h2>
      <p class="muted">{{ say('invite-about') }}</p>
    </div>
    <CopyLink
      v-for="{ team, invite } in invites"
      :key="team"
      :label="say('invite-link', { team: nameOfKey(team) })"
      :link="links.to(id, invite)"
      primary
    />
    <CopyLink :label="say('share-watch-link')" :link="links.to(id)" />
    <small v-if="local" class="muted"
      ><SlottedText :text="say('invite-local', slotted('option'))"
        ><template #option><code class="nowrap">--host 0.0.0.0</code></template></SlottedText
      ></small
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
