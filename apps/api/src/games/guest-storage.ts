// A guest is whoever has no API key. Guests' games share a room of bounded size, and take it in
// blocks, so that only one move in many has to ask for more.
import { UNDO_DEPTH } from '@turnwright/session';
import { isLoopback } from '../addresses.js';
import type { Caller } from '../graphql/caller.js';
import { refuse, type Refused } from '../refusals.js';
import { hashOf } from '../secrets.js';
import type { BlockRequest, Entry, GameRecord, NotStored, GuestUsage } from '../storage/records.js';

const BLOCK_BYTES = 50_000;

/** An entry's keys, its indexes and the slack in its page. */
const ROW_BYTES = 400;

const SHARE_OF_ONE_ADDRESS = 1 / 20;
const SHARE_MS = 30 * 24 * 3_600_000;

type Played = Omit<Entry, 'version' | 'lastSequence'>;

export const NO_ROOM: Readonly<Record<Exclude<NotStored, 'lost'>, Refused>> = {
  serverFull: refuse(
    'STORAGE_FULL',
    'this server has no room for more. Every game is kept. Ask whoever runs it to raise --guest-storage',
  ),
  shareFull: refuse(
    'STORAGE_FULL',
    'the games from one address have filled their share of this server for thirty days. Every game ' +
      'is kept. Delete some, or ask whoever runs it to raise --guest-storage',
  ),
};

/** Null for whoever has the API key. So little of the hash is kept that it names no address. */
export function newUsage({ hasApiKey, address }: Caller): GuestUsage | null {
  if (hasApiKey) return null;
  const visitor = isLoopback(address) ? null : hashOf(address).slice(0, 3);
  return { visitor, historyBytes: 0, checkpoints: 0, blocks: 0 };
}

/** A move's own text is left out, since it may be secret. */
function bytesOf({ command, events, report }: Played): number {
  const text = JSON.stringify([command.type === 'act' ? null : command, events, report]);
  return ROW_BYTES + Buffer.byteLength(text);
}

export function usageAfter(
  usage: GuestUsage,
  { setup, stateJson }: Pick<GameRecord, 'setup' | 'stateJson'>,
  steps: readonly Played[],
): GuestUsage {
  let { historyBytes, checkpoints } = usage;
  for (const step of steps) {
    historyBytes += bytesOf(step);
    if (step.command.type === 'open') historyBytes += Buffer.byteLength(JSON.stringify(setup));
    else if (!step.byBot && !setup.versus) checkpoints = Math.min(checkpoints + 1, UNDO_DEPTH);
  }
  const bytes = historyBytes + (1 + checkpoints) * Buffer.byteLength(stateJson);
  const blocks = Math.max(usage.blocks, Math.ceil(bytes / BLOCK_BYTES));
  return { ...usage, historyBytes, checkpoints, blocks };
}

/** How much of a limit a step may fill. The end is kept for people who are in the middle of a game. */
function partFor({ seats }: GameRecord, { command, byBot, events }: Played): number {
  if (command.type === 'open' || (byBot && seats.length === 0)) return 0.8;
  if (!byBot) return command.type === 'concede' ? Infinity : 0.95;
  // Nobody runs out of time where they could not have moved.
  return events[0]?.type === 'timedOut' ? 0.95 : 1;
}

/** What a game must be granted before it is stored with this step, if anything. */
export function blocksToRequest(
  game: GameRecord,
  held: GuestUsage | null,
  step: Played,
  roomBytes: number,
): BlockRequest | undefined {
  if (!game.usage || game.usage.blocks === held?.blocks) return undefined;
  const mostInAll = (roomBytes / BLOCK_BYTES) * partFor(game, step);
  return {
    visitor: game.usage.visitor,
    blocks: game.usage.blocks,
    mostInAll,
    mostByVisitor: mostInAll * SHARE_OF_ONE_ADDRESS,
    since: new Date(Date.now() - SHARE_MS).toISOString(),
  };
}
