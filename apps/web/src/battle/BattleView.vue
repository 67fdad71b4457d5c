<script setup lang="ts">
import type { GameView, Move } from '@turnwright/game-core';
import { concessionOf, describeTurn, say, verdictOf } from '@turnwright/protocols/internal/wording';
import { computed, reactive, ref, toRefs, watch, type ComponentPublicInstance } from 'vue';
import StealthOptions from '../stealth/StealthOptions.vue';
import StealthScene from '../stealth/StealthScene.vue';
import { asStory, lossAtDawn, stealthOf } from '../stealth/stealth.js';
import { useWaitForOpening } from '../stealth/use-wait-for-opening.js';
import GameIcon from '../ui/GameIcon.vue';
import BattleField from './field/BattleField.vue';
import BattleLog from './log/BattleLog.vue';
import BattleStage from './field/BattleStage.vue';
import BattleSummary from './log/BattleSummary.vue';
import LatestWords from './log/LatestWords.vue';
import { teamColour } from '../characters/team-colour.js';
import CharacterSheet from '../characters/CharacterSheet.vue';
import { ignoreRepeat } from '../browser/clicks.js';
import MovePanel from '../moves/MovePanel.vue';
import ReplayControls from './playback/ReplayControls.vue';
import type { BattleEvent, Labels, OddsOf } from '../host/types.js';
import { useFocusKeeper } from '../browser/focus.js';
import { useMoveDraft } from '../moves/use-move-draft.js';
import { PACES, usePace } from './playback/use-pace.js';
import { openingLength, usePlayback } from './playback/use-playback.js';
import { slotted } from '../ui/slotted.js';
import SlottedText from '../ui/SlottedText.vue';
import { useMusic } from '../sound/music.js';

/**
 * A whole game on screen, wherever it runs. Give each game its own `key`.
 * Slots: `title` and `tools` (buttons) go above the stage, and `again` (buttons) in the summary.
 */
const props = defineProps<{
  /** The game now. Replace it together with `events`. */
  view: GameView;
  /** All that led to `view`, from the first `joined`, each with its `text`. A new array on each change. */
  events: readonly BattleEvent[];
  /** `describeRuleset(ruleset)` will do. */
  labels: Labels;
  /** The teams that this player moves. None for someone who watches. */
  teams: readonly string[];
  /** For an action on all or on a random target, `move.target` says whose damage to count. */
  odds: OddsOf;
  /** Makes the move. The controls are closed until a promise that it returns is settled. */
  send: (move: Move) => unknown;
  /** The clock conceded for the team that did. */
  hasTimedOut?: boolean;
}>();

const pace = usePace();
useMusic(() => props.view.music);
const isOurMove = (event: BattleEvent): boolean =>
  (event.type === 'acted' || event.type === 'waited' || event.type === 'chose') &&
  props.view.characters.some(
    ({ id, team }) => id === event.character && props.teams.includes(team ?? ''),
  );
// Where the other side struck first, the player sees it happen.
const isOpeningUnseen = props.view.round <= 1 && !props.events.some(isOurMove);
const shownEvents = computed(() => asStory(props.view, props.events));
const playback = usePlayback(
  reactive({ ...toRefs(props), events: shownEvents }),
  pace,
  isOpeningUnseen && !props.view.outcome,
);
const { board, current, running, replaying, shown } = playback;
const draft = useMoveDraft(props, running);

const stealth = computed(() =>
  stealthOf(props.view, board.value, shownEvents.value.slice(0, shown.value)),
);
const waitForOpening = useWaitForOpening(draft, () => stealth.value);
const verdict = computed(() => board.value.outcome && verdictOf(board.value.outcome, props.teams));
const marked = computed(() => (draft.open && draft.action?.aimed ? draft.action.targets : []));
const mover = computed(() => board.value.characters.find(({ id }) => id === board.value.turn));

const prompt = computed(() => {
  const name = draft.actor?.name ?? '';
  return props.view.replacing
    ? describeTurn(name, props.view)
    : say('fight-your-move-named', { name });
});

const inspectedId = ref<string | null>(null);
const inspected = computed(() => board.value.characters.find(({ id }) => id === inspectedId.value));

const phase = computed(() => {
  if (replaying.value) return 'replay';
  if (running.value) return 'showing';
  if (verdict.value) return 'over';
  return draft.open ? 'choosing' : 'waiting';
});
const controls = ref<HTMLElement>();
useFocusKeeper(controls, () => phase.value);

// On a small screen the targets lie below the field, where the move is about to be shown.
const stage = ref<ComponentPublicInstance>();
watch(phase, (now, before) => {
  if (now === 'replay' || (before === 'choosing' && pace.value > 0))
    (stage.value?.$el as Element).scrollIntoView({ block: 'nearest' });
});
</script>

