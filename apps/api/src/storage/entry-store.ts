import { Injectable } from '@nestjs/common';
import { Connection } from './connection.js';
import type { Entry } from './records.js';
import { findRepeat } from './statements.js';
import { readEntry, type SizedEntry } from './tables.js';

/** A page stops after the entry that passes this. */
const PAGE_CHARACTERS = 1_000_000;

/** Reads games' histories. Every read is a short range of an index, however long the game. */
@Injectable()
export class EntryStore {
  readonly #findRepeat: ReturnType<typeof findRepeat>;

  constructor(private readonly connection: Connection) {
    this.#findRepeat = findRepeat(connection.builder);
  }

  async findByKey(
    gameId: string,
    keyHash: string,
  ): Promise<{ entry: Entry; fingerprint: string | null } | null> {
    const { rows } = await this.connection.read((db) => this.#findRepeat(db, { gameId, keyHash }));
    return rows[0] ? { entry: readEntry(rows[0]), fingerprint: rows[0].fingerprint } : null;
  }

  /** Entries with versions from `first` to `last`, or as many of the first as make a page. */
  async byVersion(gameId: string, first: number, last: number): Promise<SizedEntry[]> {
    const rows = await this.connection.read(async (db) => {
      const from = db
        .selectFrom('turnwright_entries')
        .where('game_id', '=', gameId)
        .where('version', '>=', first)
        .orderBy('version');
      const sizes = await from.select(['version', 'size']).where('version', '<=', last).execute();
      let room = PAGE_CHARACTERS;
      const end = sizes.find(({ size }) => (room -= size) < 0)?.version ?? last;
      return from.selectAll().where('version', '<=', end).execute();
    });
    return rows.map(readEntry);
  }

  /** The version of the entry that holds this event, if any does. */
  async versionAt(gameId: string, sequence: number): Promise<number | undefined> {
    const [row] = await this.connection.read((db) =>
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
}
