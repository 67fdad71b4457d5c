import { UNDO_DEPTH } from '@turnwright/session';

/** What keeps any one caller from holding up the others. docs/server.md states each. */
export const LIMITS = {
  /** An HTTP body or a WebSocket message. */
  bodyBytes: 1_000_000,
  queryTokens: 5_000,
  queryDepth: 20,
  /** With fragments written out. */
  queryFields: 1_000,
  /** One unit is about one field of an answer. See `Caller`. */
  queryCost: 250_000,
  scriptLength: 100_000,
  /** Names, ids and seeds. */
  textLength: 200,
  characters: 200,
  learnedActions: 100,
  stateBytes: 1_000_000,
  /** All that one command adds to the history. */
  entryBytes: 8_000_000,
  estimateBattles: 400,
  /** Under way or waiting. */
  estimates: 20,
  estimatesPerAddress: 5,
  page: 1_000,
  pageOfGames: 100,
  tags: 10,
  /** Thirty days. */
  turnSeconds: 2_592_000,
  undoDepth: UNDO_DEPTH,
  /** They outlive their games, so the room for guests does not bound them. */
  deletionReceipts: 100_000,
  /** Subscriptions, and other operations under way. */
  operationsPerSocket: 100,
  operationsWithApiKey: 10_000,
  socketsPerAddress: 500,
  /** Sent to a socket and not yet read by its client. */
  unreadBytes: 16_000_000,
} as const;
