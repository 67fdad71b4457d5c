// The blocks that guests' games hold. They have a narrow table to themselves, which is quick to add up.
import { sql, type Kysely } from 'kysely';
import type { BlockRequest, NotStored } from './records.js';
import type { Tables } from './tables.js';

/** Null if there is room. */
export async function whyNoRoom(
  db: Kysely<Tables>,
  gameId: string,
  { visitor, blocks, mostInAll, mostByVisitor, since }: BlockRequest,
): Promise<NotStored | null> {
  const isVisitors = sql`visitor = ${visitor} and grown_at > ${since}`;
  // PostgreSQL gives sums as text.
  const others = await db
    .selectFrom('turnwright_blocks')
    .select([
      sql<number | string | null>`sum(blocks)`.as('inAll'),
      sql<number | string | null>`sum(blocks) filter (where ${isVisitors})`.as('byVisitor'),
    ])
    .where('game_id', '!=', gameId)
    .executeTakeFirstOrThrow();
  if (Number(others.inAll) + blocks > mostInAll) return 'serverFull';
  return visitor !== null && Number(others.byVisitor) + blocks > mostByVisitor ? 'shareFull' : null;
}

export async function takeBlocks(
  db: Kysely<Tables>,
  gameId: string,
  { visitor, blocks }: BlockRequest,
): Promise<void> {
  const grown = { blocks, grown_at: new Date().toISOString() };
  await db
    .insertInto('turnwright_blocks')
    .values({ game_id: gameId, visitor, ...grown })
    .onConflict((conflict) => conflict.column('game_id').doUpdateSet(grown))
    .execute();
}
