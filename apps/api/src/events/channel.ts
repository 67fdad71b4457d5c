import type { Entry } from '../storage/records.js';
import { eventsOf, type NumberedEvent } from './numbered-event.js';

/** A subscriber further behind than this reads from the database. */
const KEPT_EVENTS = 100;

/** What this process knows of one game that has subscribers. It holds nothing for any one of them. */
export class Channel {
  /** The game has events up to here, at least. */
  lastSequence = 0;
  deleted = false;
  readonly listeners = new Set<() => void>();
  #recent: NumberedEvent[] = [];

  /** Takes entries that this process has just committed. */
  publish(entries: readonly Entry[]): void {
    const last = entries.at(-1)?.lastSequence ?? 0;
    const events = entries.flatMap((entry) => eventsOf(entry, last - KEPT_EVENTS + 1));
    const follows = this.#recent.at(-1)?.sequence === last - events.length;
    this.#recent = follows ? this.#recent.concat(events).slice(-KEPT_EVENTS) : events;
    this.notify(last);
  }

  notify(lastSequence: number | null): void {
    if (lastSequence === null) this.deleted = true;
    else this.lastSequence = Math.max(this.lastSequence, lastSequence);
    for (const wake of this.listeners) wake();
  }

  recent(sequence: number): NumberedEvent | undefined {
    return this.#recent[sequence - (this.#recent[0]?.sequence ?? 0)];
  }
}
