/** What only the terminal says. */
// prettier-ignore
export const TERMINAL = {
} as const;
