import type { Dice } from '@turnwright/game-core/internal/engine';

/** A prime, so that every stride visits every band. */
export const TRIALS = 5;

const DRAWS_PER_TURN = 101;

/**
 * Dice for a few trials that together show a fair picture: over five of them, each draw falls once
 * in each fifth of its range. Every option is tried on the same draws, so luck does not choose.
 */
export class SpreadDice implements Dice {
  private trial = 0;
  private place = 0;
  /** How many draws the trial has made. With none, one trial says everything. */
  draws = 0;

  constructor(
    private readonly shift: number,
    protected readonly trials = TRIALS,
  ) {}

  begin(trial: number): this {
    this.trial = trial;
    this.place = this.draws = 0;
    return this;
  }

  /** Gives a turn the same draws, however many the turns before it took. */
  beginTurn(turn: number): void {
    this.place = turn * DRAWS_PER_TURN;
  }

  private next(): number {
    const draw = this.place++;
    this.draws++;
    const spot =
      (this.trial * (1 + (draw % (this.trials - 1)))) / this.trials +
      this.shift +
      draw * 0.6180339887498949;
    return spot - Math.floor(spot);
  }

  roll(count: number, sides: number): number {
    let sum = count;
    for (let die = 0; die < count; die++) sum += Math.floor(this.next() * sides);
    return sum;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }
}
