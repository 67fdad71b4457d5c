<script setup lang="ts">
import type { GearView, OptionView } from '@turnwright/game-core';
import { formatPrice, say, whyClosed } from '@turnwright/protocols/internal/wording';
import GameIcon from '../ui/GameIcon.vue';

defineProps<{ options: readonly OptionView[]; closed: boolean }>();
const emit = defineEmits<{
  choose: [option: OptionView];
  try: [gear: GearView, ware: OptionView];
}>();

function describe({ description, gear }: OptionView): string {
  return description ?? gear.map((piece) => piece.description).join(' ');
}
</script>

<template>
  <ul class="options" :aria-label="say('common-options')">
    <li v-for="(one, index) in options" :key="one.option">
      <button
        class="option button"
        :class="{ closed: one.refusal }"
        :aria-disabled="closed || one.refusal !== null"
        :aria-keyshortcuts="index < 9 ? String(index + 1) : undefined"
        @click="emit('choose', one)"
      >
        <GameIcon
          :name="one.icon ?? one.gear[0]?.icon"
          :image="one.image ?? one.gear[0]?.image"
          :fallback="one.again ? 'bag' : 'signpost'"
        />
        <span class="words">
          <span class="name row">
            <bdi>{{ one.name }}</bdi>
            <span v-if="formatPrice(one.spends)" class="tag">{{ formatPrice(one.spends) }}</span>
          </span>
          <small>{{ describe(one) }}</small>
          <small v-if="one.refusal" class="why"
            ><GameIcon name="lock" /> {{ whyClosed(one) }}</small
          >
        </span>
        <kbd v-if="index < 9" aria-hidden="true">{{ index + 1 }}</kbd>
      </button>
      <button
        v-for="(piece, place) in one.gear"
        :key="place"
        class="button quiet small nowrap"
        aria-haspopup="dialog"
        :aria-label="say('gear-try-named', piece)"
        @click="emit('try', piece, one)"
      >
        {{ say('gear-try') }}
      </button>
    </li>
  </ul>
</template>

<style scoped>
.options {
  display: grid;
  gap: 0.4rem;
}
li {
  display: flex;
  gap: 0.2rem;
}
.option {
  flex: 1;
  justify-content: start;
  gap: 0.7rem;
  min-width: 0;
  min-height: 3.2rem;
  padding: 0.45rem 0.7rem;
  text-align: left;
}
.option > .icon {
  color: var(--accent);
  font-size: 1.9rem;
}
.words {
  display: grid;
  flex: 1;
  gap: 0.1rem;
}
.name {
  gap: 0.1rem 0.5rem;
}
.tag {
  background: var(--accent-soft);
}
small,
kbd {
  color: var(--ink-soft);
  font: 400 0.92rem/1.15 var(--text);
}
.why {
  font-weight: 700;
}
/* Still easy to read, since it says what the party is missing. */
.option.closed {
  opacity: 1;
}
.closed > .icon {
  color: var(--line-strong);
}
</style>
