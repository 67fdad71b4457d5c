import type { Ref } from 'vue';
import { useStored } from '../../storage/local.js';

/** Each speed, and by how much it stretches time. */
export const PACES = { Slow: 1.7, Normal: 1, Fast: 0.45, Instant: 0 };

const paceOf = (stored: unknown): number =>
  Object.values(PACES).find((pace) => pace === stored) ?? PACES.Normal;

export const usePace = (): Ref<number> => useStored('pace', paceOf, { followTabs: true });
