import type { Fault, GameEvent, Party } from '@turnwright/game-core';
import type { ScriptError } from '@turnwright/protocols';
import type { AnyCommand, UndoneEvent, UndoStep } from '@turnwright/session';

// These shapes are stored as JSON. A release may add to them, and must read what older ones wrote.

export type StoredEvent = GameEvent | UndoneEvent;

export type StoredCommand =
  | AnyCommand
  | { readonly type: 'open' }
  | { readonly type: 'script'; readonly script: string }
  | UndoStep['command'];

/** What a game was created with. */
export interface Setup {
  readonly ruleset: string;
  readonly encounter?: string;
  readonly teams: readonly Party[];
  readonly bots: readonly string[];
  readonly versus: boolean;
  readonly seed: string;
}

export interface SeatRecord {
  readonly team: string;
  /** Null until its invite is claimed. */
  readonly tokenHash: string | null;
  readonly inviteHash: string | null;
}

/** All that a command changes in a game's own row. */
export interface Progress {
  readonly version: number;
  readonly lastSequence: number;
  readonly stateJson: string;
  readonly fault: Fault | null;
  readonly botDue: boolean;
  /** The checkpoints are a ring: this is the latest's slot, and `undoDepth` of them are good. */
  readonly undoSlot: number;
  readonly undoDepth: number;
}

export interface GameRecord extends Progress {
  readonly id: string;
  readonly rulesHash: string;
  readonly setup: Setup;
  readonly ownerHash: string;
  readonly seats: readonly SeatRecord[];
}

/** Recognises a retry: the hash of its idempotency key, and the hash of its input. */
export interface Receipt {
  readonly keyHash: string;
  readonly fingerprint: string;
}

export interface ScriptReport {
  readonly output: string;
  readonly errors: readonly ScriptError[];
  readonly errorCount: number;
}

/** One step of a game's history. Entries are only ever added. */
export interface Entry {
  readonly version: number;
  readonly lastSequence: number;
  readonly command: StoredCommand;
  readonly byBot: boolean;
  readonly events: readonly StoredEvent[];
  readonly report?: ScriptReport;
}

/** A game as it was before a player's command. */
export type Checkpoint = Pick<Progress, 'version' | 'lastSequence' | 'stateJson'>;

/** One compare-and-set: it is stored whole if the game is still at `fromVersion`, or not at all. */
export interface Change {
  readonly gameId: string;
  readonly fromVersion: number;
  readonly progress: Progress;
  readonly entries: readonly Entry[];
  /** For the slot `progress.undoSlot`. */
  readonly checkpoint?: Checkpoint;
  /** For the first entry. */
  readonly receipt?: Receipt;
}
