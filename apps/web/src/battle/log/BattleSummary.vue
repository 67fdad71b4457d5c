<script setup lang="ts">
import type { GameView } from '@turnwright/game-core';
import {
  formatNumber,
  say,
  SUMMARY_COLUMNS,
  type Verdict,
} from '@turnwright/protocols/internal/wording';
import { summarise } from '@turnwright/session';
import { computed } from 'vue';
import CharacterPortrait from '../../characters/CharacterPortrait.vue';
import { teamColour } from '../../characters/team-colour.js';
import type { BattleEvent } from '../../host/types.js';

const { view, events } = defineProps<{
  view: GameView;
  events: readonly BattleEvent[];
  verdict: Verdict;
  /** Why it ended, where the field does not show that. */
  reason: string | null;
}>();

const rows = computed(() =>
  summarise(view.characters, events)
    .map((summary, index) => ({ one: view.characters[index]!, summary }))
    .filter(({ one }) => !one.bystander),
);
const bloodless = computed(() => rows.value.every(({ summary }) => summary.taken === 0));
</script>

<template>
  <div class="summary wrap">
    <div class="stack">
      <div>
        <h2 tabindex="-1" data-first>{{ verdict.title }}</h2>
        <p class="muted">
          {{ say(bloodless ? 'ended-bloodless' : 'ended-after', { round: view.round }) }}
          {{ reason }}
        </p>
      </div>
      <div class="row"><slot /></div>
    </div>
    <table v-if="!bloodless" class="table" :aria-label="say('summary-title')">
      <thead>
        <tr>
          <th>{{ say('summary-who') }}</th>
          <th v-for="[column, heading] in SUMMARY_COLUMNS" :key="column">{{ say(heading) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ one, summary } in rows" :key="one.id">
          <th scope="row" :style="teamColour(view.teams, one.team)">
            <span class="who line"
              ><CharacterPortrait :character="one" /><bdi>{{ one.name }}</bdi></span
            >
          </th>
          <td
            v-for="[column] in SUMMARY_COLUMNS"
            :key="column"
            :class="{ muted: summary[column] === 0 }"
          >
            {{ formatNumber(summary[column]) }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.summary {
  align-content: start;
  align-items: start;
  gap: 1rem 2rem;
}
.summary > * {
  flex: 1 1 19rem;
  width: auto;
}
.summary > .stack {
  flex-basis: 27rem;
}
@container (width < 27rem) {
  .row > :deep(*) {
    flex-grow: 1;
  }
  .row > :deep(.primary) {
    flex-basis: 100%;
  }
}
h2 {
  font-size: 1.8rem;
}
.table :is(th, td) {
  padding: 0.2rem 0.3rem;
}
.who {
  --size: 1.5rem;
  gap: 0.45rem;
  line-height: 1.1;
}
bdi {
  max-width: 40cqi;
}
@container (width < 27rem) {
  .table :is(th, td) {
    padding-inline: 0.15rem;
    font-size: 0.9rem;
  }
}
</style>
