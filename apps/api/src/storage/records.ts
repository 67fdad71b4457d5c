import type { Fault, GameEvent, Party } from '@turnwright/game-core';
import type { ScriptError } from '@turnwright/protocols';
import type { AnyCommand, UndoneEvent, UndoStep } from '@turnwright/session';

// These shapes are stored as JSON. A release may add to them, and must read what older ones wrote.

/** What happens to a game with no command. It joins the latest entry, and so makes no version. */
export type AppendedEvent =
  | { readonly type: 'seatClaimed'; readonly team: string }
  | { readonly type: 'rematchOffered'; readonly team: string }
  | { readonly type: 'botsStopped'; readonly fault: Fault };

export interface TimedOutEvent {
  readonly type: 'timedOut';
  readonly team: string;
  readonly timeouts: number;
}

export type ServerEvent =
  UndoneEvent | AppendedEvent | TimedOutEvent | { readonly type: 'rulesUpdated' };

export type StoredEvent = GameEvent | ServerEvent;

export type StoredCommand =
  | AnyCommand
  | { readonly type: 'open' }
  | { readonly type: 'updateRules' }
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
  readonly turnSeconds?: number;
  readonly tags?: readonly string[];
}

export interface SeatRecord {
  readonly team: string;
  /** Null until its invite is claimed. */
  readonly tokenHash: string | null;
  readonly inviteHash: string | null;
}

/** What the clock knows of a team that people play. */
export interface SeatTime {
  readonly team: string;
  /** How long its player still needed, at `updatedAt`, to see the events so far. */
  readonly unseenMs: number;
  /** Whether its time has run out in this round. */
  readonly isLate: boolean;
}

/** How much of the room for guests a game takes. */
export interface GuestUsage {
  /** Whose share it counts against. Null for this machine, which has the whole room. */
  readonly visitor: string | null;
  readonly historyBytes: number;
  readonly checkpoints: number;
  /** It never falls. */
  readonly blocks: number;
}

/** A game's wish for more blocks, and how many may then be taken. */
export interface BlockRequest extends Pick<GuestUsage, 'visitor' | 'blocks'> {
  readonly mostInAll: number;
  /** By the visitor's games that have grown since `since`. */
  readonly mostByVisitor: number;
  readonly since: string;
}

/** Why nothing was stored: another process came first, or a request for blocks was too much for a limit. */
export type NotStored = 'lost' | 'serverFull' | 'shareFull';

/** All that a command changes in a game's own row. */
export interface Progress {
  readonly version: number;
  readonly lastSequence: number;
  readonly rulesHash: string;
  readonly stateJson: string;
  readonly fault: Fault | null;
  readonly botDue: boolean;
  /** The checkpoints are a ring: this is the latest's slot, and `undoDepth` of them are good. */
  readonly undoSlot: number;
  readonly undoDepth: number;
  readonly ended: boolean;
  /** Times are ISO 8601 in UTC, which sorts as text. */
  readonly updatedAt: string;
  /** When the server moves for the person who is to act. */
  readonly deadline: string | null;
  /** A team, once for each round since its last move in which its time ran out. */
  readonly timeouts: readonly string[];
  readonly seatTimes: readonly SeatTime[];
  /** Null unless it is a guest's game. */
  readonly usage: GuestUsage | null;
}

export interface GameRecord extends Progress {
  readonly id: string;
  readonly createdAt: string;
  readonly setup: Setup;
  readonly ownerHash: string;
  readonly seats: readonly SeatRecord[];
}

/** A game, and how far it had come. */
export type GamePosition = Pick<GameRecord, 'id' | 'version' | 'lastSequence'>;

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

/** One step of a game's history. Entries are only ever added, and so are the latest one's events. */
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

/** One compare-and-set: it is stored whole if the game is still as in `from`, or not at all. */
export interface Change {
  readonly gameId: string;
  readonly from: Progress;
  readonly progress: Progress;
  readonly entries: readonly Entry[];
  /** For the slot `progress.undoSlot`. */
  readonly checkpoint?: Checkpoint;
  /** For the first entry. */
  readonly receipt?: Receipt;
  readonly blockRequest?: BlockRequest;
  /** See `WriteOptions`. */
  readonly yields?: boolean;
}
