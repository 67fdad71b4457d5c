import { sql, type Kysely } from 'kysely';
import { StartError } from '../settings.js';
import { inTransaction, type Driver } from './driver.js';
import type { Tables } from './tables.js';

const OF_GAME = 'game_id text not null references turnwright_games (id) on delete cascade';

/** Each is a list of statements that both databases accept. Add to the end; never edit one. */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `create table turnwright_schema (version integer not null, probe text not null)`,
    `insert into turnwright_schema values (0, '')`,
    `create table turnwright_rules (hash text primary key, definition text not null)`,
    `create table turnwright_games (
      id text primary key,
      rules_hash text not null references turnwright_rules (hash),
      owner_hash text not null,
      key_hash text unique,
      fingerprint text,
      version integer not null,
      last_sequence integer not null,
      bot_due integer not null,
      undo_slot integer not null,
      undo_depth integer not null,
      updated_at text not null,
      fault text,
      seats text not null,
      setup text not null,
      state text not null)`,
    `create index turnwright_games_due on turnwright_games (id) where bot_due = 1`,
    `create table turnwright_entries (
      ${OF_GAME},
      version integer not null,
      last_sequence integer not null,
      key_hash text,
      fingerprint text,
      size integer not null,
      body text not null,
      primary key (game_id, version))`,
    `create index turnwright_entries_sequence
      on turnwright_entries (game_id, last_sequence, version)`,
    `create unique index turnwright_entries_key
      on turnwright_entries (game_id, key_hash) where key_hash is not null`,
    `create table turnwright_checkpoints (
      ${OF_GAME},
      slot integer not null,
      version integer not null,
      last_sequence integer not null,
      state text not null,
      primary key (game_id, slot))`,
    `create table turnwright_deletions (key_hash text primary key)`,
  ],
  [
    `alter table turnwright_games add column created_at text not null default ''`,
    `alter table turnwright_games add column ended integer not null default 0`,
    `alter table turnwright_games add column deadline text`,
    `alter table turnwright_games add column timeouts text not null default '[]'`,
    // Release 1.0 kept no earlier time. No name can match the pattern, since JSON escapes its quotes.
    `update turnwright_games set created_at = updated_at,
      ended = case when state like '%"outcome":{%' then 1 else 0 end`,
    `create index turnwright_games_created on turnwright_games (created_at, id)`,
    `create index turnwright_games_ended on turnwright_games (ended, created_at, id)`,
    `create index turnwright_games_deadline on turnwright_games (deadline) where deadline is not null`,
    `create table turnwright_tags (
      ${OF_GAME},
      tag text not null,
      created_at text not null,
      primary key (game_id, tag))`,
    `create index turnwright_tags_created on turnwright_tags (tag, created_at, game_id)`,
    `alter table turnwright_deletions add column deleted_at text not null default ''`,
    `update turnwright_deletions set deleted_at = cast(current_date as text)`,
  ],
  [
    `alter table turnwright_games add column seat_times text not null default '[]'`,
    `create table turnwright_clock (ticked_at text not null)`,
    // The last move is the last sign of the old release, so the upgrade counts as an outage.
    `insert into turnwright_clock select coalesce(max(updated_at), '') from turnwright_games`,
    `alter table turnwright_games add column usage text`,
    `create table turnwright_blocks (
      ${OF_GAME} primary key,
      visitor text,
      blocks integer not null,
      grown_at text not null)`,
  ],
];

async function versionOf(db: Kysely<Tables>, driver: Driver): Promise<number> {
  if (!(await driver.hasSchema(db))) return 0;
  const row = await db.selectFrom('turnwright_schema').select('version').executeTakeFirstOrThrow();
  return row.version;
}

/**
 * All or nothing, and one process at a time. Kysely's own migrator does neither on SQLite, where it
 * takes no lock and opens no transaction.
 */
export async function migrate(driver: Driver): Promise<void> {
  await inTransaction(driver, async (db) => {
    await driver.lockSchema(db);
    const version = await versionOf(db, driver);
    if (version > MIGRATIONS.length) {
      throw new StartError(
        `${driver.name} is from a newer release (schema ${version}, and this one reads ` +
          `${MIGRATIONS.length}). Upgrade Turnwright`,
      );
    }
    if (version === MIGRATIONS.length) return;
    for (const statement of MIGRATIONS.slice(version).flat()) await sql.raw(statement).execute(db);
    await db.updateTable('turnwright_schema').set({ version: MIGRATIONS.length }).execute();
  });
}
