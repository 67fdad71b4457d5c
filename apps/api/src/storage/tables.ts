import type { Entry, GameRecord, Progress, Receipt } from './records.js';

interface ProgressColumns {
  version: number;
  last_sequence: number;
  state: string;
  fault: string | null;
  bot_due: number;
  undo_slot: number;
  undo_depth: number;
  updated_at: string;
  deadline: string | null;
  timeouts: string;
  seat_times: string;
  usage: string | null;
}

interface ReceiptColumns {
  key_hash: string | null;
  fingerprint: string | null;
}

interface GameRow extends ProgressColumns, ReceiptColumns {
  id: string;
  rules_hash: string;
  setup: string;
  owner_hash: string;
  seats: string;
  created_at: string;
  ended: number;
}

export interface EntryRow extends ReceiptColumns {
  game_id: string;
  version: number;
  last_sequence: number;
  size: number;
  body: string;
}

/** Users' text is only ever stored inside JSON, so no value can make a write fail. */
export interface Tables {
  turnwright_schema: { version: number; probe: string };
  turnwright_rules: { hash: string; definition: string };
  turnwright_games: GameRow;
  turnwright_entries: EntryRow;
  turnwright_checkpoints: {
    game_id: string;
    slot: number;
    version: number;
    last_sequence: number;
    state: string;
  };
  turnwright_deletions: { key_hash: string; deleted_at: string };
  turnwright_tags: { game_id: string; tag: string; created_at: string };
  turnwright_clock: { ticked_at: string };
  turnwright_blocks: { game_id: string; visitor: string | null; blocks: number; grown_at: string };
}

export function progressColumns(progress: Progress): ProgressColumns {
  return {
    version: progress.version,
    last_sequence: progress.lastSequence,
    state: progress.stateJson,
    fault: progress.fault && JSON.stringify(progress.fault),
    bot_due: progress.botDue ? 1 : 0,
    undo_slot: progress.undoSlot,
    undo_depth: progress.undoDepth,
    updated_at: progress.updatedAt,
    deadline: progress.deadline,
    timeouts: JSON.stringify(progress.timeouts),
    seat_times: JSON.stringify(progress.seatTimes),
    usage: progress.usage && JSON.stringify(progress.usage),
  };
}

export function gameRow(game: GameRecord, receipt?: Receipt): GameRow {
  return {
    id: game.id,
    rules_hash: game.rulesHash,
    setup: JSON.stringify(game.setup),
    owner_hash: game.ownerHash,
    seats: JSON.stringify(game.seats),
    created_at: game.createdAt,
    ended: Number(game.ended),
    key_hash: receipt?.keyHash ?? null,
    fingerprint: receipt?.fingerprint ?? null,
    ...progressColumns(game),
  };
}

export function readGame(row: GameRow): GameRecord {
  return {
    id: row.id,
    rulesHash: row.rules_hash,
    setup: JSON.parse(row.setup),
    ownerHash: row.owner_hash,
    seats: JSON.parse(row.seats),
    version: row.version,
    lastSequence: row.last_sequence,
    stateJson: row.state,
    fault: row.fault === null ? null : JSON.parse(row.fault),
    botDue: row.bot_due === 1,
    undoSlot: row.undo_slot,
    undoDepth: row.undo_depth,
    ended: row.ended === 1,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
    deadline: row.deadline,
    timeouts: JSON.parse(row.timeouts),
    seatTimes: JSON.parse(row.seat_times),
    usage: row.usage === null ? null : JSON.parse(row.usage),
  };
}

export function entryRow(gameId: string, entry: Entry, receipt?: Receipt): EntryRow {
  const { version, lastSequence, command, byBot, events, report } = entry;
  const body = JSON.stringify({ command, byBot, events, report });
  return {
    game_id: gameId,
    version,
    last_sequence: lastSequence,
    key_hash: receipt?.keyHash ?? null,
    fingerprint: receipt?.fingerprint ?? null,
    // Costs and pages follow the size, so it must say nothing of a move, which may be secret.
    size: body.length - (command.type === 'act' ? JSON.stringify(command).length : 0),
    body,
  };
}

/** An entry, and how much text had to be read for it. */
export type SizedEntry = Entry & { readonly size: number };

export function readEntry({ version, last_sequence, size, body }: EntryRow): SizedEntry {
  return { ...JSON.parse(body), version, lastSequence: last_sequence, size };
}
