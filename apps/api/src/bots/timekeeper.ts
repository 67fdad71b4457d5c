import { Injectable } from '@nestjs/common';
import type { LiveGame } from '../games/live-game.js';
import { DeadlineStore } from '../storage/deadline-store.js';

/** A sweep comes every second, so a longer gap than this is time in which nobody could move. */
const OUTAGE_MS = 2_000;

/** Added to an outage, for clients to connect again. */
const RECONNECT_MS = 5_000;

const iso = (time: number): string => new Date(time).toISOString();

/** Says whose time is up, counting only the time in which some process could have stored a move. */
@Injectable()
export class Timekeeper {
  /** Up to here, every outage has been added to the deadlines. */
  #countedUntil = '';
  #stopped = false;

  constructor(private readonly deadlines: DeadlineStore) {}

  /** For a server that takes no more moves. */
  stop(): void {
    this.#stopped = true;
  }

  /** Notes that moves can be stored now, and makes up for any outage since that was last so. */
  async tick(): Promise<void> {
    // An idle server writes nothing.
    if (this.#stopped || !(await this.deadlines.hasAny())) return;
    const now = Date.now();
    const tick = {
      now: iso(now),
      outageIfBefore: iso(now - OUTAGE_MS),
      resumeAt: iso(now + RECONNECT_MS),
    };
    if (await this.deadlines.tick(tick)) this.#countedUntil = tick.now;
  }

  findOverdue(most: number): Promise<string[]> {
    return this.deadlines.findPassed(this.#countedUntil, most);
  }

  isOverdue({ deadline }: LiveGame): boolean {
    return deadline !== null && deadline <= this.#countedUntil;
  }
}
