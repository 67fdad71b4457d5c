/** Stands on both sides of a slot's name. No message holds it. */
export const SLOT_MARK = '\0';

/** Values for `say` that `SlottedText` replaces with its slots of the same names. */
export function slotted<Name extends string>(...names: Name[]): Record<Name, string> {
  const marks = names.map((name) => [name, SLOT_MARK + name + SLOT_MARK]);
  return Object.fromEntries(marks) as Record<Name, string>;
}