<template>
  <div class="battle wrap" :data-phase="phase">
    <div class="bar row">
      <div class="title"><slot name="title" /></div>
      <slot name="tools" />
      <label class="row muted">
        <span>{{ say('fight-speed') }}</span>
        <select v-model="pace">
          <option v-for="(stretch, name) in PACES" :key="name" :value="stretch">
            {{ say(name) }}
          </option>
        </select>
      </label>
    </div>
    <div class="table-top">
      <BattleStage
        ref="stage"
        :event="current"
        :pace="pace"
        :labels="labels"
        :verdict="verdict"
        @click.capture="ignoreRepeat"
      >
        <StealthScene
          v-if="stealth"
          :stealth="stealth"
          :backdrop="view.backdrop"
          :image="view.encounter?.image"
          :event="current"
        />
        <BattleField
          v-else
          :view="view"
          :board="board"
          :event="current"
          :teams="teams"
          :marked="marked"
          :forecasts="draft.forecasts"
          :foreseen="draft.open ? draft.order : undefined"
          @pick="draft.commit"
          @inspect="inspectedId = $event"
        />
      </BattleStage>
      <section
        ref="controls"
        class="controls panel"
        :aria-label="say('fight-your-move')"
        tabindex="-1"
      >
        <ReplayControls v-if="phase === 'replay'" :playback="playback" :events="shownEvents" />
        <BattleSummary
          v-else-if="phase === 'over' && verdict"
          :view="view"
          :events="shownEvents"
          :verdict="verdict"
          :reason="lossAtDawn(view, shownEvents) ?? concessionOf(events, hasTimedOut)"
          @click.capture="ignoreRepeat"
          @keydown.capture="ignoreRepeat"
        >
          <slot name="again" />
          <button class="button" @click="playback.seek(openingLength(shownEvents))">
            <GameIcon name="play" />{{ say('replay-title') }}
          </button>
        </BattleSummary>
        <div
          v-else-if="phase === 'choosing'"
          @click.capture="ignoreRepeat"
          @keydown.capture="ignoreRepeat"
        >
          <LatestWords
            :events="shownEvents"
            :is-our-move="isOurMove"
            :opening="(stealth && view.encounter?.description) ?? null"
          />
          <StealthOptions
            v-if="stealth && draft.actor?.id === stealth.intruder.id"
            :draft="draft"
            :stealth="stealth"
            :labels="labels"
            :odds="odds"
            @wait-for-opening="waitForOpening"
          />
          <MovePanel v-else :draft="draft" :view="view" />
        </div>
        <div v-else class="interlude centred">
          <p v-if="current" class="flavour">{{ current.text }}</p>
          <p v-else class="flavour">
            <GameIcon name="wait" />
            <template v-if="draft.actor">{{ ` ${say('fight-rolling')}` }}</template>
            <template v-else-if="mover && view.replacing">{{
              ` ${describeTurn(mover.name, view)}`
            }}</template>
            <SlottedText v-else-if="mover" :text="` ${say('fight-waiting-for', slotted('name'))}`">
              <template #name
                ><bdi>{{ mover.name }}</bdi></template
              >
            </SlottedText>
            <template v-else>{{ ` ${say('fight-not-begun')}` }}</template>
          </p>
          <button
            v-if="running"
            class="button quiet small"
            @click.capture="ignoreRepeat"
            @click="playback.settle()"
          >
            <GameIcon name="next" />{{ say('fight-skip') }}
          </button>
        </div>
      </section>
    </div>
    <BattleLog
      :events="shownEvents"
      :count="shown"
      :prologue="view.encounter?.description ?? null"
    />
    <p class="visually-hidden" role="status">
      {{ phase === 'choosing' ? prompt : '' }}
    </p>
    <CharacterSheet
      v-if="inspected"
      :character="inspected"
      :others="board.characters"
      :style="teamColour(view.teams, inspected.team)"
      @close="inspectedId = null"
      ><p v-if="replaying" class="flavour">
        {{ say('replay-no-stats') }}
      </p></CharacterSheet
    >
  </div>
</template>

<style scoped>
.battle {
  gap: 0.8rem 1rem;
}
.bar {
  flex-basis: 100%;
  gap: 0.2rem;
}
.title {
  flex: 1 1 14rem;
}
.bar label {
  margin-left: auto;
  padding-left: 0.5rem;
  font-size: 0.92rem;
}
select {
  min-height: 2rem;
  padding: 0.1rem 0.3rem;
  color: var(--ink);
}
.table-top {
  display: grid;
  flex: 999 1 42rem;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.9rem;
  min-width: 0;
}
.log {
  flex: 1 1 18rem;
}
.controls {
  container-type: inline-size;
  display: grid;
  min-height: 14rem;
  outline: none;
}
.interlude {
  place-content: center;
  gap: 0.5rem;
  font-size: 1.25rem;
}
@media (width < 42rem) {
  .title {
    flex-basis: 100%;
  }
  .bar {
    gap: 0;
    margin-bottom: -0.3rem;
  }
  .bar :deep(.button.quiet) {
    padding-inline: 0.4em;
  }
  .bar label {
    padding: 0;
  }
  .bar label span {
    position: absolute;
    clip-path: inset(50%);
  }
  .controls {
    min-height: 21rem;
  }
}
</style>
