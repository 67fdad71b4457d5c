import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { ApiError } from '../errors.js';
import type { Channel } from './channel.js';
import type { NumberedEvent } from './numbered-event.js';

const PAGE = 200;

export interface FeedSource {
  readonly channel: Channel;
  /** The game's last sequence as it is stored, if it exists. */
  lastSequence(): Promise<number | undefined>;
  read(first: number, last: number): Promise<NumberedEvent[]>;
  leave(): void;
}

/**
 * One subscription: a cursor into the log. It reads only when its client is ready for more, so a
 * slow one holds a page at most. It is no generator, since one cannot be ended while it waits.
 */
export class Feed implements AsyncIterableIterator<NumberedEvent> {
  #page: NumberedEvent[] = [];
  #checked = false;
  #ended = false;
  #resume: (() => void) | undefined;
  readonly #wake = (): void => this.#resume?.();

  constructor(
    private readonly source: FeedSource,
    private cursor: number,
  ) {
    source.channel.listeners.add(this.#wake);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  async next(): Promise<IteratorResult<NumberedEvent>> {
    const { channel } = this.source;
    try {
      while (!this.#checked && !this.#ended)
        if (!(await this.checkCursor())) await this.untilWoken();
      while (!this.#ended) {
        if (channel.deleted) throw new ApiError('GAME_DELETED', 'the game was deleted');
        const event = this.#page.shift() ?? channel.recent(this.cursor + 1);
        if (event) {
          this.cursor = event.sequence;
          return { done: false, value: event };
        }
        const behind = this.cursor < channel.lastSequence;
        if (behind && (await this.readPage())) continue;
        if (this.#ended || channel.deleted) continue;
        await this.untilWoken();
      }
      return { done: true, value: undefined };
    } catch (error) {
      await this.return();
      throw error;
    }
  }

  async return(): Promise<IteratorResult<NumberedEvent>> {
    if (!this.#ended) {
      this.#ended = true;
      this.source.channel.listeners.delete(this.#wake);
      this.source.leave();
      this.#wake();
    }
    return { done: true, value: undefined };
  }

  private untilWoken(): Promise<void> | void {
    if (!this.#ended) return new Promise((resolve) => (this.#resume = resolve));
  }

  /** False while the database is away. The first poll that reaches it wakes every subscription. */
  private async checkCursor(): Promise<boolean> {
    if (this.cursor < 0) throw new ApiError('BAD_USER_INPUT', 'after must be 0 or more');
    const last = await this.source.lastSequence().catch(() => null);
    if (last === null) return false;
    if (last === undefined) throw new ApiError('UNKNOWN_GAME', 'no game has this id');
    if (this.cursor > last) {
      const message = `the game's last event is ${last}, so nothing comes after ${this.cursor}`;
      throw new ApiError('CURSOR_PAST_END', message);
    }
    this.source.channel.notify(last);
    return (this.#checked = true);
  }

  /** While the database is away the subscription only waits, and the next poll wakes it. */
  private async readPage(): Promise<boolean> {
    // SQLite answers at once, and so does a fast client's socket: nothing else would get a turn.
    await yieldToOthers();
    const last = Math.min(this.source.channel.lastSequence, this.cursor + PAGE);
    this.#page = await this.source.read(this.cursor + 1, last).catch(() => []);
    return this.#page.length > 0;
  }
}
