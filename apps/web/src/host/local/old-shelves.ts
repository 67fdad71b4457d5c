// Release 1.1 kept an export's games in `localStorage`: a list under `export."PLACE"`, and each game
// under `export."PLACE".ID`. The place was the export's id, or else `NAME at PATH`.
import type { Ruleset } from '@turnwright/game-core';
import { partsOf } from '@turnwright/session/internal/hosts';
import { readStored, removeStored, storedKeys } from '../../storage/local.js';
import { isSameGame, type Owner, type Page } from './owner.js';
import type { KeptGame, ShelfEntry } from './shelf.js';

export interface OldShelf {
  readonly games: readonly { readonly entry: ShelfEntry; readonly game: KeptGame }[];
  readonly remove: () => void;
}

const GAME_KEY = /^(export\.(".*"))\.(\w+)$/;

function ownerOf(place: string, { name }: Owner, game: KeptGame): Owner {
  const definition: Ruleset['definition'] = JSON.parse(game.save.rules);
  const parts = partsOf(definition);
  const named = `${name} at `;
  if (place.startsWith(`${named}/`))
    return { id: null, name, path: place.slice(named.length), parts };
  // Another game's address, or an id.
  return {
    id: place,
    name: place.includes(' at /') ? place : (definition.name ?? ''),
    path: null,
    parts,
  };
}

function belongsTo(page: Page, key: string): boolean {
  try {
    const place: string = JSON.parse(GAME_KEY.exec(key)![2]!);
    return isSameGame(page, ownerOf(place, page, readStored(key) as KeptGame));
  } catch {
    // It is damaged.
    return false;
  }
}

function shelfOf(listKey: string, gameKeys: readonly string[]): OldShelf {
  const list = readStored(listKey);
  const games = gameKeys.flatMap((key) => {
    const id = GAME_KEY.exec(key)![3]!;
    const game = readStored(key) as KeptGame | null;
    // With storage full, a game may have been stored and its entry not.
    const entry: ShelfEntry | undefined = Array.isArray(list)
      ? list.find((one) => one?.id === id)
      : undefined;
    return game?.save ? { entry: entry ?? { id, title: game.save.title, revision: id }, game } : [];
  });
  return { games, remove: () => [...gameKeys, listKey].forEach(removeStored) };
}

/** Those of this page and its earlier uploads. Other games' pages still read theirs where they are. */
export function oldShelvesOf(page: Page): OldShelf[] {
  const shelves = new Map<string, string[]>();
  for (const key of storedKeys()) {
    const listKey = GAME_KEY.exec(key)?.[1];
    if (listKey) shelves.set(listKey, [...(shelves.get(listKey) ?? []), key]);
  }
  return [...shelves]
    .filter(([, keys]) => keys.some((key) => belongsTo(page, key)))
    .map(([listKey, keys]) => shelfOf(listKey, keys));
}
