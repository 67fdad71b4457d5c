<script setup lang="ts">
import type { GearView, HeroView } from '@turnwright/game-core';
import {
  capitalise,
  describeChanges,
  describeSwap,
  say,
} from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import { explain } from '../requests/errors.js';
import type { GearOrder, HostedGame } from '../host/host.js';
import CharacterPortrait from '../characters/CharacterPortrait.vue';
import { useLoaded } from '../requests/use-answer.js';
import ChangeList from './ChangeList.vue';

const { hero, gear, order, preview } = defineProps<{
  hero: HeroView;
  gear: GearView;
  order: GearOrder;
  preview: HostedGame['previewGear'];
  closed: boolean;
}>();
const emit = defineEmits<{ confirm: [] }>();

const changes = useLoaded(() => order, preview);
const worn = computed(() => hero.gear.find(({ slot }) => slot === gear.slot));
const isOn = computed(() => order.type === 'unequip');
const note = computed(() => (isOn.value ? 'without it' : (describeSwap(hero, gear) ?? '')));
const changesNothing = computed(() => changes.value && describeChanges(changes.value).length === 0);
</script>

<template>
  <li class="line" :aria-label="hero.name">
    <CharacterPortrait :character="hero" />
    <div>
      <p>
        <b
          ><bdi>{{ hero.name }}</bdi></b
        >
        <small class="muted" :title="worn?.description ?? undefined">{{ ` ${note}` }}</small>
      </p>
      <small v-if="changes.error" class="muted">{{ explain(changes.error) }}</small>
      <small v-else-if="changesNothing" class="muted">{{ capitalise(say('changes-none')) }}.</small>
      <ChangeList v-else-if="changes.value" :changes="changes.value" />
    </div>
    <button
      v-if="!closed && !changes.error"
      class="button small nowrap"
      :aria-label="`${isOn ? 'Take off' : 'Equip'}: ${hero.name}`"
      @click="emit('confirm')"
    >
      {{ isOn ? 'Take off' : 'Equip' }}
    </button>
  </li>
</template>

<style scoped>
li {
  --size: 2.2rem;
  gap: 0.6rem;
  min-height: 3.6rem;
  padding-block: 0.35rem;
  border-top: 1px solid var(--line);
  line-height: 1.2;
}
div {
  flex: 1;
}
</style>
