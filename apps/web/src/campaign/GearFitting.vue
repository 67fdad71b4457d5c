<script setup lang="ts">
import type { GearView, HeroView } from '@turnwright/game-core';
import {
  capitalise,
  describeChanges,
  describeSwap,
  rivalsOf,
  say,
} from '@turnwright/protocols/internal/wording';
import { computed, ref } from 'vue';
import { explain } from '../requests/errors.js';
import type { GearOrder, HostedGame } from '../host/host.js';
import CharacterPortrait from '../characters/CharacterPortrait.vue';
import { useLoaded } from '../requests/use-answer.js';
import ChangeList from '../characters/ChangeList.vue';

const props = defineProps<{
  hero: HeroView;
  gear: GearView;
  order: GearOrder;
  preview: HostedGame['previewGear'];
  closed: boolean;
}>();
const emit = defineEmits<{ confirm: [order: GearOrder] }>();

const replacing = ref<string>();
const asked = computed(() => ({
  ...props.order,
  ...(replacing.value && { replacing: replacing.value }),
}));
const changes = useLoaded(() => asked.value, props.preview);
const isOn = computed(() => props.order.type === 'unequip');
const goes = computed(() => (isOn.value ? undefined : changes.value?.takesOff[0]));
const rivals = computed(() => (goes.value ? rivalsOf(props.hero, props.gear) : []));
const note = computed(() =>
  isOn.value
    ? say('gear-without')
    : ((changes.value && describeSwap(changes.value, props.gear)) ?? ''),
);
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
        <select
          v-if="rivals.length > 0"
          :value="goes!.key"
          :aria-label="say('gear-in-place-of', hero)"
          @change="replacing = ($event.target as HTMLSelectElement).value"
        >
          <option v-for="{ key, name } in rivals" :key="key" :value="key">
            {{ say('gear-replaces', { name }) }}
          </option>
        </select>
        <small v-else class="muted" :title="goes?.description ?? undefined">{{ ` ${note}` }}</small>
      </p>
      <small v-if="changes.error" class="muted">{{ explain(changes.error) }}</small>
      <small v-else-if="changesNothing" class="muted">{{ capitalise(say('changes-none')) }}.</small>
      <ChangeList v-else-if="changes.value" :changes="changes.value" />
    </div>
    <button
      v-if="!closed && !changes.error"
      class="button small nowrap"
      :aria-label="say(isOn ? 'gear-take-off-named' : 'gear-equip-named', hero)"
      @click="emit('confirm', asked)"
    >
      {{ isOn ? say('gear-take-off') : say('gear-equip') }}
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
select {
  min-height: 2rem;
  margin-left: 0.4rem;
}
</style>
