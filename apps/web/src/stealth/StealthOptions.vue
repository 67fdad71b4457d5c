<script setup lang="ts">
import type { ActionView } from '@turnwright/game-core';
import { describeOdds, say } from '@turnwright/protocols/internal/wording';
import { computed, ref } from 'vue';
import { moveKeys } from '../moves/move-keys.js';
import type { Labels, OddsOf } from '../host/types.js';
import { useForecasts } from '../moves/use-forecasts.js';
import type { MoveDraft } from '../moves/use-move-draft.js';
import GameIcon from '../ui/GameIcon.vue';
import type { Stealth } from './stealth.js';
import { slotted } from '../ui/slotted.js';
import SlottedText from '../ui/SlottedText.vue';

const { draft, stealth, labels, odds } = defineProps<{
  draft: MoveDraft;
  stealth: Stealth;
  labels: Labels;
  odds: OddsOf;
}>();
const emit = defineEmits<{ waitForOpening: [] }>();

/** The encounter's own actions, open or closed, and any other that is open. */
const options = computed(() =>
  draft.actions.filter(
    ({ key, refusal }) => !refusal || !labels.actions.some((shared) => shared.key === key),
  ),
);

const forecasts = useForecasts(
  () =>
    options.value
      .filter(({ refusal }) => !refusal)
      .map(({ id, actor, targets }) => [id, { actor, action: id, target: targets[0] }]),
  (move) => odds(move),
);

function oddsOf({ id }: ActionView): string | null {
  const forecast = forecasts.value.get(id);
  const text = forecast && describeOdds(forecast);
  return text?.damage ? say('stealth-odds', { ...text, damage: text.damage }) : null;
}

/** Why an option that is open will not give the intruder what it gave before. */
function cautionOf({ id, key, refusal }: ActionView): string | null {
  const gain = stealth.gains.find(
    ({ character, cause }) => character === stealth.intruder.id && cause?.key === key,
  );
  if (refusal || !gain) return null;
  // Being seen gives a condition too, so only a gain of this one counts.
  const effects = forecasts.value.get(id)?.effects;
  const gainsNothing = effects?.every(({ name }) => name !== gain.conditionName);
  return gainsNothing ? say('stealth-no-use', gain) : null;
}

const list = ref<HTMLElement>();
const onKey = moveKeys((place) => list.value?.querySelectorAll('button')[place]?.focus(), {
  w: () => draft.wait(),
});
</script>

<template>
  <div class="row spread" @keydown="onKey">
    <h2>
      <SlottedText :text="say('stealth-question', slotted('name'))">
        <template #name
          ><bdi>{{ stealth.intruder.name }}</bdi></template
        >
      </SlottedText>
    </h2>
    <button class="button small" data-first @click="draft.wait()">
      <GameIcon name="wait" />{{ say('stealth-watch') }}
    </button>
    <button v-if="stealth.toDawn > 1" class="button small" @click="emit('waitForOpening')">
      <GameIcon name="moon" />{{ say('stealth-wait-for-opening') }}
    </button>
    <b v-else class="bad"><GameIcon name="warning" /> {{ say('stealth-last-round') }}</b>
  </div>
  <div ref="list" class="options" role="group" :aria-label="say('common-options')" @keydown="onKey">
    <button
      v-for="option in options"
      :key="option.id"
      class="option column"
      :aria-disabled="option.refusal !== null"
      @click="draft.commit(option.targets[0], option)"
    >
      <b class="name line"><GameIcon :name="option.icon" />{{ option.name }}</b>
      <span class="muted">{{ option.description }} {{ oddsOf(option) }}</span>
      <b v-if="cautionOf(option)" class="why bad"
        ><GameIcon name="warning" />{{ cautionOf(option) }}</b
      >
      <span v-else class="why">
        <GameIcon :name="option.refusal ? 'lock' : 'check'" />
        <span
          ><b>{{ option.refusal ? say('stealth-closed') : say('stealth-open') }}</b>
          {{ option.refusal?.message }}</span
        >
      </span>
    </button>
  </div>
</template>

<style scoped>
.row {
  margin: -0.25rem 0 0.55rem;
}
.options {
  display: grid;
  gap: 0.45rem;
}
@container (width >= 26rem) {
  .options {
    grid-template-columns: 1fr 1fr;
  }
}
@container (width >= 46rem) {
  .options {
    grid-template-columns: repeat(4, 1fr);
  }
}
.option {
  gap: 0.3rem;
  padding: 0.6rem 0.7rem;
  border: 1px solid var(--accent);
  border-radius: 0.5rem;
  background: var(--raised);
  font-size: 0.93rem;
  line-height: 1.2;
  text-align: left;
  cursor: pointer;
}
.option:hover {
  background: var(--accent-soft);
}
.name {
  gap: 0.45rem;
  font: 700 1.15rem var(--display);
}
.name .icon {
  color: var(--accent);
  font-size: 1.5rem;
}
.why {
  display: flex;
  gap: 0.35rem;
  margin-top: auto;
  padding-top: 0.35rem;
  border-top: 1px solid var(--line);
  color: var(--good);
}
.why .icon {
  margin-top: 0.1em;
}
.option[aria-disabled='true'] {
  border: 1px dashed var(--line-strong);
  background: none;
  cursor: not-allowed;
}
[aria-disabled='true'] :is(.name, .name .icon, .why) {
  color: var(--ink-soft);
}
h2 {
  flex: 1 1 14rem;
}
</style>
