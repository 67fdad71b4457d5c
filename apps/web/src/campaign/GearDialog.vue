<script setup lang="ts">
import type { GearView, HeroView, OptionView } from '@turnwright/game-core';
import { formatList, formatPrice, nameOfKey, say } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import type { GearOrder, HostedGame } from '../host/host.js';
import GameIcon from '../ui/GameIcon.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import GearFitting from './GearFitting.vue';

/** A piece of gear, and what it would change for each hero. */
const {
  gear,
  party,
  wearer = undefined,
  ware = undefined,
} = defineProps<{
  gear: GearView;
  party: readonly HeroView[];
  /** The id of who has it on, and so could take it off. */
  wearer?: string;
  /** The option that sells it, while it is not the party's. */
  ware?: OptionView;
  preview: HostedGame['previewGear'];
  /** This player may only look. */
  closed: boolean;
  /** The campaign has ended, and nobody changes gear. */
  over: boolean;
}>();
const emit = defineEmits<{ order: [order: GearOrder]; buy: [ware: OptionView] }>();

const fittings = computed(() =>
  party
    .filter(({ id }) => id === (wearer ?? id))
    .map((hero) => ({
      hero,
      order: { type: wearer ? 'unequip' : 'equip', character: hero.id, gear: gear.key } as const,
    })),
);
</script>

<template>
  <ModalDialog :label="gear.name">
    <form method="dialog" class="panel stack">
      <div>
        <h2 tabindex="-1" autofocus>
          <GameIcon :name="gear.icon" :image="gear.image" fallback="bag" class="accent" />
          <bdi>{{ gear.name }}</bdi>
          <span class="tag">{{ formatList(gear.slots.map(nameOfKey)) }}</span>
        </h2>
        <p class="muted">{{ gear.description }}</p>
      </div>
      <ul v-if="!over">
        <GearFitting
          v-for="{ hero, order } in fittings"
          :key="hero.id"
          v-bind="{ hero, gear, order, preview }"
          :closed="closed || ware !== undefined"
          @confirm="emit('order', $event)"
        />
      </ul>
      <div class="row to-end">
        <button class="button">{{ say('common-close') }}</button>
        <button
          v-if="ware && !ware.refusal && !closed"
          class="button primary"
          @click="emit('buy', ware)"
        >
          {{
            formatPrice(ware.spends)
              ? say('shop-buy-for', { price: formatPrice(ware.spends) })
              : say('gear-take')
          }}
        </button>
      </div>
    </form>
  </ModalDialog>
</template>

<style scoped>
dialog {
  --width: 30rem;
}
.tag {
  margin-left: 0.6em;
}
</style>
