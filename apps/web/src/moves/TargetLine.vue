<script setup lang="ts">
import type { CharacterView } from '@turnwright/game-core';
import {
  describeEffects,
  describeOdds,
  formatOutOf,
  say,
} from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import CharacterPortrait from '../characters/CharacterPortrait.vue';
import type { Odds } from '../host/types.js';
import GameIcon from '../ui/GameIcon.vue';
import { slotted } from '../ui/slotted.js';
import SlottedText from '../ui/SlottedText.vue';

const { odds = undefined } = defineProps<{ character: CharacterView; odds?: Odds }>();

const effects = computed(() => (odds ? describeEffects(odds) : []));
/** Without damage, a chance to hit would promise what only the effects can. */
const forecast = computed(() => {
  const text = odds && describeOdds(odds);
  return text?.damage ? text : null;
});
</script>

<template>
  <span class="target-line line">
    <CharacterPortrait :character="character" />
    <span class="who">
      <bdi>{{ character.name }}</bdi>
      <small v-if="forecast" class="health"
        ><GameIcon name="health" /> {{ formatOutOf(character.health, character.maxHealth) }}</small
      >
      <small v-if="effects.length > 0">{{ effects.join(' · ') }}</small>
      <small v-else-if="odds && !forecast">{{ say('target-no-damage') }}</small>
    </span>
    <template v-if="forecast">
      <span
        ><SlottedText :text="say('target-hit', slotted('figure'))"
          ><template #figure
            ><b>{{ forecast.hit }}</b></template
          ></SlottedText
        ></span
      >
      <span
        ><SlottedText :text="say('target-damage', slotted('figure'))"
          ><template #figure
            ><b>{{ forecast.damage }}</b></template
          ></SlottedText
        ></span
      >
      <span :class="{ lethal: odds?.defeatChance }"
        ><SlottedText :text="say('target-defeat', slotted('figure'))"
          ><template #figure
            ><b>{{ forecast.defeat }}</b></template
          ></SlottedText
        ></span
      >
    </template>
    <span v-else
      ><SlottedText :text="say('target-health', slotted('figure'))"
        ><template #figure
          ><b>{{ formatOutOf(character.health, character.maxHealth) }}</b></template
        ></SlottedText
      ></span
    >
  </span>
</template>

<style scoped>
.target-line {
  --size: 1.9rem;
  flex: 1;
  gap: 0.55rem;
  min-width: 0;
  line-height: 1;
}
small {
  color: var(--accent);
  font-size: 0.82rem;
}
.health {
  color: var(--ink-soft);
  font-weight: 400;
}
.who {
  display: grid;
  flex: 1;
  font-weight: 700;
  text-align: left;
  overflow-wrap: anywhere;
}
.target-line > span:not(.portrait, .who) {
  display: grid;
  min-width: 2.9rem;
  color: var(--ink-soft);
  font-size: 0.76rem;
  font-weight: 400;
  text-align: center;
  white-space: nowrap;
}
b {
  color: var(--ink);
  font-size: 1.02rem;
}
.lethal b {
  color: var(--accent);
}
/* The odds make way for a long name, which would otherwise break in mid-word. */
@container (width < 27rem) {
  .target-line {
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.2rem;
  }
  .who {
    grid-template-columns: 100%;
    flex-basis: min-content;
    max-width: 100%;
    overflow-wrap: break-word;
  }
}
</style>
