// A member's own picture stays in the rules, and out of the state, so that a patch can add or change it.
import type { Ruleset } from './ruleset.js';

interface Identity {
  readonly id: string;
  readonly name: string;
}

/** `encounter` is null for a member of a campaign's party. */
export const portraitKey = (encounter: string | null, { id, name }: Identity): string =>
  JSON.stringify([encounter, id, name]);

export function portraitOf(
  { portraits }: Ruleset,
  encounter: string | null,
  member: Identity,
): string | undefined {
  if (portraits.size === 0) return undefined;
  return portraits.get(portraitKey(encounter, member)) ?? portraits.get(portraitKey(null, member));
}
