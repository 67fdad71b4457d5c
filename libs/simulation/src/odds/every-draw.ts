import type { Dice } from '@turnwright/game-core/internal/engine';

/** A roll with more totals than this is taken one die at a time. */
const MOST_TOTALS = 2_000;

/** The chance of each total of the dice, from the lowest up. */
function totalsOf(count: number, sides: number): number[] {
  let chances = [1];
  for (let die = 0; die < count; die++) {
    const next = new Array<number>(chances.length + sides - 1).fill(0);
    chances.forEach((chance, total) => {
      for (let face = 0; face < sides; face++) next[total + face]! += chance / sides;
    });
    chances = next;
  }
  return chances;
}

/** Dice that, over repeated plays of one action, come up in every way that they can, once each. */
export class EveryDraw implements Dice {
  /** The chance of this play's draws so far. */
  chanceOfPlay = 1;
  private readonly picks: number[] = [];
  private readonly widths: number[] = [];
  private depth = 0;
  private readonly totals = new Map<string, number[]>();

  /** Moves on to the next way, like an odometer. False when there is none. */
  advance(): boolean {
    while (this.picks.length > 0 && this.picks.at(-1)! + 1 === this.widths[this.picks.length - 1])
      this.picks.pop();
    if (this.picks.length === 0) return false;
    this.picks[this.picks.length - 1]!++;
    this.depth = 0;
    this.chanceOfPlay = 1;
    return true;
  }

  private pick(width: number): number {
    if (this.depth === this.picks.length) this.picks.push(0);
    this.widths[this.depth] = width;
    return this.picks[this.depth++]!;
  }

  roll(count: number, sides: number): number {
    if (count === 1 || count * sides > MOST_TOTALS) {
      let sum = count;
      for (let die = 0; die < count; die++) sum += this.pick(sides);
      this.chanceOfPlay /= sides ** count;
      return sum;
    }
    const key = `${count}d${sides}`;
    if (!this.totals.has(key)) this.totals.set(key, totalsOf(count, sides));
    const chances = this.totals.get(key)!;
    const picked = this.pick(chances.length);
    this.chanceOfPlay *= chances[picked]!;
    return count + picked;
  }

  chance(probability: number): boolean {
    const happens = this.pick(2) === 0;
    this.chanceOfPlay *= happens ? probability : 1 - probability;
    return happens;
  }
}
