import { tunablePaths, type Tunable } from '@turnwright/simulation';
import { computed, reactive, ref, watch } from 'vue';
import type { Setup } from '../running/use-setup.js';

/** A number in the rules, and the values to try it at. */
export interface Range {
  readonly tunables: readonly Tunable[];
  path: string;
  low: number;
  high: number;
}

/** From about half a value to half as much again. A number up to 1 is likely a chance or a share. */
export function rangeAround(value: number): [number, number] {
  if (value === 0) return [0, 10];
  if (value > 0 && value < 1) return [0, 1];
  const grain = Number.isInteger(value)
    ? 10 ** Math.max(0, Math.floor(Math.log10(Math.abs(value))) - 1)
    : 0.1;
  const reach = Math.max(Math.abs(value) / 2, Number.isInteger(value) ? 2 : 0);
  const snap = (end: number): number => Number((Math.round(end / grain) * grain).toPrecision(12));
  return [value >= 1 ? Math.max(1, snap(value - reach)) : snap(value - reach), snap(value + reach)];
}

export function useRange(setup: () => Setup): Range {
  const tunables = computed(() => tunablePaths(setup().ruleset, setup().encounter.key));
  const picked = ref('');
  const tunable = computed(
    () => tunables.value.find(({ path }) => path === picked.value) ?? tunables.value[0],
  );
  const path = computed({
    get: () => tunable.value?.path ?? '',
    set: (next) => (picked.value = next),
  });
  const [low, high] = [ref(0), ref(0)];
  watch(path, () => ([low.value, high.value] = rangeAround(tunable.value?.value ?? 0)), {
    immediate: true,
  });
  return reactive({ tunables, path, low, high });
}
