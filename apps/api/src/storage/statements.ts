import type { Compilable, Kysely, QueryResult } from 'kysely';
import type { EntryRow, progressColumns, Tables } from './tables.js';

type Db = Kysely<Tables>;
type Statement<Values, Row> = (db: Db, values: Values) => Promise<QueryResult<Row>>;

/**
 * A query that is built once, with each value's name standing in for it. Building and compiling
 * takes several times longer than SQLite takes to run it.
 */
function statement<Values extends object, Row = unknown>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db) => Statement<Values, Row> {
  return (builder) => {
    const names = new Proxy({} as Values, { get: (_values, name) => name });
    const compiled = build(builder, names).compile();
    const order = compiled.parameters as (keyof Values)[];
    return (db, values) =>
      db.executeQuery({ ...compiled, parameters: order.map((name) => values[name]) });
  };
}

export type Advance = ReturnType<typeof progressColumns> & {
  id: string;
  fromVersion: number;
  fromSequence: number;
};

/** What every move runs. */
export const advanceGame = statement((db, it: Advance) =>
  db
    .updateTable('turnwright_games')
    .set({
      version: it.version,
      last_sequence: it.last_sequence,
      state: it.state,
      fault: it.fault,
      bot_due: it.bot_due,
      undo_slot: it.undo_slot,
      undo_depth: it.undo_depth,
      updated_at: it.updated_at,
      deadline: it.deadline,
      timeouts: it.timeouts,
      seat_times: it.seat_times,
      usage: it.usage,
    })
    .where('id', '=', it.id)
    .where('version', '=', it.fromVersion)
    .where('last_sequence', '=', it.fromSequence),
);

export const addEntry = statement((db, it: EntryRow) =>
  db.insertInto('turnwright_entries').values({
    game_id: it.game_id,
    version: it.version,
    last_sequence: it.last_sequence,
    key_hash: it.key_hash,
    fingerprint: it.fingerprint,
    size: it.size,
    body: it.body,
  }),
);

export const saveCheckpoint = statement((db, it: Tables['turnwright_checkpoints']) => {
  const kept = { version: it.version, last_sequence: it.last_sequence, state: it.state };
  return db
    .insertInto('turnwright_checkpoints')
    .values({ game_id: it.game_id, slot: it.slot, ...kept })
    .onConflict((conflict) =>
      conflict.columns(['game_id', 'slot']).doUpdateSet((row) => ({
        version: row.ref('excluded.version'),
        last_sequence: row.ref('excluded.last_sequence'),
        state: row.ref('excluded.state'),
      })),
    );
});

export const findGame = statement((db, it: { id: string }) =>
  db.selectFrom('turnwright_games').selectAll().where('id', '=', it.id),
);

export const findRepeat = statement((db, it: { gameId: string; keyHash: string }) =>
  db
    .selectFrom('turnwright_entries')
    .selectAll()
    .where('game_id', '=', it.gameId)
    .where('key_hash', '=', it.keyHash),
);
