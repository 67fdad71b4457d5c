import type { Dice } from '@turnwright/game-core/internal/engine';
import { EveryDraw } from './every-draw.js';
import { SpreadDice } from './spread-dice.js';

/** Every chance falls both ways in some trial, however long its odds, and `weight` makes up for that. */
class WeightedDice extends SpreadDice {
  weight = 1;

  override begin(trial: number): this {
    this.weight = 1;
    return super.begin(trial);
  }

  override chance(probability: number): boolean {
    const { trials } = this;
    const share = Math.max(1, Math.min(Math.round(probability * trials), trials - 1)) / trials;
    const happens = super.chance(share);
    this.weight *= happens ? probability / share : (1 - probability) / (1 - share);
    return happens;
  }
}

const LONE_DIE = 5;

/** What one trial came to, and how likely that is. */
export interface Trial<Result> {
  readonly result: Result;
  chance: number;
}

/** Tries something in every way that its dice can fall or, where those are many, in a fair few. */
export class Trials {
  private readonly every: EveryDraw;
  private readonly spread: WeightedDice;

  /** `few` must be a prime. */
  constructor(
    private readonly mostWays: number,
    private readonly few: number,
    shift = 0.1,
  ) {
    this.every = new EveryDraw(mostWays);
    this.spread = new WeightedDice(shift, few);
  }

  run<Result>(play: (dice: Dice) => Result): Trial<Result>[] {
    return this.everyWay(play) ?? this.someWays(play);
  }

  mean(play: (dice: Dice) => number): number {
    return this.run(play).reduce((sum, { result, chance }) => sum + result * chance, 0);
  }

  private everyWay<Result>(play: (dice: Dice) => Result): Trial<Result>[] | null {
    const { every, mostWays } = this;
    const trials: Trial<Result>[] = [];
    every.restart();
    do {
      const result = play(every);
      // One die alone is worth more trials, since it may be what decides a rare hit.
      const most = every.draws === 1 ? LONE_DIE * mostWays : mostWays;
      if (every.ways > most || trials.length > LONE_DIE * mostWays) return null;
      trials.push({ result, chance: every.chanceOfPlay });
    } while (every.advance());
    return trials;
  }

  private someWays<Result>(play: (dice: Dice) => Result): Trial<Result>[] {
    const { spread } = this;
    const trials: Trial<Result>[] = [];
    for (let trial = 0; trial < this.few; trial++)
      trials.push({ result: play(spread.begin(trial)), chance: spread.weight });
    const total = trials.reduce((sum, { chance }) => sum + chance, 0);
    for (const trial of trials) trial.chance /= total || 1;
    return trials;
  }
}
