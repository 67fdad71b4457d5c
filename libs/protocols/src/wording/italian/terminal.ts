import type { TERMINAL as ENGLISH } from '../english/terminal.js';

// prettier-ignore
export const TERMINAL: Record<keyof typeof ENGLISH, string> = {
};
