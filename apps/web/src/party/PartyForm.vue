<script setup lang="ts">
import { nameOfKey, say, type MessageId } from '@turnwright/protocols/internal/wording';
import { computed, ref } from 'vue';
import { useRoute } from 'vue-router';
import ErrorPage from '../host/ErrorPage.vue';
import { teamColour } from '../characters/team-colour.js';
import { useNewGame } from '../game/use-new-game.js';
import { useHost, type Roster } from '../host/host.js';
import DifficultyMark from '../ui/DifficultyMark.vue';
import LineUp from '../characters/LineUp.vue';
import SceneBackdrop from '../scenery/SceneBackdrop.vue';
import ConfirmDialog from '../ui/ConfirmDialog.vue';
import { keepFocusIn } from '../browser/focus.js';
import GameIcon from '../ui/GameIcon.vue';
import {
  gameOf,
  heroClasses,
  MAX_MEMBERS,
  tokenOf,
  newRecruit,
  type Encounter,
  type Opponent,
  type Side,
} from './draft.js';
import { isFixed } from './kept-party.js';
import RecruitCard from './RecruitCard.vue';
import { useParty } from './use-party.js';

const { ruleset, encounter } = defineProps<{
  ruleset: Roster;
  encounter: Encounter | undefined;
}>();

const host = useHost();
const { sides, isChanged, keep, reset } = useParty(ruleset, encounter);
const resetting = ref(false);
const keys = sides.value.map(({ key }) => key);
const team = ref(keys[0] ?? '');
const editing = ref(team.value);
const side = computed(() => sides.value.find(({ key }) => key === editing.value));
const fixed = isFixed(encounter);

const opponents: Partial<Record<Opponent, Extract<MessageId, `party-${Opponent}`>>> = {
  ...(ruleset.hasTurns && { computer: 'party-computer' }),
  ...(host.links && { friend: 'party-friend' }),
  table: 'party-table',
};
const byDefault = ruleset.hasTurns ? 'computer' : 'table';
const opponent = ref<Opponent>(
  useRoute().query.against === 'friend' && host.links ? 'friend' : byDefault,
);

const CLOCKS = [
  { seconds: 30, name: 'party-clock-seconds', count: 30 },
  { seconds: 120, name: 'party-clock-minutes', count: 2 },
  { seconds: 600, name: 'party-clock-minutes', count: 10 },
  { seconds: 86_400, name: 'party-clock-day', count: 1 },
] as const;
const turnSeconds = ref<number | null>(null);

const lineUp = computed(() =>
  sides.value.map(({ key, members }) => ({
    key,
    members: members.map((one) => tokenOf(ruleset, one)),
  })),
);

const form = ref<HTMLFormElement>();
/** A level that is out of range would go out of sight, and be dropped. */
function edit(key: string): void {
  if (form.value?.reportValidity()) editing.value = key;
}

const recruits = ref<HTMLElement>();
function dismiss({ members }: Side, index: number): void {
  members.splice(index, 1);
  void keepFocusIn(recruits.value);
}

/** Enter ends a name or a level, and must not start the fight. */
function stayInField(event: KeyboardEvent): void {
  if (event.target instanceof HTMLInputElement) event.preventDefault();
}

function enlist({ members }: Side): void {
  const [{ class: like, level }] = members as [Side['members'][number]];
  const heroes = heroClasses(ruleset);
  const missing = [...heroes].find((kind) => !members.some((one) => one.class === kind));
  members.push(
    newRecruit(sides.value, {
      class: (heroes.has(like) && missing) || like,
      level,
      gear: [],
      style: null,
    }),
  );
}

const { start, retry, error } = useNewGame();
function fight(): Promise<void> {
  const plan = gameOf(ruleset, encounter, {
    sides: sides.value,
    team: team.value,
    opponent: opponent.value,
    turnSeconds: turnSeconds.value ?? undefined,
  });
  return start(() => keep().then(() => host.createGame(plan)));
}
</script>

