import { sumOfKept, type Dice } from '@turnwright/game-core/internal/engine';

/** A roll with more totals than this is taken one die at a time. */
const MOST_TOTALS = 10_000;
/** Likewise for a roll that keeps some dice, by the steps that its table takes. */
const MOST_STEPS = 50_000_000;
/** Only a roll with no bound, such as an exploding die, draws this often within any budget. */
const MOST_DRAWS = 1_000;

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

/** The chance of each sum of the `kept` highest dice, from the lowest sum up. */
function keptTotalsOf(count: number, sides: number, kept: number): number[] {
  const totals = new Array<number>(kept * (sides - 1) + 1).fill(0);
  // From the highest face down, by how many dice have shown a higher one: the chance of each sum.
  let open: number[][] = [[1]];
  for (let face = sides - 1; face >= 0; face--) {
    const next = Array.from({ length: kept }, (): number[] => []);
    const p = 1 / (face + 1);
    open.forEach((sums, placed) => {
      const left = count - placed;
      const share = (into: number[], dice: number, weight: number): void =>
        sums.forEach((chance, sum) => {
          into[sum + dice * face] = (into[sum + dice * face] ?? 0) + chance * weight;
        });
      // The chance that exactly `shown` of the dice that are left show this face.
      let exactly = (1 - p) ** left;
      let enough = 1;
      for (let shown = 0; face > 0 && placed + shown < kept; shown++) {
        share(next[placed + shown]!, shown, exactly);
        enough -= exactly;
        exactly *= ((left - shown) / (shown + 1)) * (p / (1 - p));
      }
      share(totals, kept - placed, Math.max(0, enough));
    });
    open = next;
  }
  return totals;
}

/** Dice that, over repeated plays of one action, come up in every way that they can, once each. */
export class EveryDraw implements Dice {
  /** The chance of this play's draws so far. */
  chanceOfPlay = 1;
  private readonly picks: number[] = [];
  private readonly widths: number[] = [];
  private depth = 0;
  private readonly totals = new Map<string, number[]>();

  /** `budget` is how many plays there will be at most, and so how wide a table is worth making. */
  constructor(private readonly budget: number) {}

  get isEndless(): boolean {
    return this.picks.length > MOST_DRAWS;
  }

  get draws(): number {
    return this.picks.length;
  }

  /** How many ways there are, if all draw as this play did. */
  get ways(): number {
    return this.picks.reduce((ways, _, i) => ways * this.widths[i]!, 1);
  }

  restart(): void {
    this.picks.length = this.depth = 0;
    this.chanceOfPlay = 1;
  }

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
    if (count === 1 || count * (sides - 1) > Math.min(MOST_TOTALS, this.budget)) {
      let sum = count;
      for (let die = 0; die < count; die++) sum += this.pick(sides);
      this.chanceOfPlay /= sides ** count;
      return sum;
    }
    return count + this.pickFrom(`${count}d${sides}`, () => totalsOf(count, sides));
  }

  rollAndKeep(count: number, sides: number, kept: number, highest: boolean): number {
    if (kept * (sides - 1) > this.budget || sides ** 2 * kept ** 3 > MOST_STEPS) {
      const faces = Array.from({ length: count }, () => this.roll(1, sides));
      return sumOfKept(faces, kept, highest);
    }
    const above = this.pickFrom(`${count}d${sides}k${kept}`, () =>
      keptTotalsOf(count, sides, kept),
    );
    // The lowest dice mirror the highest.
    return highest ? kept + above : kept * sides - above;
  }

  private pickFrom(key: string, tabulate: () => number[]): number {
    if (!this.totals.has(key)) this.totals.set(key, tabulate());
    const chances = this.totals.get(key)!;
    const picked = this.pick(chances.length);
    this.chanceOfPlay *= chances[picked]!;
    return picked;
  }

  chance(probability: number): boolean {
    const happens = this.pick(2) === 0;
    this.chanceOfPlay *= happens ? probability : 1 - probability;
    return happens;
  }
}
