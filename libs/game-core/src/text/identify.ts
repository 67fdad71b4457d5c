import { titleOf } from './words.js';

/** What the Player rules call someone whose name is null. */
export const NAMELESS = 'Mighty Magician';

/** The id and the shown name of a character that may have been given neither. */
export function identify(
  { id, name }: { readonly id?: string; readonly name?: string | null },
  classKey: string,
  className = classKey,
): { id: string; name: string } {
  if (name != null) return { id: id ?? name, name };
  const unnamed = id == null || id === classKey ? className : titleOf(id);
  return { id: id ?? classKey, name: name === null ? NAMELESS : unnamed };
}
