import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Database } from './database.js';

/** Times in ISO 8601. */
interface Tick {
  readonly now: string;
  /** If the last tick came before this, there was an outage. */
  readonly outageIfBefore: string;
  /** After an outage, each clock goes on from here with the time that it had left. */
  readonly resumeAt: string;
}

/** The deadlines of all games, and when any process last showed that it could store a move. */
@Injectable()
export class DeadlineStore {
  constructor(private readonly database: Database) {}

  async hasAny(): Promise<boolean> {
    const rows = await this.database.read((db) =>
      db
        .selectFrom('turnwright_games')
        .select('id')
        .where('deadline', 'is not', null)
        .limit(1)
        .execute(),
    );
    return rows.length > 0;
  }

  async findPassed(time: string, most: number): Promise<string[]> {
    const rows = await this.database.read((db) =>
      db
        .selectFrom('turnwright_games')
        .select('id')
        .where('deadline', '<=', time)
        .orderBy('deadline')
        .limit(most)
        .execute(),
    );
    return rows.map(({ id }) => id);
  }

  /** One transaction, so an outage is made up for once. False while another process is at it. */
  tick({ now, outageIfBefore, resumeAt }: Tick): Promise<boolean> {
    return this.database.write(
      'clock',
      async (db) => {
        const { ticked_at: last } = await db
          .selectFrom('turnwright_clock')
          .selectAll()
          .executeTakeFirstOrThrow();
        if (last < now) await db.updateTable('turnwright_clock').set({ ticked_at: now }).execute();
        if (last >= outageIfBefore) return true;
        // A game's own last move shows as well as a tick that the server was there.
        const stoppedAt = sql`case when updated_at > ${last} then updated_at else ${last} end`;
        await db
          .updateTable('turnwright_games')
          .set({ deadline: this.database.postponed(sql.ref('deadline'), stoppedAt, resumeAt) })
          .where('deadline', '>', last)
          .where('updated_at', '<', outageIfBefore)
          .execute();
        return true;
      },
      { yields: true },
    );
  }
}
