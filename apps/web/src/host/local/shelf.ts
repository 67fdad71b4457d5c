import type { Save } from '@turnwright/session';
import { shallowRef } from 'vue';
import { onOtherTabWrite, readRecord, readRecords, writeRecords } from '../../storage/database.js';
import type { GameListing, GamePlan } from '../host.js';
import { oldShelvesOf } from './old-shelves.js';
import { isSameGame, type Owner, type Page } from './owner.js';

/** A save, and the parties for a rematch, which its format leaves out. */
export interface KeptGame {
  readonly plan: GamePlan;
  readonly save: Save;
}

/** `revision` changes with every move, so that a tab can tell when another has played on. */
export type ShelfEntry = GameListing & { readonly revision: string };

/** Where games are kept between visits. Nothing rejects. */
export interface Shelf {
  /** The latest first. It is reactive, and follows other tabs. */
  list(): readonly ShelfEntry[];
  revisionOf(id: string): Promise<string | undefined>;
  read(id: string): Promise<KeptGame | null>;
  write(entry: ShelfEntry, game: KeptGame): Promise<unknown>;
  remove(id: string): Promise<unknown>;
}

type OwnedEntry = ShelfEntry & { readonly owner: Owner };

// Entries stand apart from their games, so that a list reads little.
const ENTRY = 'export.entry.';
const GAME = 'export.game.';

const entryOf = async (id: string): Promise<OwnedEntry | undefined> =>
  (await readRecord(ENTRY + id)) as OwnedEntry | undefined;

/** The games that this browser keeps of the export `page`, and of its earlier uploads. */
export async function openShelf(page: Page): Promise<Shelf> {
  const owner: Owner = { id: page.id, name: page.name, path: page.path, parts: page.parts };
  const entries = shallowRef<readonly ShelfEntry[]>([]);
  async function readEntries(): Promise<void> {
    entries.value = ((await readRecords(ENTRY)) as OwnedEntry[])
      .filter((entry) => isSameGame(page, entry.owner))
      .sort((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0));
  }

  function put(id: string, entry?: ShelfEntry, game?: KeptGame): Promise<boolean> {
    const others = entries.value.filter((one) => one.id !== id);
    entries.value = entry ? [entry, ...others] : others;
    return writeRecords(
      new Map<string, unknown>([
        [ENTRY + id, entry && { ...entry, owner }],
        [GAME + id, game],
      ]),
    );
  }

  onOtherTabWrite(readEntries);
  for (const { games, remove } of oldShelvesOf(page)) {
    let isMoved = true;
    for (const { entry, game } of games) {
      // A move that was cut short is made again, and the game may have gone on since.
      const isBehind = ((await entryOf(entry.id))?.playedAt ?? -1) > (entry.playedAt ?? 0);
      if (!isBehind && !(await put(entry.id, entry, game))) isMoved = false;
    }
    if (isMoved) remove();
  }
  await readEntries();

  return {
    list: () => entries.value,
    revisionOf: async (id) => (await entryOf(id))?.revision,
    read: async (id) => ((await readRecord(GAME + id)) as KeptGame | undefined) ?? null,
    write: (entry, game) => put(entry.id, entry, game),
    remove: (id) => put(id),
  };
}
