import type * as core from '@turnwright/game-core';
import { explainDamage, narrate } from '@turnwright/protocols';
import type { Caller } from '../graphql/caller.js';
import type { EntryStore } from '../storage/entry-store.js';
import type { Entry, StoredEvent } from '../storage/records.js';
import type { GameEvent } from './event.types.js';
import {
  inEnglish,
  inLanguage,
  translated,
  type Language,
} from '@turnwright/protocols/internal/wording';
import { languageOf, worded, type Reader } from '../catalogue/wording.js';
import { type Rules } from '../catalogue/catalogue.js';

/** An event with its place in the game. Its words are made when it is asked for, and never stored. */
export class NumberedEvent implements GameEvent {
  declare readonly type: string;
  #own: NumberedEvent | undefined;

  constructor(
    readonly data: StoredEvent,
    readonly sequence: number,
    readonly version: number,
    private readonly language: Language = inEnglish(),
    /** Whether `data` has been translated already. */
    private readonly isTranslated = false,
  ) {
    // Rules with no healing steps give neither, and GraphQL needs them as `damaged` has them.
    if (data.type === 'healed') Object.assign(this, { base: data.amount, steps: [] });
    // A passage's own `text` cannot be assigned over the getter, which adds its title and speaker.
    Object.assign(this, Object.fromEntries(Object.entries(data).filter(([key]) => key !== 'text')));
  }

  get text(): string {
    const event = this.data as core.GameEvent;
    return inLanguage(this.language, () => narrate(this.isTranslated ? event : translated(event)));
  }

  get explanation(): string[] {
    const { data } = this;
    return data.type === 'damaged' ? inLanguage(this.language, () => explainDamage(data)) : [];
  }

  /** As one reader gets it. All who ask for no language share it, and so its rendering too. */
  toldTo(rules: Rules, reader: Reader): NumberedEvent {
    const [language, isAsked] = [languageOf(rules, reader), reader.languages.length > 0];
    if (!isAsked && this.#own?.language === language) return this.#own;
    const told = new NumberedEvent(
      worded(this.data, rules, reader),
      this.sequence,
      this.version,
      language,
      isAsked,
    );
    return isAsked ? told : (this.#own = told);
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
