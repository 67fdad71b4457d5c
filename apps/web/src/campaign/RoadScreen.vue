<script setup lang="ts">
import type {
  ActionView,
  CampaignView,
  GearView,
  HeroView,
  ItemView,
  OptionView,
} from '@turnwright/game-core';
import { say, sharedPools } from '@turnwright/protocols/internal/wording';
import { refAutoReset } from '@vueuse/core';
import { computed, ref, shallowRef, watch } from 'vue';
import CharacterSheet from '../characters/CharacterSheet.vue';
import { ignoreRepeat } from '../browser/clicks.js';
import type { BattleEvent } from '../host/types.js';
import { useFocusKeeper } from '../browser/focus.js';
import type { Commands } from '../moves/use-commands.js';
import type { HostedGame, Snapshot } from '../host/host.js';
import GameIcon from '../ui/GameIcon.vue';
import SharedPools from '../characters/SharedPools.vue';
import ToastNote from '../ui/ToastNote.vue';
import RoadActionDialog from './RoadActionDialog.vue';
import CampaignEnding from './CampaignEnding.vue';
import GearDialog from './GearDialog.vue';
import HeroCard from './HeroCard.vue';
import NextFight from './NextFight.vue';
import OptionList from './OptionList.vue';
import PartyBag from './PartyBag.vue';
import RoadMap from './RoadMap.vue';
import RoadScene from './RoadScene.vue';
import ShopPanel from './ShopPanel.vue';
import TalentDialog from '../characters/TalentDialog.vue';
import StorySoFar from './StorySoFar.vue';
import { answerOf, lastMovedOn, taleOf } from './tale.js';
import TalePassages from './TalePassages.vue';

/** All that lies between two fights. The slots are `BattleView`'s. */
const { snapshot, campaign, commands } = defineProps<{
  game: HostedGame;
  snapshot: Snapshot;
  campaign: CampaignView;
  commands: Commands;
}>();

const ANSWER_MS = 5000;

const isOver = computed(() => campaign.stage === 'won' || campaign.stage === 'lost');
const mayOrder = computed(() => !snapshot.watching && !isOver.value);
const pools = computed(() => sharedPools(campaign.party));
const hasReserves = computed(() =>
  campaign.party.some(({ position, alive }) => position === 'reserve' && alive),
);
const arrival = computed(() => lastMovedOn(campaign, snapshot.events));
const tale = computed(() => taleOf(campaign, snapshot.events.slice(arrival.value)));

const inspectedId = ref<string | null>(null);
const inspected = computed(() => campaign.party.find(({ id }) => id === inspectedId.value));
const handled = shallowRef<{
  gear: GearView;
  wearer?: string;
  ware?: OptionView;
  isTried?: boolean;
} | null>(null);
const growingId = ref<string | null>(null);
const growing = computed(() => campaign.party.find(({ id }) => id === growingId.value));
const inHand = shallowRef<ActionView | null>(null);

const answer = refAutoReset('', ANSWER_MS);

/** What was just bought is offered to be worn. Anything else is told in a line. */
function respondTo(fresh: readonly BattleEvent[]): void {
  const [found] = fresh.flatMap((event) => {
    if (event.type === 'gearFound') return event.gear;
    return event.type === 'bagChanged' && event.amount > 0 ? event.ware : [];
  });
  const gear = mayOrder.value && campaign.bag.find(({ key }) => key === found);
  if (gear) handled.value = { gear };
  answer.value = gear ? '' : answerOf(fresh);
}

const page = ref<HTMLElement>();
const scene = ref<InstanceType<typeof RoadScene>>();
watch(
  [arrival, () => snapshot.events.length],
  ([now], [before, countBefore]) => {
    if (now === before) return respondTo(snapshot.events.slice(countBefore));
    answer.value = '';
    scene.value?.lookHere();
  },
  { flush: 'post' },
);
useFocusKeeper(
  page,
  () =>
    `${snapshot.events.length} ${handled.value === null} ${inHand.value === null} ${growingId.value}`,
);

function choose(option: OptionView | undefined): void {
  if (option && !option.refusal && mayOrder.value)
    void commands.order({ type: 'choose', option: option.option });
}

/** A reserve goes to the head of the party, and anyone else to its end. */
function changeSides({ id, position }: HeroView): void {
  const others = campaign.party.map((one) => one.id).filter((other) => other !== id);
  void commands.order({ type: 'arrange', order: position === 'reserve' ? [id] : others });
}

function takeOut({ key, name, description }: ItemView): void {
  const uses = mayOrder.value ? campaign.actions.filter(({ id }) => id === key) : [];
  inHand.value = uses.find(({ refusal }) => !refusal) ?? uses[0] ?? null;
  if (!inHand.value)
    answer.value = say('road-item-unusable', { name, description: description ?? '' });
}

function onKey(event: KeyboardEvent): void {
  ignoreRepeat(event);
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (/^[1-9]$/.test(event.key) && !(event.target as Element).closest('dialog, input'))
    choose(campaign.options[Number(event.key) - 1]);
}
</script>

