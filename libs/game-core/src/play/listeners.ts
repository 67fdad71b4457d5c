import { requireThat } from '../text/arguments.js';
import { unknownWord } from '../text/words.js';

/** A typed emitter that needs neither Node nor the DOM. */
export class Listeners<Values> {
  private readonly byType = new Map<keyof Values, Set<(value: never) => void>>();

  /** `types` are all that there are to hear. */
  constructor(private readonly types: readonly (keyof Values & string)[]) {}

  add<Type extends keyof Values>(type: Type, listener: (value: Values[Type]) => void): () => void {
    requireThat(typeof listener === 'function', 'listener', 'a function', listener);
    if (!this.types.includes(type as never))
      throw new RangeError(unknownWord('event', String(type), this.types));
    const listeners = this.byType.get(type) ?? new Set();
    this.byType.set(type, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  emit<Type extends keyof Values>(type: Type, value: Values[Type]): void {
    for (const listener of [...(this.byType.get(type) ?? [])]) listener(value as never);
  }
}

/** What there is to hear of a game: each type of event, and `*` for all. */
export type EventsByType<Event extends { readonly type: string }> = {
  [Type in Event['type']]: Extract<Event, { readonly type: Type }>;
} & { '*': Event };

/** Tells listeners of a game's events. */
export class Announcer<Event extends { readonly type: string }> extends Listeners<
  EventsByType<Event>
> {
  private readonly waiting: (readonly Event[])[] = [];

  constructor(types: readonly Event['type'][]) {
    super([...types, '*']);
  }

  /** When a listener plays, its events wait their turn, so that everyone hears all in order. */
  announce(events: readonly Event[]): void {
    if (this.waiting.push(events) > 1) return;
    try {
      for (const batch of this.waiting) {
        for (const event of batch) {
          this.emit(event.type, event as never);
          this.emit('*', event as never);
        }
      }
    } finally {
      this.waiting.length = 0;
    }
  }
}
