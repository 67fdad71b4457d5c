import { requireThat } from '../text/arguments.js';
import { unknownWord } from '../text/words.js';

/** A typed emitter that needs neither Node nor the DOM. */
export class Listeners<Heard> {
  private readonly byType = new Map<keyof Heard, Set<(value: never) => void>>();

  /** `types` are all that there are to hear. */
  constructor(private readonly types: readonly (keyof Heard & string)[]) {}

  add<Type extends keyof Heard>(type: Type, listener: (value: Heard[Type]) => void): () => void {
    requireThat(typeof listener === 'function', 'listener', 'a function', listener);
    if (!this.types.includes(type as never))
      throw new RangeError(unknownWord('event', String(type), this.types));
    const listeners = this.byType.get(type) ?? new Set();
    this.byType.set(type, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  emit<Type extends keyof Heard>(type: Type, value: Heard[Type]): void {
    for (const listener of [...(this.byType.get(type) ?? [])]) listener(value as never);
  }
}
