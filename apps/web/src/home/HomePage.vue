<script setup lang="ts">
import { language, say } from '@turnwright/protocols/internal/wording';
import { useEventListener } from '@vueuse/core';
import { computed, shallowRef, watch } from 'vue';
import { RouterLink } from 'vue-router';
import { useNewGame } from '../game/use-new-game.js';
import ErrorPage from '../host/ErrorPage.vue';
import { useHost } from '../host/host.js';
import { isStorageFailing } from '../storage/local.js';
import StorageNotice from '../storage/StorageNotice.vue';
import GameIcon from '../ui/GameIcon.vue';
import LoadingNote from '../ui/LoadingNote.vue';
import { useLoaded } from '../requests/use-answer.js';
import CampaignCard from './CampaignCard.vue';
import { lookOfHome, offersOf, type Offer, type Offers } from './offers.js';
import OpenSave from './OpenSave.vue';
import RulesetSection from './RulesetSection.vue';
import SavedGames from './SavedGames.vue';
import WelcomeScene from './WelcomeScene.vue';
import { slotted } from '../ui/slotted.js';
import SlottedText from '../ui/SlottedText.vue';
import { useLook } from '../look/look.js';
import { shown } from '../look/shown.js';
import { useMusic } from '../sound/music.js';
import { titleOfListing } from '../host/listing.js';

const host = useHost();
const loaded = useLoaded(
  () => null,
  () => offersOf(host),
);
const rulesets = computed(() => loaded.value?.map((one) => shown(one, one.look)));
useLook(() => loaded.value && lookOfHome(loaded.value));
useMusic(() => null);
/** A server's first game stands for it only with a picture of its own. */
const about = computed(() =>
  rulesets.value?.slice(0, 1).find((one) => host.about ?? one.look.image),
);
const { start, retry, error } = useNewGame();

/** The computer plays every side but the first. It cannot play where there are no turns. */
function fight(ruleset: Offers, { key, teams, parties }: Offer): Promise<void> {
  const bots = ruleset.hasTurns ? teams.slice(1).map((team) => team.key) : [];
  return start(() =>
    host.createGame({ ruleset: ruleset.key, encounter: key, teams: parties, bots }),
  );
}

const first = computed(() =>
  rulesets.value
    ?.flatMap((ruleset) => ruleset.encounters.map((encounter) => ({ ruleset, encounter })))
    .at(0),
);

/** The first rules on the page may open it with a campaign. */
const featured = computed(() => {
  const ruleset = rulesets.value?.[0];
  const campaign = ruleset?.campaigns[0];
  return ruleset && campaign && { ruleset, campaign };
});

const kept = shallowRef(host.savedGames());
const readAgain = (): void => void (kept.value = host.savedGames());
watch(host.savedGames, readAgain);
useEventListener('storage', readAgain);
void host.refreshGames?.().then(readAgain);

function forget(id: string): void {
  host.forgetGame(id);
  readAgain();
}

/** Someone who comes back presses the first button, and does not mean to start over. */
const underWay = computed(() =>
  kept.value.find(({ campaign, title, progress, result }) => {
    const { key, name } = featured.value?.campaign ?? {};
    // Release 1.1 kept no key, and a title as the rules wrote it.
    const isFeatured = campaign ? campaign === key : title && language().text(title) === name;
    return progress && !result && isFeatured;
  }),
);
</script>

<template>
  <ErrorPage v-if="loaded.error" :error="loaded.error" @retry="loaded.reload" />
  <ErrorPage v-else-if="error" :error="error" @retry="retry">
    <button class="button" @click="error = null">{{ say('common-back') }}</button>
  </ErrorPage>
  <div v-else-if="rulesets" class="home stack">
    <WelcomeScene :about="about" :rulesets="rulesets">
      <RouterLink v-if="underWay" class="button primary large" :to="`/games/${underWay.id}`">
        <GameIcon name="signpost" /><span
          ><SlottedText :text="say('home-continue', slotted('name'))"
            ><template #name
              ><bdi>{{ titleOfListing(underWay) }}</bdi></template
            ></SlottedText
          ></span
        >
      </RouterLink>
      <button
        v-else-if="featured"
        class="button primary large"
        @click="fight(featured.ruleset, featured.campaign)"
      >
        <GameIcon name="signpost" /><span
          ><SlottedText :text="say('home-begin', slotted('name'))"
            ><template #name
              ><bdi>{{ featured.campaign.name }}</bdi></template
            ></SlottedText
          ></span
        >
      </button>
      <template v-if="first">
        <button
          class="button large"
          :class="{ primary: !featured }"
          @click="fight(first.ruleset, first.encounter)"
        >
          <GameIcon name="battle" />{{ say('home-start-fight') }}
        </button>
        <RouterLink
          v-if="host.links"
          class="button large"
          :to="`/party/${encodeURIComponent(first.ruleset.key)}?against=friend`"
          >{{ say('home-play-friend') }}</RouterLink
        >
      </template>
      <OpenSave v-if="host.saves" :saves="host.saves" />
    </WelcomeScene>
    <StorageNotice
      v-if="host.links && kept.length > 0"
      what="your seats"
      :failing="isStorageFailing"
    >
      {{ say('storage-watch-games') }}
    </StorageNotice>
    <SavedGames :kept="kept" @forget="forget" />
    <template v-for="ruleset in rulesets" :key="ruleset.key">
      <CampaignCard
        v-for="campaign in ruleset.campaigns"
        :key="campaign.key"
        :campaign="campaign"
        @start="fight(ruleset, campaign)"
      />
      <RulesetSection
        v-if="ruleset.encounters.length > 0 || ruleset.campaigns.length === 0"
        :ruleset="ruleset"
        @start="fight(ruleset, $event)"
      />
    </template>
  </div>
  <LoadingNote v-else>{{ say('home-loading') }}</LoadingNote>
</template>

<style scoped>
.home {
  gap: 2.2rem;
}
</style>