<template>
  <ErrorPage v-if="error" :error="error" @retry="retry">
    <button class="button" @click="error = null">{{ say('party-back') }}</button>
  </ErrorPage>
  <form v-else ref="form" class="stack" @keydown.enter="stayInField" @submit.prevent="fight">
    <div class="banner night framed wrap spread">
      <SceneBackdrop
        :place="encounter?.backdrop ?? encounter?.icon"
        :image="encounter?.image"
        lively
      />
      <div class="words">
        <DifficultyMark v-if="encounter?.difficulty" :difficulty="encounter.difficulty" />
        <h1>{{ encounter?.name ?? say('common-skirmish') }}</h1>
        <p>
          {{ encounter ? encounter.description : say('party-skirmish-about') }}
        </p>
      </div>
      <LineUp :teams="lineUp" />
    </div>
    <div class="terms panel row">
      <label v-if="!fixed && opponent !== 'table'" class="field">
        <span>{{ say('party-you-play') }}</span>
        <select v-model="team" @change="edit(team)">
          <option v-for="key in keys" :key="key" :value="key">{{ nameOfKey(key) }}</option>
        </select>
      </label>
      <label class="field">
        <span>{{ say('party-against') }}</span>
        <select v-model="opponent">
          <option v-for="(name, key) in opponents" :key="key" :value="key">{{ say(name!) }}</option>
        </select>
      </label>
      <label v-if="opponent === 'friend'" class="field">
        <span>{{ say('party-clock') }}</span>
        <select v-model="turnSeconds">
          <option :value="null">{{ say('party-no-limit') }}</option>
          <option v-for="{ seconds, name, count } in CLOCKS" :key="seconds" :value="seconds">
            {{ say(name, { count }) }}
          </option>
        </select>
      </label>
    </div>
    <template v-if="side && !fixed">
      <div class="section-title">
        <h2>{{ say('common-party') }}</h2>
        <p class="flavour">{{ say('party-nameless') }}</p>
        <button v-if="isChanged" type="button" class="button quiet small" @click="resetting = true">
          <GameIcon name="again" />{{ say('party-stock') }}
        </button>
        <div class="row" role="group" :aria-label="say('party-side')">
          <button
            v-for="key in keys"
            :key="key"
            type="button"
            class="button small"
            :aria-pressed="key === editing"
            @click="edit(key)"
          >
            {{ nameOfKey(key) }}
          </button>
        </div>
      </div>
      <ul
        ref="recruits"
        tabindex="-1"
        class="recruits cards"
        :aria-label="nameOfKey(side.key)"
        :style="teamColour(keys, side.key)"
      >
        <RecruitCard
          v-for="(member, index) in side.members"
          :key="member.id"
          :model-value="member"
          :ruleset="ruleset"
          :removable="side.members.length > 1"
          @update:model-value="side.members[index] = $event"
          @remove="dismiss(side, index)"
        />
        <li v-if="side.members.length > 0 && side.members.length < MAX_MEMBERS">
          <button type="button" class="enlist button quiet" @click="enlist(side)">
            <GameIcon name="figure" />{{ say('party-recruit') }}
          </button>
        </li>
      </ul>
    </template>
    <div class="launch">
      <button class="button primary large">
        <GameIcon name="battle" />{{
          opponent === 'friend' ? say('party-create') : say('common-to-battle')
        }}
      </button>
    </div>
  </form>
  <ConfirmDialog
    v-if="resetting"
    :question="say('party-reset-question')"
    :yes="say('party-reset-yes')"
    @confirm="reset"
    @close="resetting = false"
    >{{ say('party-reset-warning') }}</ConfirmDialog
  >
</template>

<style scoped>
.banner {
  --size: clamp(2.6rem, 5vw, 4rem);
  align-items: end;
  gap: 1rem 2rem;
  min-height: 11.5rem;
  padding: clamp(0.9rem, 2.5vw, 1.6rem);
}
.banner :deep(.backdrop)::before {
  content: '';
  position: absolute;
  inset: 0;
  background: linear-gradient(20deg, #120c09d9, transparent 75%);
}
.words > :not(.tag) {
  text-shadow:
    0 1px 3px #000,
    0 2px 14px #000;
}
.terms {
  align-items: end;
  gap: 0.6rem 1rem;
  padding-block: 0.6rem 0.8rem;
}
.section-title .row {
  margin-left: auto;
}
.section-title {
  gap: 0.3rem 1rem;
  margin-top: 0.5rem;
}
/* In reach however long the party is. */
.launch {
  position: sticky;
  z-index: 2;
  bottom: 0;
  display: flex;
  justify-content: end;
  padding-block: 0.5rem;
  border-top: 1px solid var(--line);
  background: var(--table);
}
.recruits :deep(:is(input, select, button, summary)) {
  scroll-margin-bottom: 5rem;
}
.recruits {
  gap: 0.9rem;
}
.button.enlist {
  flex-direction: column;
  width: 100%;
  min-height: 9rem;
  border: 1px dashed var(--line-strong);
}
.enlist .icon {
  font-size: 2.6rem;
}
@media (width < 42rem) {
  .terms > * {
    flex: 1 1 auto;
  }
  .launch .button {
    flex-basis: 100%;
  }
}
</style>
