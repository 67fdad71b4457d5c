// Home offers a campaign's fight only once the player has come to it.
import { readStored, writeStored } from '../storage/local.js';
import type { Host, Snapshot } from './host.js';

/** An export's rules go by their name, since all have one key. */
const keyOf = ({ about }: Host, ruleset: string): string => `met.${about?.name ?? ruleset}`;

export function metFights(host: Host, ruleset: string): Set<unknown> {
  const stored = readStored(keyOf(host, ruleset));
  return new Set(Array.isArray(stored) ? stored : []);
}

export function noteMetFights(host: Host, { ruleset, events, watching }: Snapshot): void {
  const met = metFights(host, ruleset.key);
  const known = met.size;
  for (const event of events) if (event.type === 'fightStarted') met.add(event.encounter);
  if (met.size > known && !watching) writeStored(keyOf(host, ruleset.key), [...met]);
}
