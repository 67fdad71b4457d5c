import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { Fault } from '@turnwright/game-core';
import { sizeOf } from '@turnwright/session';
import { LRUCache } from 'lru-cache';
import { ApiError } from '../errors.js';
import { Games } from '../games/games.js';
import { advance, type LiveGame } from '../games/live-game.js';
import { faultAsSeen } from '../games/secrecy.js';
import { Metrics } from '../metrics.js';
import { logFailure, RecurringJob } from '../recurring-job.js';
import { Settings } from '../settings.js';
import { GameFinder } from '../storage/game-finder.js';
import { BotThreads, THREADS } from './bot-threads.js';
import { GameQueue } from './game-queue.js';
import { playTimeSlice, type TimeSlice } from './time-slice.js';
import { Timekeeper } from './timekeeper.js';
import { forfeit, withTimeout } from './timeout.js';

const GAMES_PER_SWEEP = 500;
const SET_ASIDE_MS = 3_600_000;
const WAIT_FOR_ROOM_MS = 60_000;

/** A bot may try each choice on a copy of every character. This many copies take a few milliseconds. */
const SLOW_COPIES = 10_000;
/** Slices this long send a game to a thread, until one takes a quarter of it. A first may be cold code. */
const SLOW_MS = 20;
const SLOW_SLICES = 2;

/** How many slices each kind of game may have under way. Few that nobody waits for keep commits short. */
const WIDTHS = { withPeople: 32, botsOnly: 1, slow: THREADS };
type LaneName = keyof typeof WIDTHS;

/**
 * Plays the server's teams, and people whose time is up, a slice at a time. That a move is due is
 * stored with the move before it, so any process can take over from one that has died.
 */
@Injectable()
export class Bots implements OnModuleInit, OnModuleDestroy {
  readonly #lanes = new Map<LaneName, GameQueue>();
  readonly #threads: BotThreads;
  readonly #slowSlices = new LRUCache<string, number>({ max: 10_000 });
  /** Games that failed by no fault of the database, or have no room. A second later it would be the same. */
  readonly #setAside = new LRUCache<string, true>({ max: 100_000, ttl: SET_ASIDE_MS });
  readonly #sweeping: RecurringJob;

  constructor(
    private readonly settings: Settings,
    private readonly metrics: Metrics,
    private readonly games: Games,
    private readonly finder: GameFinder,
    private readonly timekeeper: Timekeeper,
  ) {
    for (const name of Object.keys(WIDTHS) as LaneName[])
      this.#lanes.set(name, new GameQueue(WIDTHS[name], (id) => this.playOrSetAside(id, name)));
    this.#threads = new BotThreads(settings.botWorker);
    this.#sweeping = new RecurringJob(settings.waits.sweep, settings.log, () => this.sweep());
  }

  async onModuleInit(): Promise<void> {
    // Before anyone can read a deadline that passed while the server was down.
    await this.timekeeper.tick();
    this.metrics.watch('games_waiting_for_bots', 'Games queued for a move of the server.', () =>
      [...this.#lanes.values()].reduce((sum, { length }) => sum + length, 0),
    );
    this.games.on('botDue', (game) => this.queue(game.id, this.laneOf(game)));
    this.#sweeping.start();
  }

  async onModuleDestroy(): Promise<void> {
    const lanes = [...this.#lanes.values()];
    // A slow decision is dropped, and made again after the restart.
    await Promise.all([
      this.#sweeping.stop(),
      ...lanes.map((lane) => lane.stop()),
      this.#threads.close(),
    ]);
  }

  private async sweep(): Promise<void> {
    await this.timekeeper.tick();
    const most = GAMES_PER_SWEEP + this.#setAside.size;
    const overdue = (await this.timekeeper.findOverdue(most)).map((id) => ({
      id,
      hasPeople: true,
    }));
    for (const { id, hasPeople } of [...overdue, ...(await this.finder.findBotsToMove(most))]) {
      if (this.#setAside.has(id)) continue;
      const known = this.games.cached(id);
      this.queue(id, known ? this.laneOf(known) : hasPeople ? 'withPeople' : 'botsOnly');
    }
  }

  private queue(id: string, lane: LaneName): void {
    this.#lanes.get(lane)!.add(id);
  }

  private laneOf({ id, rules, state, seats }: LiveGame): LaneName {
    const { choices, characters } = sizeOf(rules.ruleset, state);
    const provedSlow = (this.#slowSlices.get(id) ?? 0) >= SLOW_SLICES;
    if (provedSlow || choices * characters > SLOW_COPIES) return 'slow';
    return seats.length > 0 ? 'withPeople' : 'botsOnly';
  }

  private async playOrSetAside(id: string, lane: LaneName): Promise<void> {
    try {
      await this.games.exclusively(id, () => this.play(id, lane));
    } catch (error) {
      if (!(error instanceof ApiError)) this.#setAside.set(id, true);
      logFailure(this.settings.log, error);
    }
  }

  /** After a lost race, the process that won it carries on, or else the next sweep. */
  private async play(id: string, lane: LaneName): Promise<void> {
    const cached = this.games.cached(id);
    const game = cached?.botDue ? cached : await this.games.load(id);
    if (!game || !(game.botDue || this.timekeeper.isOverdue(game))) return;
    if (this.laneOf(game) !== lane) return this.queue(id, this.laneOf(game));

    const isLate = !game.botDue;
    const { steps, fault } = (isLate && forfeit(game)) || (await this.think(game, lane));
    if (fault) return this.stopAt(game, fault);
    const { next, entries } = advance(game, isLate ? withTimeout(game, steps) : steps);
    const stored = await this.games.commit(next, { from: game, entries, yields: true });
    if (!stored) return;
    if (stored !== true) return void this.#setAside.set(id, true, { ttl: WAIT_FOR_ROOM_MS });
    this.metrics.botMoves.inc(steps.length);
    if (isLate) this.metrics.timeouts.inc();
  }

  private async think(game: LiveGame, lane: LaneName): Promise<TimeSlice> {
    const slice =
      lane === 'slow' ? await this.#threads.play(game) : playTimeSlice(game.table, game.state);
    if (slice.milliseconds > SLOW_MS)
      this.#slowSlices.set(game.id, (this.#slowSlices.get(game.id) ?? 0) + 1);
    if (slice.milliseconds < SLOW_MS / 4) this.#slowSlices.delete(game.id);
    return slice;
  }

  private async stopAt(game: LiveGame, fault: Fault): Promise<void> {
    this.settings.log.warn({ ruleset: game.setup.ruleset, fault }, 'bots have stopped');
    const shown = faultAsSeen(game, { canReferee: false }, fault);
    await this.games.append(game, { fault, botDue: false }, { type: 'botsStopped', fault: shown });
  }
}
