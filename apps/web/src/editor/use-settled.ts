import { watchDebounced } from '@vueuse/core';
import { shallowRef, type Ref } from 'vue';

/** Follows `source` once it has stood still for a moment. Setting it cuts the wait short. */
export function useSettled<Value>(source: () => Value, delay = 300): Ref<Value> {
  const settled = shallowRef(source()) as Ref<Value>;
  watchDebounced(source, (value) => (settled.value = value), { debounce: delay });
  return settled;
}
