import type { Expression, Kysely } from 'kysely';
import { hashOf } from '../secrets.js';
import type { Tables } from './tables.js';

/** Tells other processes that a game has events up to `lastSequence` or, with null, is deleted. */
export type Notice = readonly [gameId: string, lastSequence: number | null];

/** PostgreSQL shows notices to every role that can connect, and a game's id lets anyone read it. */
export const topicOf = hashOf;

/** A notice as another process gets it. */
export type TopicNotice = readonly [topic: string, lastSequence: number | null];

/** All that differs between SQLite and PostgreSQL. */
export interface Driver {
  /** For people: a path, or an address with no password. */
  readonly name: string;
  readonly db: Kysely<Tables>;
  /** Throws a `StartError` if the database is not fit for games. */
  check(): Promise<void>;
  /** Takes these keys' locks until the transaction ends, and returns those that another process holds. */
  tryLocks(transaction: Kysely<Tables>, keys: readonly string[]): Promise<ReadonlySet<string>>;
  /** Holds off other processes' migrations until this transaction ends. */
  lockSchema(transaction: Kysely<Tables>): Promise<void>;
  hasSchema(transaction: Kysely<Tables>): Promise<boolean>;
  /** Called once the database is known to be ours. A notice may be lost, so poll as well. */
  start(onNotice: (notice: TopicNotice) => void): Promise<void>;
  /** Tells the other processes, if and when this transaction commits. */
  announce(transaction: Kysely<Tables>, notices: readonly Notice[]): Promise<void>;
  /** `time`, later by the span between `from` and `to`. All are ISO 8601 text. */
  postponed(time: Expression<unknown>, from: Expression<unknown>, to: string): Expression<string>;
  /** Whether a commit that failed like this has certainly not happened. */
  isRolledBack(error: unknown): boolean;
  close(): Promise<void>;
}

/** Whatever the database's default: at a stricter level, a lost race would be an error. */
export function inTransaction(
  { db }: Driver,
  work: (transaction: Kysely<Tables>) => Promise<void>,
): Promise<void> {
  return db.transaction().setIsolationLevel('read committed').execute(work);
}
