import { Injectable } from '@nestjs/common';
import { takeBlocks, whyNoRoom } from './guest-blocks.js';
import { Database } from './database.js';
import type { Write, WriteOptions } from './group-commit.js';
import type {
  AppendedEvent,
  Change,
  Checkpoint,
  BlockRequest,
  Entry,
  GameRecord,
  NotStored,
  GamePosition,
  Progress,
  Receipt,
} from './records.js';
import { addEntry, advanceGame, findGame, saveCheckpoint, type Advance } from './statements.js';
import { entryRow, gameRow, progressColumns, readEntry, readGame } from './tables.js';

function advancing(id: string, from: Progress, to: Progress): Advance {
  return { id, fromVersion: from.version, fromSequence: from.lastSequence, ...progressColumns(to) };
}

/** Stored games, on either database. A write resolves once it is durable, or says that it was not stored. */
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

  /** The race is lost if a game was already created with this receipt's key. */
  create(
    game: GameRecord,
    opening: Entry,
    receipt?: Receipt,
    blockRequest?: BlockRequest,
  ): Promise<NotStored | null> {
    return this.writeIfRoom(
      receipt?.keyHash ?? game.id,
      { gameId: game.id, blockRequest },
      async (db) => {
        const { numInsertedOrUpdatedRows } = await db
          .insertInto('turnwright_games')
          .values(gameRow(game, receipt))
          .onConflict((conflict) => conflict.doNothing())
          .executeTakeFirstOrThrow();
        if (!numInsertedOrUpdatedRows) return false;
        await this.#addEntry(db, entryRow(game.id, opening));
        const tags = (game.setup.tags ?? []).map((tag) => ({
          game_id: game.id,
          tag: JSON.stringify(tag),
          created_at: game.createdAt,
        }));
        if (tags.length > 0) await db.insertInto('turnwright_tags').values(tags).execute();
        return true;
      },
    );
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
    from,
    progress,
    entries,
    checkpoint,
    receipt,
    blockRequest,
    yields,
  }: Change): Promise<NotStored | null> {
    const advance = advancing(gameId, from, progress);
    const rows = entries.map((entry, i) => entryRow(gameId, entry, i === 0 ? receipt : undefined));
    return this.writeIfRoom(
      gameId,
      { gameId, blockRequest },
      async (db) => {
        if (!(await this.#advanceGame(db, advance)).numAffectedRows) return false;
        for (const row of rows) await this.#addEntry(db, row);
        // Apart, since SQLite rewrites an index, and checks a reference, whenever its column is set.
        if (progress.ended !== from.ended || progress.rulesHash !== from.rulesHash)
          await db
            .updateTable('turnwright_games')
            .set({ ended: Number(progress.ended), rules_hash: progress.rulesHash })
            .where('id', '=', gameId)
            .execute();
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
      { notice: [gameId, progress.lastSequence], yields },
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

  /** Stores a change that leaves the version as it is, and adds its event to the latest entry. */
  append(from: GameRecord, next: GameRecord, event: AppendedEvent): Promise<boolean> {
    const { id, version, lastSequence } = next;
    return this.database.write(
      id,
      async (db) => {
        if (!(await this.#advanceGame(db, advancing(id, from, next))).numAffectedRows) return false;
        const seats = JSON.stringify(next.seats);
        await db.updateTable('turnwright_games').set({ seats }).where('id', '=', id).execute();
        const latest = readEntry(
          await db
            .selectFrom('turnwright_entries')
            .selectAll()
            .where('game_id', '=', id)
            .where('version', '=', version)
            .executeTakeFirstOrThrow(),
        );
        const { size, body } = entryRow(id, { ...latest, events: [...latest.events, event] });
        await db
          .updateTable('turnwright_entries')
          .set({ last_sequence: lastSequence, size, body })
          .where('game_id', '=', id)
          .where('version', '=', version)
          .execute();
        return true;
      },
      { notice: [id, lastSequence] },
    );
  }

  /** Only the key's hash is left behind, so that a retry can be told that it worked. */
  delete({ id, version, lastSequence }: GamePosition, receipt?: Receipt): Promise<boolean> {
    return this.database.write(
      id,
      async (db) => {
        const { numDeletedRows } = await db
          .deleteFrom('turnwright_games')
          .where('id', '=', id)
          .where('version', '=', version)
          .where('last_sequence', '=', lastSequence)
          .executeTakeFirstOrThrow();
        if (numDeletedRows > 0 && receipt) {
          await db
            .insertInto('turnwright_deletions')
            .values({ key_hash: receipt.keyHash, deleted_at: new Date().toISOString() })
            .onConflict((conflict) => conflict.doNothing())
            .execute();
        }
        return numDeletedRows > 0;
      },
      { notice: [id, null] },
    );
  }

  async wasDeletedWith({ keyHash }: Receipt): Promise<boolean> {
    const rows = await this.database.read((db) =>
      db.selectFrom('turnwright_deletions').selectAll().where('key_hash', '=', keyHash).execute(),
    );
    return rows.length > 0;
  }

  /** Forgets those before a time, and all but the latest `most`. */
  forgetDeletions(before: string, most: number): Promise<boolean> {
    return this.database.write('deletions', async (db) => {
      const all = db.deleteFrom('turnwright_deletions');
      await all.where('deleted_at', '<', before).execute();
      const firstTooMany = db
        .selectFrom('turnwright_deletions')
        .select('deleted_at')
        .orderBy('deleted_at', 'desc')
        .limit(1)
        .offset(most);
      await all.where('deleted_at', '<=', firstTooMany).execute();
      return true;
    });
  }

  /** The request for blocks is judged in the write's own transaction, so that many at once cannot all pass. */
  private async writeIfRoom(
    key: string,
    { gameId, blockRequest }: Pick<Change, 'gameId' | 'blockRequest'>,
    write: Write,
    options?: WriteOptions,
  ): Promise<NotStored | null> {
    let noRoom: NotStored | null = null;
    const claimAndWrite: Write = async (db) => {
      noRoom = blockRequest ? await whyNoRoom(db, gameId, blockRequest) : null;
      if (noRoom || !(await write(db))) return false;
      if (blockRequest) await takeBlocks(db, gameId, blockRequest);
      return true;
    };
    return (await this.database.write(key, claimAndWrite, options)) ? null : (noRoom ?? 'lost');
  }
}
