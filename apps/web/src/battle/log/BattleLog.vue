<script setup lang="ts">
import type { EventType } from '@turnwright/game-core';
import { say, worthTelling } from '@turnwright/protocols/internal/wording';
import { useResizeObserver } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import HitLine from './HitLine.vue';
import type { BattleEvent } from '../../host/types.js';

const { events, count } = defineProps<{
  events: readonly BattleEvent[];
  count: number;
  prologue: string | null;
}>();

/** Before the first round these only describe how the fight begins. */
const OPENING: readonly EventType[] = ['conditionApplied', 'styleChanged'];
const PAGE = 200;

const firstRound = computed(() => events.findIndex(({ type }) => type === 'roundStarted'));

const isInFight = ({ type, text }: BattleEvent, index: number): boolean =>
  text !== '' && (index > firstRound.value || !OPENING.includes(type));

/** What hurts or heals as a turn begins is no part of the move before it. */
const TICKS: readonly (EventType | undefined)[] = ['damaged', 'healed'];

const logged = computed(() =>
  worthTelling(events.slice(0, count).filter(isInFight), 'news').filter(
    ({ type }, i, all) => type !== 'turnStarted' || TICKS.includes(all[i + 1]?.type),
  ),
);
const limit = ref(PAGE);

const scroller = ref<HTMLElement>();
let following = true;
let height = 0;
function follow(): void {
  if (following && scroller.value) scroller.value.scrollTop = scroller.value.scrollHeight;
}
function onScroll({ target }: Event): void {
  const { scrollHeight, scrollTop, clientHeight } = target as HTMLElement;
  // A scroll that comes with a change of size is the browser's, not the reader's.
  if (clientHeight === height) following = scrollHeight - scrollTop - clientHeight < 120;
}
// The log is as tall as the field beside it, which changes with the turn and the window.
useResizeObserver(scroller, () => {
  height = scroller.value?.clientHeight ?? 0;
  follow();
});
watch(logged, follow, { flush: 'post' });
</script>

<template>
  <section class="log panel column" aria-labelledby="log-title">
    <h2 id="log-title" class="eyebrow">{{ say('log-title') }}</h2>
    <div
      ref="scroller"
      class="lines"
      role="log"
      :aria-label="say('log-label')"
      tabindex="0"
      @scroll="onScroll"
    >
      <button v-if="logged.length > limit" class="button quiet small" @click="limit += PAGE">
        {{ say('log-earlier') }}
      </button>
      <p v-else-if="prologue" class="flavour">{{ prologue }}</p>
      <template
        v-for="(event, i) in logged.slice(-limit)"
        :key="i + Math.max(0, logged.length - limit)"
      >
        <HitLine v-if="event.type === 'damaged'" :hit="event" />
        <p v-else-if="event.type === 'roundStarted'" class="round eyebrow line">
          {{ say('round-number', event) }}
        </p>
        <p v-else :class="event.type">{{ event.text }}</p>
      </template>
    </div>
  </section>
</template>

<style scoped>
.log {
  gap: 0.4rem;
  padding-right: 0.4rem;
}
.lines {
  flex: 1 1 0;
  min-height: 14rem;
  padding-right: 0.6rem;
  overflow-y: auto;
  font-size: 0.95rem;
  line-height: 1.25;
}
.lines > * {
  padding: 0.15rem 0 0.15rem 0.9rem;
  color: var(--ink-soft);
}
.lines > :is(.turnStarted, .acted, .waited, .turnSkipped, .choiceLost, .gameEnded, .conceded) {
  padding: 0.4rem 0 0.1rem;
  color: var(--ink);
  font-weight: 700;
}
.lines > .round {
  gap: 0.6rem;
  padding: 0.7rem 0 0.1rem;
  color: var(--accent);
}
.round::after {
  content: '';
  flex: 1;
  border-top: 1px solid var(--line);
}
.lines > :is(.healed, .revived) {
  color: var(--good);
}
.lines > :is(.covered, .joined) {
  color: var(--accent);
}
.lines > .defeated {
  color: var(--danger);
  font-weight: 700;
}
.lines > .flavour {
  padding: 0;
  font-size: 1.05rem;
}
</style>
