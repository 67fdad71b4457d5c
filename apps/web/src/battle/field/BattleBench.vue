<script setup lang="ts">
import type { CharacterView } from '@turnwright/game-core';
import { describePosition, formatOutOf } from '@turnwright/protocols/internal/wording';
import CharacterPortrait from '../../characters/CharacterPortrait.vue';
import FloatingCues from '../../characters/FloatingCues.vue';
import type { BattleEvent } from '../../host/types.js';

/** Those of one team who are off the field. */
defineProps<{
  members: readonly CharacterView[];
  event: BattleEvent | null;
  /** The ids that can be picked. */
  marked: readonly string[];
}>();
const emit = defineEmits<{ pick: [id: string]; inspect: [id: string] }>();
</script>

<template>
  <ul class="bench wrap">
    <li
      v-for="one in members"
      :key="one.id"
      :class="[one.position, { marked: marked.includes(one.id) }]"
    >
      <button
        class="bare line tight"
        :title="describePosition(one).join()"
        @click="marked.includes(one.id) ? emit('pick', one.id) : emit('inspect', one.id)"
      >
        <CharacterPortrait :character="one" :data-figure="one.id" />
        <span class="words">
          <bdi>{{ one.name }}</bdi>
          <small v-if="one.position === 'fled'">{{ describePosition(one).join() }}</small>
          <small v-else>{{ formatOutOf(one.health, one.maxHealth) }}</small>
        </span>
      </button>
      <FloatingCues :character="one.id" :event="event" />
    </li>
  </ul>
</template>

<style scoped>
.bench {
  --size: 1.8rem;
  justify-content: center;
  gap: 0.3rem;
}
li {
  position: relative;
  border: 1px solid var(--line);
  border-radius: 1.1rem;
  background: #17100cee;
}
button {
  padding: 0.1rem 0.55rem 0.1rem 0.1rem;
}
.marked {
  border: 1px dashed #fbefd5;
}
.fled {
  color: var(--ink-soft);
}
.words {
  display: grid;
  font-size: 0.8rem;
  line-height: 1.05;
  text-align: start;
}
bdi {
  max-width: 4.6rem;
  overflow: hidden;
  font-weight: 700;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