<template>
  <div
    ref="page"
    class="road-screen"
    :data-stage="campaign.stage"
    @click.capture="ignoreRepeat"
    @keydown.capture="onKey"
  >
    <div class="bar row">
      <div class="title row">
        <slot name="title"
          ><h1 class="game-title">
            <bdi>{{ campaign.campaign.name }}</bdi>
          </h1></slot
        >
        <span v-if="snapshot.watching" class="tag">{{ say('common-watching') }}</span>
      </div>
      <slot name="tools" />
    </div>
    <RoadMap :road="campaign.road" :lost="campaign.stage === 'lost'" />
    <div class="here stack">
      <RoadScene ref="scene" :campaign="campaign" />
      <section class="panel stack" :aria-label="say('road-what-now')">
        <TalePassages :tale="tale" :campaign="campaign" @gear="handled = { gear: $event }" />
        <CampaignEnding v-if="isOver" :campaign="campaign">
          <button
            v-if="campaign.canRetry && !snapshot.watching"
            class="button primary"
            @click="commands.order({ type: 'retry' })"
          >
            <GameIcon name="again" />{{ say('common-try-again') }}
          </button>
          <slot name="again" />
        </CampaignEnding>
        <template v-else>
          <SharedPools
            v-if="pools.length > 0"
            :pools="pools"
            class="purse"
            :aria-label="say('road-shared')"
          />
          <NextFight
            v-if="campaign.nextFight"
            :encounter="campaign.nextFight"
            :closed="!mayOrder"
            @begin="commands.order({ type: 'proceed' })"
          />
          <ShopPanel
            v-else-if="campaign.shop"
            :campaign="campaign"
            :closed="!mayOrder"
            @trade="commands.order"
            @try="handled = { gear: $event, isTried: true }"
            @leave="commands.order({ type: 'proceed' })"
          />
          <OptionList
            v-else
            :options="campaign.options"
            :closed="!mayOrder"
            @choose="choose"
            @try="(gear, ware) => (handled = { gear, ware })"
          />
        </template>
      </section>
      <PartyBag
        v-if="!isOver"
        :bag="campaign.bag"
        :items="campaign.items"
        @use="takeOut"
        @pick="handled = { gear: $event }"
      />
    </div>
    <section class="party cards" :aria-label="say('common-party')">
      <HeroCard
        v-for="hero in campaign.party"
        :key="hero.id"
        :hero="hero"
        :actions="
          mayOrder
            ? campaign.actions.filter(({ actor, carried }) => actor === hero.id && carried === null)
            : []
        "
        :can-move="mayOrder && hasReserves && hero.alive"
        @move="changeSides(hero)"
        @inspect="inspectedId = hero.id"
        @talents="growingId = hero.id"
        @gear="handled = { gear: $event, wearer: hero.id }"
        @use="inHand = $event"
      />
    </section>
    <StorySoFar :events="snapshot.events" />
    <ToastNote class="high" role="status" :class="{ 'visually-hidden': !answer }">{{
      answer
    }}</ToastNote>
    <CharacterSheet
      v-if="inspected"
      :character="inspected"
      :others="campaign.party"
      @close="inspectedId = null"
    />
    <GearDialog
      v-if="handled"
      :key="handled.ware?.option"
      :gear="handled.gear"
      :wearer="handled.wearer"
      :ware="handled.ware"
      :party="campaign.party"
      :preview="game.previewGear"
      :closed="!mayOrder || handled.isTried === true"
      :over="isOver"
      @order="commands.order"
      @buy="choose"
      @close="handled = null"
    />
    <TalentDialog
      v-if="growing"
      :name="growing.name"
      :character="growing"
      :closed="!mayOrder"
      @take="commands.order({ type: 'takeTalent', character: growing.id, talent: $event })"
      @close="growingId = null"
    />
    <RoadActionDialog
      v-if="inHand"
      :key="inHand.actor"
      :action="inHand"
      :view="snapshot.view"
      :campaign="campaign"
      :odds="game.odds"
      :send="commands.send"
      @hand-over="inHand = $event"
      @close="inHand = null"
    />
  </div>
</template>

<style scoped>
.road-screen {
  --team: var(--team-0);
  display: grid;
  grid-template: 'bar bar' 'road road' 'here party' auto 'journal party' 1fr / minmax(0, 1fr) 21rem;
  align-items: start;
  gap: 0.8rem 1rem;
}
.bar {
  grid-area: bar;
}
.title {
  flex: 1;
}
.road-map {
  grid-area: road;
}
.here {
  grid-area: here;
}
.purse:not(:first-child) {
  padding-top: 0.8rem;
  border-top: 1px solid var(--line);
}
.party {
  --card: 18rem;
  grid-area: party;
  gap: 0.6rem;
}
.journal {
  grid-area: journal;
}
@media (width < 58rem) {
  .road-screen {
    grid-template: 'bar' 'road' 'here' 'party' 'journal' / minmax(0, 1fr);
    gap: 0.6rem;
  }
}
</style>
