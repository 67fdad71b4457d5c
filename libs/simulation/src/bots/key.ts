import type { CharacterState } from '@turnwright/game-core/internal/engine';

/** More than a fight has characters. */
const SOURCES = 4096;

/** What a bot remembers an answer by: two 32-bit hashes side by side. */
export class Key {
  constructor(
    public low = 0x811c9dc5 | 0,
    public high = 0x1b873593,
  ) {}

  fork(): Key {
    return new Key(this.low, this.high);
  }

  add(whole: number): this {
    this.low = Math.imul(this.low ^ whole, 0x9e3779b1) ^ (this.high >>> 13);
    this.high = Math.imul(this.high + whole + 1, 0x85ebca6b) ^ (this.low >>> 15);
    return this;
  }

  addText(text: string): this {
    for (let i = 0; i < text.length; i++) this.add(text.charCodeAt(i));
    return this.add(-1);
  }

  /** Who it is, or is taken `as`, with all that it has and all that has changed its stats. */
  addOutfit(
    { index, held, own }: Pick<CharacterState, 'index' | 'held' | 'own'>,
    as = index,
  ): this {
    this.add(as);
    for (let i = 0; i < held.length; i++) {
      const { trait, stacks, turns, source } = held[i]!;
      this.add(trait * SOURCES + (source === index ? as : source)).add(
        turns === null ? stacks : -stacks - 1,
      );
    }
    return own.length > 0 ? this.addText(JSON.stringify(own)) : this.add(-1);
  }
}
