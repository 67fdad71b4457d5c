import type { CampaignCommand } from '@turnwright/game-core';
import type { Named } from '../words.js';

/** Plain lines take its name, besides its number. */
export interface Entry extends Named {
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
