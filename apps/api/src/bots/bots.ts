import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { Fault } from '@turnwright/game-core';
import { isBotsTurn, playBot } from '@turnwright/session';
import { LRUCache } from 'lru-cache';
import { RecurringJob, logFailure } from '../recurring-job.js';
import { ApiError } from '../errors.js';
import { Games } from '../games/games.js';
import { advance, type LiveGame, type Step } from '../games/live-game.js';
import { Settings } from '../settings.js';
import { GameStore } from '../storage/game-store.js';

const SWEEP_MS = 1000;
const GAMES_PER_SWEEP = 500;
const SLICES_AT_ONCE = 32;
const SLICE_MOVES = 10;
const SLICE_MS = 3;
const SET_ASIDE_MS = 3_600_000;

/** A few moves, and the fault that stopped them if one did. */
function playSlice({ table, state }: LiveGame): { steps: Step[]; fault?: Fault } {
  const steps: Step[] = [];
  const deadline = performance.now() + SLICE_MS;
  do {
    const step = playBot(table, state);
    if (!step.ok)
      return { steps, fault: step.fault ?? { path: 'bots', message: step.refusal.message } };
    steps.push(step);
    state = step.state;
  } while (isBotsTurn(table, state) && steps.length < SLICE_MOVES && performance.now() < deadline);
  return { steps };
}

/**
 * Plays the server's teams, a slice at a time and each game in its turn. The mark that a bot is due
 * is stored with the move before it, so any process can take over from one that has died.
 */
@Injectable()
export class Bots implements OnModuleInit, OnModuleDestroy {
  readonly #due = new Set<string>();
  readonly #playing = new Set<Promise<void>>();
  /** Games that failed by no fault of the database. A second later they would only fail again. */
  readonly #setAside = new LRUCache<string, true>({ max: 10_000, ttl: SET_ASIDE_MS });
  readonly #sweep: RecurringJob;
  #next: NodeJS.Immediate | undefined;
  #stopped = false;

  constructor(
    private readonly settings: Settings,
    private readonly games: Games,
    store: GameStore,
  ) {
    this.#sweep = new RecurringJob(SWEEP_MS, settings.log, async () => {
      const due = await store.findBotsToMove(GAMES_PER_SWEEP + this.#setAside.size);
      for (const id of due) if (!this.#setAside.has(id)) this.queue(id);
    });
  }

  onModuleInit(): void {
    this.games.on('botDue', (id) => this.queue(id));
    this.#sweep.start();
  }

  async onModuleDestroy(): Promise<void> {
    this.#stopped = true;
    clearImmediate(this.#next);
    await Promise.all([this.#sweep.stop(), ...this.#playing]);
  }

  private queue(id: string): void {
    this.#due.add(id);
    this.schedule();
  }

  /** One slice starts in each turn of the event loop, so requests are read between any two. */
  private schedule(): void {
    if (this.#stopped || this.#next || this.#playing.size >= SLICES_AT_ONCE) return;
    const [id] = this.#due;
    if (id === undefined) return;
    this.#next = setImmediate(() => {
      this.#next = undefined;
      this.#due.delete(id);
      const slice = this.games
        .exclusively(id, () => this.play(id))
        .catch((error: unknown) => {
          if (!(error instanceof ApiError)) this.#setAside.set(id, true);
          logFailure(this.settings.log, error);
        })
        .then(() => {
          this.#playing.delete(slice);
          this.schedule();
        });
      this.#playing.add(slice);
      this.schedule();
    });
  }

  /** After a lost race, the process that won it carries on. */
  private async play(id: string): Promise<void> {
    const cached = this.games.cached(id);
    const game = cached?.botDue ? cached : await this.games.load(id);
    if (!game?.botDue) return;
    const { steps, fault } = playSlice(game);
    const { next, entries } = advance(game, steps);
    if (fault) this.settings.log.warn({ ruleset: game.setup.ruleset, fault }, 'bots have stopped');
    const stored = fault ? { ...next, fault, botDue: false } : next;
    await this.games.commit(stored, { fromVersion: game.version, entries });
  }
}
