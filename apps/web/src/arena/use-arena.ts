import { battleLines } from '@turnwright/game-core/internal/text';
import { shallowReactive } from 'vue';
import { mutate, query } from '../api/client.js';
import { accepted, HostError } from '../requests/errors.js';
import { createGame } from '../api/create-game.js';
import {
  ArenaClearDocument,
  ArenaDocument,
  ArenaScriptDocument,
  TakeBackDocument,
  type ArenaQuery,
} from '../generated/graphql.js';
import { createQueue } from '../requests/queue.js';
import { readStored, writeStored } from '../storage/local.js';

type Game = NonNullable<ArenaQuery['game']>;

/** A script that was sent, and what the protocol printed for it. */
export interface Exchange {
  readonly version: number;
  readonly script: string;
  readonly lines: readonly string[];
  /** What a colon script would end with, if it ended here. */
  readonly summary: readonly string[];
}

/** A stored game of one classic ruleset. It is created by its first command. */
export interface Arena {
  game: Game | null;
  log: readonly Exchange[];
  /** False until the stored game, if any, has been read. */
  ready: boolean;
  busy: boolean;
  error: unknown;
  /** Each of these waits for those before it. */
  send(script: string): Promise<void>;
  undo(): Promise<void>;
  clear(): Promise<void>;
  /** Tries what failed once more. */
  retry(): Promise<void>;
}

interface StoredGame {
  readonly id: string;
  readonly ownerToken: string;
}

function gameIn(stored: unknown): StoredGame | null {
  const { id, ownerToken } = Object(stored) as Record<string, unknown>;
  return typeof id === 'string' && typeof ownerToken === 'string' ? { id, ownerToken } : null;
}

const fetchGame = async ({ id, ownerToken }: StoredGame, after: number): Promise<Game | null> =>
  (await query(ArenaDocument, { id, after }, ownerToken)).game;

function withEntry(
  log: readonly Exchange[],
  { version, command, lines }: Game['history'][number],
): readonly Exchange[] {
  const { script, toVersion } = (command ?? {}) as { script?: string; toVersion?: number };
  if (toVersion !== undefined) return log.filter((exchange) => exchange.version <= toVersion);
  if (script === undefined) return log;
  const end = lines.indexOf(battleLines.summary);
  const summary = end < 0 ? [] : lines.slice(end);
  return [
    ...log,
    { version, script, lines: lines.slice(0, lines.length - summary.length), summary },
  ];
}

export function useArena(ruleset: string): Arena {
  const storageKey = `arena.${ruleset}`;
  const storedGame = (): StoredGame | null => gameIn(readStored(storageKey));
  let stored = storedGame();
  let readTo = 0;
  let last = async (): Promise<void> => {};

  function switchTo(next: StoredGame | null): void {
    [stored, readTo] = [next, 0];
    Object.assign(arena, { game: null, log: [] });
  }

  // The server may be on another database for now, so a game that it does not know is only set aside.
  const asideKey = `${storageKey}.aside`;
  const gamesAside = (): StoredGame[] =>
    [readStored(asideKey)].flat().flatMap((one) => gameIn(one) ?? []);

  async function takeUpOneAside(): Promise<void> {
    for (const old of gamesAside()) {
      if (!(await fetchGame(old, 0))) continue;
      writeStored(storageKey, old, { irreplaceable: true });
      writeStored(
        asideKey,
        gamesAside().filter(({ id }) => id !== old.id),
      );
      switchTo(old);
      return read();
    }
  }

  /** Another tab may have stored a newer game, and that one stays. */
  function forget({ id }: StoredGame): void {
    if (storedGame()?.id === id) writeStored(storageKey, null);
    switchTo(storedGame());
  }

  /** A command names the version on screen, so one that only seemed to fail is not done twice. */
  const versionOnScreen = ({ id }: StoredGame): { gameId: string; expectedVersion: number } => ({
    gameId: id,
    expectedVersion: arena.game?.version ?? 0,
  });

  async function read(): Promise<void> {
    while (stored) {
      const game = await fetchGame(stored, readTo);
      if (!game) {
        writeStored(asideKey, [stored, ...gamesAside()], { irreplaceable: true });
        forget(stored);
        continue;
      }
      // The server has gone back to a backup, so the log is no longer its history.
      if (game.version < readTo) {
        switchTo(stored);
        continue;
      }
      Object.assign(arena, { game, log: game.history.reduce(withEntry, arena.log) });
      readTo = game.history.at(-1)?.version ?? game.version;
      if (readTo >= game.version) return;
    }
  }

  const queue = createQueue();
  function attempt(work: () => Promise<void>): Promise<void> {
    arena.busy = true;
    return queue.add(() => carryOut(work));
  }

  async function carryOut(work: () => Promise<void>): Promise<void> {
    last = work;
    try {
      await work();
      await read();
      if (!arena.ready && !stored) await takeUpOneAside();
      Object.assign(arena, { error: null, ready: true });
    } catch (error) {
      arena.error = error;
      // The game may have been deleted, or changed in another tab.
      if (arena.ready) await read().catch(() => {});
    }
    arena.busy = queue.length > 1;
  }

  async function send(script: string): Promise<void> {
    stored ??= storedGame();
    if (!stored) {
      const { id, ownerToken } = await createGame({ ruleset });
      stored = { id, ownerToken };
      writeStored(storageKey, stored, { irreplaceable: true });
    }
    const { applyScript } = await mutate(
      ArenaScriptDocument,
      { ...versionOnScreen(stored), script },
      stored.ownerToken,
    );
    const [mistake] = accepted(applyScript).errors;
    if (mistake) throw new HostError('SCRIPT_ERROR', mistake.message);
  }

  async function undo(): Promise<void> {
    if (stored)
      accepted((await mutate(TakeBackDocument, versionOnScreen(stored), stored.ownerToken)).result);
  }

  async function clear(): Promise<void> {
    if (!stored) return;
    accepted(
      (await mutate(ArenaClearDocument, { gameId: stored.id }, stored.ownerToken)).deleteGame,
    );
    forget(stored);
  }

  const arena: Arena = shallowReactive({
    game: null,
    log: [],
    ready: false,
    busy: false,
    error: null,
    retry: () => attempt(last),
    send: (script) => attempt(() => send(script)),
    undo: () => attempt(undo),
    clear: () => attempt(clear),
  });
  void arena.retry();
  return arena;
}
