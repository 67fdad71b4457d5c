<script setup lang="ts">
import type { ActionView, GameView } from '@turnwright/game-core';
import { describeEffects, nameOfKey, say, whyClosed } from '@turnwright/protocols/internal/wording';
import { canChoose } from '@turnwright/session';
import { computed } from 'vue';
import { teamColour } from '../characters/team-colour.js';
import TargetLine from './TargetLine.vue';
import type { MoveDraft } from './use-move-draft.js';

const {
  draft,
  action,
  timeline = undefined,
} = defineProps<{
  draft: MoveDraft;
  action: ActionView;
  teams: readonly string[];
  /** Where turns go by a timeline. */
  timeline?: GameView;
}>();

const ownEffects = computed(() => {
  const odds = action.target === 'self' && draft.forecasts.get(action.actor);
  return odds ? describeEffects(odds).join(' · ') : '';
});

/** In words, since the timeline's tokens may look alike, and on a phone are off the screen. */
const turnsAfter = computed(() =>
  (draft.order ?? timeline!.order)
    .slice(1, 7)
    .map((id) => timeline!.characters.find((one) => one.id === id)?.name)
    .join(' › '),
);

/** The form is not sent while a number is half typed or out of range. */
function onNumber(key: string, { target }: Event): void {
  const field = target as HTMLInputElement;
  if (field.validity.valid) draft.setParam(key, field.valueAsNumber);
}
</script>

<template>
  <form
    class="aim"
    :aria-label="say('move-use', action)"
    @submit.prevent="draft.commit(($event.submitter as HTMLButtonElement).value)"
  >
    <p class="about">
      <b>{{ action.name }}.</b> {{ action.description }}
      <b v-if="action.aimed && !action.refusal" class="prompt">{{ say('move-choose-target') }}</b>
    </p>
    <p v-if="action.refusal && draft.targets.length === 0" class="notice">
      {{
        canChoose(action)
          ? say('move-other-values', { why: whyClosed(action)! })
          : whyClosed(action)
      }}
    </p>
    <template v-if="canChoose(action)">
      <div v-if="action.params.length > 0" class="row">
        <label v-for="param in action.params" :key="param.key" class="field">
          <span>{{ nameOfKey(param.key) }}</span>
          <input
            type="number"
            required
            :min="param.min"
            :max="param.max"
            :step="param.whole ? 1 : 'any'"
            :value="draft.params[param.key]"
            @input="onNumber(param.key, $event)"
          />
        </label>
      </div>
      <p v-if="ownEffects" class="about">
        <b class="prompt">{{ ownEffects }}</b>
      </p>
      <button v-if="!action.aimed" class="button primary">{{ say('move-use', action) }}</button>
      <component
        :is="action.aimed ? 'button' : 'p'"
        v-for="target in draft.targets"
        :key="target.id"
        class="target"
        :class="{ button: action.aimed }"
        :value="action.aimed ? target.id : undefined"
        :style="teamColour(teams, target.team)"
        @focus="draft.aimAt(target.id)"
        @pointerenter="draft.aimAt(target.id)"
      >
        <TargetLine :character="target" :odds="draft.forecasts.get(target.id)" />
      </component>
      <p v-if="timeline && !timeline.replacing" class="about breakable">
        {{ say('move-then', { names: turnsAfter }) }}
      </p>
    </template>
  </form>
</template>

<style scoped>
.aim {
  display: grid;
  align-content: start;
  gap: 0.3rem;
  scroll-margin: 0.8rem;
}
.about {
  margin-bottom: 0.15rem;
  color: var(--ink-soft);
  font-size: 0.95rem;
  line-height: 1.2;
}
.about b {
  color: var(--ink);
}
.about .prompt {
  color: var(--accent);
  white-space: nowrap;
}
.target {
  display: flex;
  padding: 0.2rem 0.5rem;
}
button.target {
  border-color: var(--accent);
}
button.target:hover {
  background: var(--accent-soft);
}
</style>
