import { readStored, writeStored } from '../ui/storage.js';

/** What this browser keeps of a game: the way back in, and enough to list it. */
export interface SavedGame {
  readonly id: string;
  readonly token?: string;
  /** An invite not yet exchanged. Its key is kept, so that a reload asks for the same token. */
  readonly claim?: { readonly invite: string; readonly idempotencyKey: string };
  /** The other seats' invites, for the host to pass on. */
  readonly invites?: readonly { readonly team: string; readonly invite: string }[];
  readonly title?: string;
  readonly icon?: string | null;
  readonly round?: number;
  readonly versus?: boolean;
  /** Such as `Victory`, once it has ended. */
  readonly result?: string | null;
}

const KEPT_FINISHED = 20;

/** The latest first. */
export function savedGames(): SavedGame[] {
  const stored = readStored('games');
  return Array.isArray(stored)
    ? (stored as SavedGame[]).filter((game) => typeof game?.id === 'string')
    : [];
}

export function savedGame(id: string): SavedGame | undefined {
  return savedGames().find((game) => game.id === id);
}

/** Adds to what is kept. An unfinished game is never dropped, since its token is nowhere else. */
export function saveGame(change: SavedGame): void {
  const games = [
    { ...savedGame(change.id), ...change },
    ...savedGames().filter(({ id }) => id !== change.id),
  ];
  const stale = games.filter(({ result }) => result).slice(KEPT_FINISHED);
  writeStored(
    'games',
    games.filter((game) => !stale.includes(game)),
  );
}

export function forgetGame(id: string): void {
  writeStored(
    'games',
    savedGames().filter((game) => game.id !== id),
  );
}
