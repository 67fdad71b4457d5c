import type * as core from '@turnwright/game-core';
import { explainDamage, narrate } from '@turnwright/protocols';
import type { Caller } from '../graphql/caller.js';
import type { EntryStore } from '../storage/entry-store.js';
import type { Entry, StoredEvent } from '../storage/records.js';
import type { GameEvent } from './event.types.js';

/** An event with its place in the game. Its English is made when it is asked for, and never stored. */
export class NumberedEvent implements GameEvent {
  declare readonly type: string;

  constructor(
    readonly data: StoredEvent,
    readonly sequence: number,
    readonly version: number,
  ) {
    // Rules with no healing steps give neither, and GraphQL needs them as `damaged` has them.
    if (data.type === 'healed') Object.assign(this, { base: data.amount, steps: [] });
    // A passage's own `text` cannot be assigned over the getter, which adds its title and speaker.
    Object.assign(this, Object.fromEntries(Object.entries(data).filter(([key]) => key !== 'text')));
  }

  get text(): string {
    return narrate(this.data as core.GameEvent);
  }

  get explanation(): string[] {
    return this.data.type === 'damaged' ? explainDamage(this.data) : [];
  }
}

/** Those of an entry's events that lie from the sequence `first` to `last`. */
export function eventsOf(entry: Entry, first = 1, last = Infinity): NumberedEvent[] {
  const { events, lastSequence, version } = entry;
  const start = lastSequence - events.length + 1;
  const from = Math.max(first, start);
  return events
    .slice(from - start, Math.max(0, last - start + 1))
    .map((event, i) => new NumberedEvent(event, from + i, version));
}

/** The stored events from `first` to `last`. Fewer means that the game is gone. */
export async function readEvents(
  store: EntryStore,
  gameId: string,
  first: number,
  last: number,
  caller?: Caller,
): Promise<NumberedEvent[]> {
  const events: NumberedEvent[] = [];
  const end = await store.versionAt(gameId, last);
  while (end !== undefined && first + events.length <= last) {
    const start = await store.versionAt(gameId, first + events.length);
    const entries = start === undefined ? [] : await store.byVersion(gameId, start, end);
    if (entries.length === 0) break;
    for (const entry of entries) {
      caller?.spendOnText(entry.size);
      events.push(...eventsOf(entry, first, last));
    }
  }
  return events;
}
