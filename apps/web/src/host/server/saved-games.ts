import { readStored, writeStored } from '../../storage/local.js';
import type { GameListing, Invite } from '../host.js';
import { isStoredStanding, isStoredVerdict } from '../listing.js';

/** What this browser keeps of a game: the way back in, and enough to list it. */
export interface SavedGame extends GameListing {
  readonly token?: string;
  /** An invite not yet exchanged. Its key is kept, so that a reload asks for the same token. */
  readonly claim?: { readonly invite: string; readonly idempotencyKey: string };
  /** The other seats' invites, for the game's creator to pass on. */
  readonly invites?: readonly Invite[];
}

const KEPT_FINISHED = 20;

const isText = (value: unknown): boolean => typeof value === 'string';
const isFlag = (value: unknown): boolean => typeof value === 'boolean';
const hasTexts = (value: unknown, ...keys: string[]): boolean =>
  keys.every((key) => isText(Object(value)[key]));

const FIELD_TESTS: Record<keyof SavedGame, (value: unknown) => boolean> = {
  id: isText,
  token: isText,
  claim: (value) => hasTexts(value, 'invite', 'idempotencyKey'),
  invites: (value) => Array.isArray(value) && value.every((one) => hasTexts(one, 'team', 'invite')),
  title: isText,
  isSkirmish: isFlag,
  icon: isText,
  round: Number.isInteger,
  campaign: isText,
  progress: isText,
  standing: isStoredStanding,
  party: isText,
  playedAt: Number.isInteger,
  versus: isFlag,
  isRematchOffered: isFlag,
  result: isText,
  verdict: isStoredVerdict,
};

/** A damaged field is left out, and does not take the token with it. */
function validFieldsOf(stored: Record<string, unknown>): SavedGame {
  const keys = Object.entries(FIELD_TESTS).flatMap(([key, test]) =>
    test(stored[key]) ? [key] : [],
  );
  return { ...Object.fromEntries(keys.map((key) => [key, stored[key]])), id: String(stored.id) };
}

function store(games: readonly SavedGame[]): void {
  writeStored('games', games, { irreplaceable: true });
}

/** The latest first. */
export function savedGames(): SavedGame[] {
  const stored = readStored('games');
  return Array.isArray(stored)
    ? stored.filter((game) => hasTexts(game, 'id')).map(validFieldsOf)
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
  store(games.filter((game) => !stale.includes(game)));
}

/** Changes a game that is kept, and leaves it in its place. */
export function amendGame(change: SavedGame): void {
  store(savedGames().map((game) => (game.id === change.id ? { ...game, ...change } : game)));
}

export function forgetGame(id: string): void {
  store(savedGames().filter((game) => game.id !== id));
}
