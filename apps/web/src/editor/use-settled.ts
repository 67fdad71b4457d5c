import { shallowRef, watch, type Ref } from 'vue';

/** Follows `source` once it has stood still for a moment. Setting it cuts the wait short. */
export function useSettled<Value>(source: () => Value, delay = 300): Ref<Value> {
  const settled = shallowRef(source()) as Ref<Value>;
  watch(source, (value, _old, onCleanup) => {
    const timer = setTimeout(() => (settled.value = value), delay);
    onCleanup(() => clearTimeout(timer));
  });
  return settled;
}
