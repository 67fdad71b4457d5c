/** What only the browser says. */
// prettier-ignore
export const SCREENS = {
} as const;
