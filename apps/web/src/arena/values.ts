import type { Values } from './dialects.js';

/** What a submitted form's fields hold, in order. A number such as 1e3 is written out. */
export function valuesOf({ target }: Event): Values {
  return Array.from((target as HTMLFormElement).querySelectorAll('input'), ({ type, value }) =>
    type === 'number' ? Number(value) : value.trim(),
  );
}
