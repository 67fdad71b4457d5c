// All files on a disk, and all games on a host such as itch.io, share one storage. And there each
// upload has a new address. So a kept game is known by what its page was made of.

/** The export that a game was last played in. */
export interface Owner {
  /** From `export --id`. */
  readonly id: string | null;
  readonly name: string;
  readonly path: string | null;
  /** What its rules define, such as `classes.ogre`. */
  readonly parts: readonly string[];
}

/** The export that is open now. */
export interface Page extends Owner {
  readonly builtInParts: readonly string[];
}

/** Whether `page` still has most of `old`, and most of what is not built in, since any game may hold that. */
function grewFrom(page: Page, old: Owner): boolean {
  const builtIn = new Set(page.builtInParts);
  const present = new Set(page.parts);
  const hasMostOf = (parts: readonly string[]): boolean =>
    parts.length === 0 || 2 * parts.filter((part) => present.has(part)).length > parts.length;
  return hasMostOf(old.parts) && hasMostOf(old.parts.filter((part) => !builtIn.has(part)));
}

/** Whether `page` is `old`, or a later upload of it. */
export function isSameGame(page: Page, old: Owner): boolean {
  if (page.id !== null && old.id !== null) return page.id === old.id;
  return page.name === old.name && (page.path === old.path || grewFrom(page, old));
}
