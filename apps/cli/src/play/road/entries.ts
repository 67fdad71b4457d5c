import type { CampaignCommand } from '@turnwright/game-core';

export interface Entry {
  /** What plain lines take, besides its number. */
  readonly name: string;
  readonly label: string;
  readonly detail?: string;
  /** Why it is closed. */
  readonly refusal?: string;
  readonly leadsTo: CampaignCommand | RoadMenu | 'leave';
}

export interface RoadMenu {
  readonly heading: string;
  readonly entries: readonly Entry[];
}

/** An entry that opens a menu, or none if that would be empty. */
export function submenu(
  entry: Omit<Entry, 'leadsTo'>,
  heading: string,
  entries: readonly Entry[],
): Entry[] {
  return entries.length > 0 ? [{ ...entry, leadsTo: { heading, entries } }] : [];
}
