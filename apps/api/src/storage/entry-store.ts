import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { LIMITS } from '../limits.js';
import { Database } from './database.js';
import type { Entry } from './records.js';
import { findRepeat } from './statements.js';
import { readEntry, type SizedEntry } from './tables.js';

/** A page stops after the entry that passes this. */
const PAGE_CHARACTERS = 1_000_000;

/** An entry of this size may hold more than one page of events. */
const LARGE_CHARACTERS = 20_000;

/** Reads games' histories. Every read is a short range of an index, however long the game. */
@Injectable()
export class EntryStore {
  readonly #findRepeat: ReturnType<typeof findRepeat>;
  /** Parsed once for all their pages and all their readers. An entry that gains an event gains a key. */
  readonly #large = new LRUCache<string, Promise<SizedEntry | undefined>>({
    maxSize: 4 * LIMITS.entryBytes,
  });

  constructor(private readonly database: Database) {
    this.#findRepeat = findRepeat(database.builder);
  }

  async findByKey(
    gameId: string,
    keyHash: string,
  ): Promise<{ entry: Entry; fingerprint: string | null } | null> {
    const { rows } = await this.database.read((db) => this.#findRepeat(db, { gameId, keyHash }));
    return rows[0] ? { entry: readEntry(rows[0]), fingerprint: rows[0].fingerprint } : null;
  }

  /** Entries with versions from `first` to `last`, or as many of the first as make a page. */
  async byVersion(gameId: string, first: number, last: number): Promise<SizedEntry[]> {
    const { small, large } = await this.database.read(async (db) => {
      const from = db
        .selectFrom('turnwright_entries')
        .where('game_id', '=', gameId)
        .where('version', '>=', first)
        .orderBy('version');
      const sizes = await from.select(['version', 'size']).where('version', '<=', last).execute();
      let room = PAGE_CHARACTERS;
      const end = (sizes.find(({ size }) => (room -= size) < 0) ?? sizes.at(-1))?.version ?? -1;
      const page = from.selectAll().where('version', '<=', end);
      return {
        small: await page.where('size', '<', LARGE_CHARACTERS).execute(),
        large: sizes.filter(({ version, size }) => version <= end && size >= LARGE_CHARACTERS),
      };
    });
    const entries = small.map(readEntry);
    for (const { version, size } of large) {
      const entry = await this.findLarge(gameId, version, size);
      // The game has just been deleted.
      if (!entry) return [];
      entries.push(entry);
    }
    return entries.sort((a, b) => a.version - b.version);
  }

  /** The version of the entry that holds this event, if any does. */
  async versionAt(gameId: string, sequence: number): Promise<number | undefined> {
    const [row] = await this.database.read((db) =>
      db
        .selectFrom('turnwright_entries')
        .select('version')
        .where('game_id', '=', gameId)
        .where('last_sequence', '>=', sequence)
        .orderBy('last_sequence')
        .orderBy('version')
        .limit(1)
        .execute(),
    );
    return row?.version;
  }

  private findLarge(
    gameId: string,
    version: number,
    size: number,
  ): Promise<SizedEntry | undefined> {
    const key = `${gameId} ${version} ${size}`;
    const known = this.#large.get(key);
    if (known) return known;
    const entry = this.database
      .read((db) =>
        db
          .selectFrom('turnwright_entries')
          .selectAll()
          .where('game_id', '=', gameId)
          .where('version', '=', version)
          .execute(),
      )
      .then(([row]) => row && readEntry(row));
    this.#large.set(key, entry, { size });
    entry.catch(() => this.#large.delete(key));
    return entry;
  }
}
