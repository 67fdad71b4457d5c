import { ref, watch, type Ref } from 'vue';
import { readStored, writeStored } from '../ui/storage.js';

/** Each speed, and by how much it stretches time. */
export const PACES = { Slow: 1.7, Normal: 1, Fast: 0.45, Instant: 0 };

export function usePace(): Ref<number> {
  const stored = readStored('pace');
  const pace = ref(Object.values(PACES).find((known) => known === stored) ?? PACES.Normal);
  watch(pace, (chosen) => writeStored('pace', chosen));
  return pace;
}
