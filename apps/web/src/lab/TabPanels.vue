<script setup lang="ts">
import { reactive, ref, useId } from 'vue';
import GameIcon from '../ui/GameIcon.vue';

/** Each tab shows the slot of its name. A panel is made when first shown, and then keeps its state. */
const { tabs } = defineProps<{ label: string; tabs: readonly { name: string; icon: string }[] }>();

const id = useId();
const selected = ref(0);
const seen = reactive(new Set([0]));
const list = ref<HTMLElement>();

function select(index: number): void {
  selected.value = (index + tabs.length) % tabs.length;
  seen.add(selected.value);
  list.value?.querySelectorAll('button')[selected.value]?.focus();
}
</script>

<template>
  <div
    ref="list"
    class="wrap tight"
    role="tablist"
    :aria-label="label"
    @keydown.left.prevent="select(selected - 1)"
    @keydown.right.prevent="select(selected + 1)"
    @keydown.home.prevent="select(0)"
    @keydown.end.prevent="select(-1)"
  >
    <button
      v-for="({ name, icon }, i) in tabs"
      :id="`${id}-tab-${i}`"
      :key="name"
      class="button quiet"
      role="tab"
      :aria-selected="i === selected"
      :aria-controls="`${id}-panel-${i}`"
      :tabindex="i === selected ? 0 : -1"
      @click="select(i)"
    >
      <GameIcon :name="icon" />{{ name }}
    </button>
  </div>
  <div
    v-for="({ name }, i) in tabs"
    :id="`${id}-panel-${i}`"
    :key="name"
    role="tabpanel"
    :aria-labelledby="`${id}-tab-${i}`"
    :hidden="i !== selected"
  >
    <slot v-if="seen.has(i)" :name="name" />
  </div>
</template>

<style scoped>
.button {
  flex: 1;
  padding-inline: 0.5rem;
}
@media (width < 90rem) {
  .icon {
    display: none;
  }
}
@media (width < 42rem) {
  [role='tablist'] {
    gap: 0;
  }
  .button {
    padding-inline: 0.2rem;
    font-size: 0.95rem;
  }
}
</style>
