<script setup lang="ts">
import { computed, defineAsyncComponent, nextTick, ref, shallowRef } from 'vue';
import ExportButton from '../player/ExportButton.vue';
import GameIcon from '../ui/GameIcon.vue';
import PageHeading from '../ui/PageHeading.vue';
import DraftPanel from './editing/DraftPanel.vue';
import { useDraft } from './editing/use-draft.js';
import LabResults from './LabResults.vue';
import { useSetup, type Setup } from './running/use-setup.js';

const PlayTest = defineAsyncComponent(() => import('./play/PlayTest.vue'));

const draft = useDraft();
const { picks, info, setup } = useSetup(() => draft.rules);
const broken = computed(() => draft.problems.length > 0);

const played = shallowRef<Setup | null>(null);
const attempt = ref(0);
const playButton = ref<HTMLElement>();

function play(): void {
  attempt.value++;
  played.value = setup.value;
}

async function leave(): Promise<void> {
  played.value = null;
  await nextTick();
  playButton.value?.focus();
}
</script>

<template>
  <PlayTest v-if="played" :setup="played" :attempt="attempt" @again="attempt++" @leave="leave" />
  <!-- Hidden and not removed, so that the figures and the editor's history are there on return. -->
  <div v-show="!played">
    <PageHeading title="The balance lab">
      Edit the rules, and bots play the fight again and again as you type.
      <template #actions>
        <ExportButton :ruleset="broken ? null : setup?.ruleset" />
        <button ref="playButton" class="button primary" :disabled="!setup || broken" @click="play">
          <GameIcon name="battle" />Play this {{ setup?.isCampaign ? 'campaign' : 'fight' }}
        </button>
      </template>
    </PageHeading>
    <div class="bench">
      <DraftPanel v-model="draft.text" :draft="draft" />
      <LabResults
        v-if="setup"
        :setup="setup"
        :broken="broken"
        @pick="Object.assign(picks, $event)"
        @write="draft.write"
      />
      <section v-else class="nothing panel">
        <GameIcon name="flask" />
        <h2>Nothing to measure yet</h2>
        <p v-if="broken">Mend the errors in the file, and the battles begin.</p>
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
  display: grid;
  grid-area: rates;
  justify-items: center;
  gap: 0.5rem;
  padding-block: 3rem;
  text-align: center;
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
    height: 24rem;
  }
}
</style>
