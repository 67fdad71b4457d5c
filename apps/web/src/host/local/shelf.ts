import type { Save } from '@turnwright/session';
import { readStored, removeStored, writeStored } from '../../ui/storage.js';
import type { GameListing, GamePlan } from '../host.js';

/** A save, and what its format leaves out: the parties for a rematch, and who plays each team. */
export interface KeptGame {
  readonly plan: GamePlan;
  readonly save: Save;
}

/** `revision` changes with every move, so that a tab can tell when another has played on. */
export type ShelfEntry = GameListing & { readonly revision: string };

/** Where games are kept between visits. */
export interface Shelf {
  /** The latest first. */
  list(): ShelfEntry[];
  read(id: string): KeptGame | null;
  write(entry: ShelfEntry, game: KeptGame): void;
  remove(id: string): void;
}

/** A shelf in `localStorage`. Each `place` has its own. */
export function browserShelf(place: string): Shelf {
  const listKey = `export.${JSON.stringify(place)}`;
  const keyOf = (id: string): string => `${listKey}.${id}`;

  function list(): ShelfEntry[] {
    const stored = readStored(listKey);
    return Array.isArray(stored) ? stored.filter((entry) => typeof entry?.id === 'string') : [];
  }
  const without = (id: string): ShelfEntry[] => list().filter((entry) => entry.id !== id);

  // So that the player hears that storage is off before the first game.
  writeStored(listKey, list());
  return {
    list,
    read: (id) => readStored(keyOf(id)) as KeptGame | null,
    write(entry, game) {
      writeStored(keyOf(entry.id), game, { irreplaceable: true });
      writeStored(listKey, [entry, ...without(entry.id)]);
    },
    remove(id) {
      removeStored(keyOf(id));
      writeStored(listKey, without(id));
    },
  };
}
