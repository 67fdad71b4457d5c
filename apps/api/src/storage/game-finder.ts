import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Database } from './database.js';
import type { GameRecord, GamePosition } from './records.js';

const IDS_PER_QUERY = 500;

export type Listed = GamePosition & Pick<GameRecord, 'createdAt' | 'updatedAt'>;

export interface Listing {
  readonly tag?: string;
  readonly ended?: boolean;
  /** Only games that come after this one, which is to say older ones. */
  readonly after?: Pick<Listed, 'createdAt' | 'id'>;
  readonly most: number;
}

/** Queries over many games. Each follows an index, and reads no state. */
@Injectable()
export class GameFinder {
  constructor(private readonly database: Database) {}

  /** Newest first. */
  list({ tag, ended, after, most }: Listing): Promise<Listed[]> {
    const order =
      tag === undefined ? ['game.created_at', 'game.id'] : ['tags.created_at', 'tags.game_id'];
    const [time, id] = order.map((column) => sql.ref(column));
    return this.database.read((db) =>
      db
        .selectFrom('turnwright_games as game')
        .select([
          'game.id',
          'version',
          'last_sequence as lastSequence',
          'game.created_at as createdAt',
          'updated_at as updatedAt',
        ])
        .$if(tag !== undefined, (games) =>
          games
            .innerJoin('turnwright_tags as tags', 'tags.game_id', 'game.id')
            .where('tag', '=', JSON.stringify(tag)),
        )
        .$if(ended !== undefined, (games) => games.where('ended', '=', Number(ended)))
        .$if(after !== undefined, (games) =>
          games.where(sql<boolean>`(${time}, ${id}) < (${after!.createdAt}, ${after!.id})`),
        )
        .orderBy(time!, 'desc')
        .orderBy(id!, 'desc')
        .limit(most)
        .execute(),
    );
  }

  /** Games in which a bot is to move: those with people first, then those that have waited longest. */
  async findBotsToMove(most: number): Promise<{ id: string; hasPeople: boolean }[]> {
    const rows = await this.database.read((db) =>
      db
        .selectFrom('turnwright_games')
        .select(['id', sql<number>`case when seats = '[]' then 0 else 1 end`.as('people')])
        // A partial index serves only a literal.
        .where('bot_due', '=', sql.lit(1))
        .orderBy('people', 'desc')
        .orderBy('updated_at')
        .limit(most)
        .execute(),
    );
    return rows.map(({ id, people }) => ({ id, hasPeople: people === 1 }));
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
