import type { Ref } from 'vue';
import { useStored } from '../../storage/local.js';

/** Each speed's message, and by how much it stretches time. */
export const PACES = {
  'fight-slow': 1.7,
  'fight-normal': 1,
  'fight-fast': 0.45,
  'fight-instant': 0,
};

const paceOf = (stored: unknown): number =>
  Object.values(PACES).find((pace) => pace === stored) ?? PACES['fight-normal'];

export const usePace = (): Ref<number> => useStored('pace', paceOf, { followTabs: true });
