<script setup lang="ts">
import type { Fault } from '@turnwright/game-core';
import { computed, nextTick, ref, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import ExportButton from './ExportButton.vue';
import { isDatabaseFailing } from '../storage/database.js';
import StorageNotice from '../storage/StorageNotice.vue';
import GameIcon from '../ui/GameIcon.vue';
import PageHeading from '../ui/PageHeading.vue';
import LabResults from './LabResults.vue';
// Not fetched on demand, since the lab must go on working once the server is away.
import PlayTest from './play/PlayTest.vue';
import { useSetup, type Setup } from './running/use-setup.js';
import type { Files } from './workspace/files.js';
import { useWorkspace } from './workspace/use-workspace.js';
import WorkspacePanel from './workspace/WorkspacePanel.vue';
import { type MediaFiles } from './workspace/media-files.js';

// The game's screen would fetch this only once a campaign is played.
import('../campaign/CampaignScreen.vue').catch(() => {});

const { files, media } = defineProps<{ files: Files; media: MediaFiles }>();

const workspace = useWorkspace(files, media);
const { picks, info, setup } = useSetup(() => workspace.rules);
const broken = computed(() => workspace.problems.length > 0);
const fault = shallowRef<Fault | null>(null);

const played = shallowRef<Setup | null>(null);
const attempt = ref(0);
const playButton = ref<HTMLElement>();

// Play has an address of its own, so that Back leads to the lab.
const [route, router] = [useRoute(), useRouter()];
const play = (): unknown => router.push({ query: { play: null } });
const leave = (): unknown =>
  router.options.history.state.back === route.path ? router.back() : router.replace({ query: {} });

watch(
  () => 'play' in route.query,
  async (isPlaying) => {
    played.value = isPlaying ? setup.value : null;
    if (isPlaying) attempt.value++;
    else if (attempt.value > 0) await nextTick(() => playButton.value?.focus());
  },
  { immediate: true },
);
</script>

<template>
  <PlayTest
    v-if="played"
    :setup="played"
    :files="workspace.look.files"
    :attempt="attempt"
    @again="attempt++"
    @leave="leave"
  />
  <!-- Hidden and not removed, so that the figures and the editor's history are there on return. -->
  <div v-show="!played">
    <PageHeading title="The balance lab">
      Edit the rules, and bots play the fight again and again as you type.
      <template #actions>
        <ExportButton :ruleset="broken ? null : setup?.rules.ruleset" :look="workspace.look" />
        <button ref="playButton" class="button primary" :disabled="!setup || broken" @click="play">
          <GameIcon name="battle" />Play this {{ setup?.isCampaign ? 'campaign' : 'fight' }}
        </button>
      </template>
    </PageHeading>
    <StorageNotice what="your edits" :failing="isDatabaseFailing">
      To keep a file, use <b>Download</b>.
    </StorageNotice>
    <div class="bench">
      <WorkspacePanel :workspace="workspace" :fault="fault" />
      <LabResults
        v-if="setup"
        :setup="setup"
        :broken="broken"
        @pick="Object.assign(picks, $event)"
        @write="workspace.write"
        @fault="fault = $event"
      />
      <section v-else class="nothing panel centred">
        <GameIcon name="flask" />
        <h2>Nothing to measure yet</h2>
        <p v-if="broken">Mend the errors in the file, and the battles begin.</p>
        <p v-else-if="!workspace.main">Open a rules file that names these sheets.</p>
        <p v-else-if="!info?.hasTurns">
          These rules have free turns, so nobody can win. Give them <code>turns</code>.
        </p>
        <p v-else>Add a fight under <code>encounters</code>, with two <code>teams</code>.</p>
      </section>
    </div>
  </div>
</template>

<style scoped>
.bench {
  display: grid;
  grid-template: 'draft rates' auto 'draft studies' 1fr / minmax(0, 10fr) minmax(0, 11fr);
  align-items: start;
  gap: 1rem;
}
.draft {
  position: sticky;
  top: 0.75rem;
  grid-area: draft;
  height: clamp(26rem, 100dvh - 11.5rem, 58rem);
}
.nothing {
  grid-area: rates;
  gap: 0.5rem;
  padding-block: 3rem;
}
.nothing .icon {
  color: var(--accent);
  font-size: 3.5rem;
}
@media (width < 58rem) {
  .bench {
    grid-template: 'draft' 'rates' 'studies' / minmax(0, 1fr);
  }
  .draft {
    position: static;
    height: 30rem;
  }
}
</style>
