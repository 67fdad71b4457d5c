import type { SCREENS as ENGLISH } from '../english/screens.js';

// prettier-ignore
export const SCREENS: Record<keyof typeof ENGLISH, string> = {
};
