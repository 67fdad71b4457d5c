<script setup lang="ts">
import { language, say } from '@turnwright/protocols/internal/wording';
import { computed, ref, shallowRef } from 'vue';
import { RouterLink } from 'vue-router';
import DownloadSave from '../game/DownloadSave.vue';
import { useHost, type GameListing } from '../host/host.js';
import { describeListing, partyOfListing, titleOfListing } from '../host/listing.js';
import ConfirmDialog from '../ui/ConfirmDialog.vue';
import { keepFocusIn } from '../browser/focus.js';
import GameIcon from '../ui/GameIcon.vue';

const FEW = 3;

const { kept } = defineProps<{ kept: readonly GameListing[] }>();
const emit = defineEmits<{ forget: [id: string] }>();

const host = useHost();
/** What waits for the player comes first. */
const rankOf = ({ isRematchOffered, result }: GameListing): number =>
  isRematchOffered ? 0 : result ? 2 : 1;
const games = computed(() => kept.toSorted((a, b) => rankOf(a) - rankOf(b)));
const showAll = ref(false);
const toForget = shallowRef<GameListing | null>(null);

const dates = computed(
  () => new Intl.DateTimeFormat(language().locale, { dateStyle: 'medium', timeStyle: 'short' }),
);
const detailsOf = (game: GameListing): string =>
  [game.playedAt && dates.value.format(game.playedAt), partyOfListing(game)]
    .filter(Boolean)
    .join(' · ');

function forgetLabelOf(game: GameListing): string {
  const title = titleOfListing(game);
  return title === undefined ? say('saved-forget-untitled') : say('saved-forget-named', { title });
}

const section = ref<HTMLElement>();
function closeDialog(): void {
  toForget.value = null;
  if (document.activeElement?.matches('body, dialog *')) void keepFocusIn(section.value);
}
</script>

<template>
  <section
    v-if="games.length > 0"
    ref="section"
    tabindex="-1"
    class="stack"
    aria-labelledby="saved-title"
  >
    <div class="section-title">
      <h2 id="saved-title">{{ say('saved-title') }}</h2>
      <p class="flavour">{{ say('saved-about') }}</p>
      <button
        v-if="games.length > FEW"
        class="button quiet small"
        :aria-expanded="showAll"
        @click="showAll = !showAll"
      >
        {{ showAll ? say('saved-show-fewer') : say('saved-show-all', { count: games.length }) }}
      </button>
    </div>
    <ul class="cards">
      <li v-for="game in showAll ? games : games.slice(0, FEW)" :key="game.id" class="panel line">
        <RouterLink :to="`/games/${game.id}`" class="line">
          <GameIcon :name="game.icon" fallback="battle" />
          <span>
            <b>{{ titleOfListing(game) ?? say('saved-untitled') }}</b>
            <small class="muted">{{ describeListing(game) }}</small>
            <span v-if="game.isRematchOffered" class="offer tag">{{
              say('saved-rematch-offered')
            }}</span>
            <span class="details muted breakable">{{ detailsOf(game) }}</span></span
          ></RouterLink
        >
        <DownloadSave
          v-if="host.saves"
          v-bind="{ game, saves: host.saves }"
          :aria-label="
            say('saved-download-named', { title: titleOfListing(game) ?? say('saved-untitled') })
          "
        />
        <button class="button quiet" :aria-label="forgetLabelOf(game)" @click="toForget = game">
          <GameIcon name="trash" />
        </button>
      </li>
    </ul>
  </section>
  <ConfirmDialog
    v-if="toForget"
    :question="say('saved-forget-question')"
    :yes="say('saved-forget-yes')"
    @confirm="emit('forget', toForget.id)"
    @close="closeDialog"
  >
    {{ host.links ? say('saved-forget-seat') : say('saved-forget-only-copy') }}
  </ConfirmDialog>
</template>

<style scoped>
.section-title .button {
  margin-left: auto;
}
ul {
  --card: 19rem;
  gap: 0.6rem 1.1rem;
}
li {
  padding: 0 0.4rem 0 0;
}
li:hover {
  border-color: var(--accent);
}
a {
  flex: 1;
  gap: 0.8rem;
  padding: 0.65rem 0.9rem;
  color: inherit;
  text-decoration: none;
}
a .icon {
  color: var(--accent);
  font-size: 2.2rem;
}
b {
  display: block;
  font: 700 1.15rem/1.1 var(--display);
}
.offer {
  margin-left: 0.4rem;
  border-color: var(--accent);
}
.details {
  display: block;
  font-size: 0.82rem;
  line-height: 1.15;
}
small {
  font-size: 0.92rem;
}
</style>
