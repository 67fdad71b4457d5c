import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Database } from './database.js';
import type { Change, Checkpoint, Entry, GameRecord, Receipt, SeatRecord } from './records.js';
import { addEntry, advanceGame, findGame, saveCheckpoint } from './statements.js';
import { entryRow, gameRow, progressColumns, readGame } from './tables.js';

const IDS_PER_QUERY = 500;

/** Stored games, on either database. A write resolves once it is durable: false if it lost a race. */
@Injectable()
export class GameStore {
  readonly #advanceGame: ReturnType<typeof advanceGame>;
  readonly #addEntry: ReturnType<typeof addEntry>;
  readonly #saveCheckpoint: ReturnType<typeof saveCheckpoint>;
  readonly #findGame: ReturnType<typeof findGame>;

  constructor(private readonly database: Database) {
    this.#advanceGame = advanceGame(database.builder);
    this.#addEntry = addEntry(database.builder);
    this.#saveCheckpoint = saveCheckpoint(database.builder);
    this.#findGame = findGame(database.builder);
  }

  saveRules(hash: string, definition: string): Promise<boolean> {
    return this.database.write(hash, async (db) => {
      const insert = db.insertInto('turnwright_rules').values({ hash, definition });
      await insert.onConflict((conflict) => conflict.doNothing()).execute();
      return true;
    });
  }

  async findRules(hash: string): Promise<string> {
    const [row] = await this.database.read((db) =>
      db.selectFrom('turnwright_rules').select('definition').where('hash', '=', hash).execute(),
    );
    return row!.definition;
  }

  /** False if a game was already created with this receipt's key. */
  create(game: GameRecord, opening: Entry, receipt?: Receipt): Promise<boolean> {
    return this.database.write(receipt?.keyHash ?? game.id, async (db) => {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('turnwright_games')
        .values(gameRow(game, receipt))
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) return false;
      await this.#addEntry(db, entryRow(game.id, opening));
      return true;
    });
  }

  async findCreation(keyHash: string): Promise<{ id: string; fingerprint: string | null } | null> {
    const [row] = await this.database.read((db) =>
      db
        .selectFrom('turnwright_games')
        .select(['id', 'fingerprint'])
        .where('key_hash', '=', keyHash)
        .execute(),
    );
    return row ?? null;
  }

  async find(id: string): Promise<GameRecord | null> {
    const { rows } = await this.database.read((db) => this.#findGame(db, { id }));
    return rows[0] ? readGame(rows[0]) : null;
  }

  commit({
    gameId,
    fromVersion,
    progress,
    entries,
    checkpoint,
    receipt,
  }: Change): Promise<boolean> {
    const advance = { id: gameId, from: fromVersion, ...progressColumns(progress) };
    const rows = entries.map((entry, i) => entryRow(gameId, entry, i === 0 ? receipt : undefined));
    return this.database.write(
      gameId,
      async (db) => {
        if (!(await this.#advanceGame(db, advance)).numAffectedRows) return false;
        for (const row of rows) await this.#addEntry(db, row);
        if (!checkpoint) return true;
        await this.#saveCheckpoint(db, {
          game_id: gameId,
          slot: progress.undoSlot,
          version: checkpoint.version,
          last_sequence: checkpoint.lastSequence,
          state: checkpoint.stateJson,
        });
        return true;
      },
      [gameId, progress.lastSequence],
    );
  }

  async findCheckpoint(gameId: string, slot: number): Promise<Checkpoint | null> {
    const [row] = await this.database.read((db) =>
      db
        .selectFrom('turnwright_checkpoints')
        .select(['version', 'last_sequence as lastSequence', 'state as stateJson'])
        .where('game_id', '=', gameId)
        .where('slot', '=', slot)
        .execute(),
    );
    return row ?? null;
  }

  saveSeats({ id, seats }: GameRecord, next: readonly SeatRecord[]): Promise<boolean> {
    return this.database.write(id, async (db) => {
      const { numUpdatedRows } = await db
        .updateTable('turnwright_games')
        .set({ seats: JSON.stringify(next) })
        .where('id', '=', id)
        .where('seats', '=', JSON.stringify(seats))
        .executeTakeFirstOrThrow();
      return numUpdatedRows > 0;
    });
  }

  /** Only the key's hash is left behind, so that a retry can be told that it worked. */
  delete({ id, version }: GameRecord, receipt?: Receipt): Promise<boolean> {
    return this.database.write(
      id,
      async (db) => {
        const { numDeletedRows } = await db
          .deleteFrom('turnwright_games')
          .where('id', '=', id)
          .where('version', '=', version)
          .executeTakeFirstOrThrow();
        if (numDeletedRows > 0 && receipt) {
          await db
            .insertInto('turnwright_deletions')
            .values({ key_hash: receipt.keyHash })
            .onConflict((conflict) => conflict.doNothing())
            .execute();
        }
        return numDeletedRows > 0;
      },
      [id, null],
    );
  }

  async wasDeletedWith({ keyHash }: Receipt): Promise<boolean> {
    const rows = await this.database.read((db) =>
      db.selectFrom('turnwright_deletions').selectAll().where('key_hash', '=', keyHash).execute(),
    );
    return rows.length > 0;
  }

  /** Games in which a bot is to move, those that have waited longest first. */
  async findBotsToMove(most: number): Promise<string[]> {
    const rows = await this.database.read((db) =>
      db
        .selectFrom('turnwright_games')
        .select('id')
        // A partial index serves only a literal.
        .where('bot_due', '=', sql.lit(1))
        .orderBy('updated_at')
        .limit(most)
        .execute(),
    );
    return rows.map(({ id }) => id);
  }

  /** The last sequence of each of these games that exists. */
  async findLastSequences(ids: readonly string[]): Promise<Map<string, number>> {
    const heads = new Map<string, number>();
    for (let from = 0; from < ids.length; from += IDS_PER_QUERY) {
      const rows = await this.database.read((db) =>
        db
          .selectFrom('turnwright_games')
          .select(['id', 'last_sequence'])
          .where('id', 'in', ids.slice(from, from + IDS_PER_QUERY))
          .execute(),
      );
      for (const row of rows) heads.set(row.id, row.last_sequence);
    }
    return heads;
  }
}
