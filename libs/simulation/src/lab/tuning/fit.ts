// Finds numbers at which several noisy figures all lie in their bands, by the Gauss-Newton method:
// measure how each number moves each figure, step to where a straight-line model is content, repeat.
import { snap } from '../ranges.js';

/** One number to vary. */
export interface Knob {
  readonly low: number;
  readonly high: number;
  /** Where it stands in the rules, which the fit stays as near to as it can. */
  readonly start: number;
  /** The smallest step worth telling apart. */
  readonly grain: number;
}

/** Each figure at some values, scaled so that its band runs from 0 to 1. */
export type Measure = (values: readonly number[]) => Promise<readonly number[]>;

/** An edge that nothing can pass, such as a win rate of 1, needs no margin. */
export interface Band {
  readonly openBelow: boolean;
  readonly openAbove: boolean;
}

/** A step aims this far inside a band, and the fit is content this far inside. Luck then leaves it there. */
const AIM = 0.3;
const SAFE = 0.15;
/** What a change of a whole range costs, beside missing a band by its width. */
const RELUCTANCE = 0.002;
const MOST_STEPS = 8;
const MOST_ATTEMPTS = 6;
const MOST_RETREATS = 4;

export class Fit {
  /** By knob and figure: the slope as last measured. */
  private slopes: number[][] = [];

  constructor(
    private readonly knobs: readonly Knob[],
    private readonly bands: readonly Band[],
    private readonly mayGoOn: () => boolean,
  ) {}

  /** How far outside its band, narrowed by `margin`, a figure lies. Negative is below. */
  private miss(figure: number, j: number, margin: number): number {
    const { openBelow, openAbove } = this.bands[j]!;
    return !openBelow && figure < margin
      ? figure - margin
      : !openAbove && figure > 1 - margin
        ? figure - 1 + margin
        : 0;
  }

  private loss(figures: readonly number[], margin = AIM): number {
    return figures.reduce((sum, figure, j) => sum + this.miss(figure, j, margin) ** 2, 0);
  }

  /** Whether some knob was seen to move both figures. */
  shareKnob(j: number, k: number): boolean {
    return this.slopes.some((slopes) => slopes[j] !== 0 && slopes[k] !== 0);
  }

  isTight(figure: number, j: number): boolean {
    return this.miss(figure, j, SAFE) !== 0;
  }

  private isContent(figures: readonly number[]): boolean {
    const isMovable = (j: number): boolean => this.slopes.length === 0 || this.shareKnob(j, j);
    return figures.every((figure, j) => this.miss(figure, j, isMovable(j) ? SAFE : 0) === 0);
  }

  private snap(value: number, i: number): number {
    const knob = this.knobs[i]!;
    return snap(value, knob, knob.grain);
  }

  /** Where a figure is flat, as at a win rate of 0, the knob's ends may still move it. */
  private async slopesOf(
    measure: Measure,
    values: readonly number[],
    figures: readonly number[],
    i: number,
    reach: number,
  ): Promise<number[]> {
    const { low, high, grain } = this.knobs[i]!;
    const [here, step] = [values[i]!, Math.max(grain, (high - low) * reach)];
    const near =
      here + step <= high && (here - step < low || here < (low + high) / 2)
        ? here + step
        : here - step;
    const slopes = figures.map(() => 0);
    const isBlind = (j: number): boolean => slopes[j] === 0 && this.miss(figures[j]!, j, 0) !== 0;
    for (const [attempt, there] of [near, low, high]
      .map((value) => this.snap(value, i))
      .entries()) {
      if (
        there === here ||
        (attempt > 0 && !(this.mayGoOn() && figures.some((_, j) => isBlind(j))))
      )
        continue;
      const moved = await measure(values.with(i, there));
      moved.forEach((figure, j) => (slopes[j] ||= (figure - figures[j]!) / (there - here)));
    }
    return slopes;
  }

  /** The best values by the straight-line model, one knob at a time until none moves. */
  private solve(values: readonly number[], figures: readonly number[]): number[] {
    const [next, expected] = [[...values], [...figures]];
    for (let sweep = 0; sweep < 2000; sweep++) {
      this.knobs.forEach(({ low, high, start }, i) => {
        const slopes = this.slopes[i]!;
        const cost = RELUCTANCE / (high - low || 1) ** 2;
        const pull = slopes.reduce(
          (sum, slope, j) => sum + slope * this.miss(expected[j]!, j, AIM),
          cost * (next[i]! - start),
        );
        const stiffness = slopes.reduce((sum, slope) => sum + slope ** 2, cost);
        const move = Math.min(high, Math.max(low, next[i]! - pull / stiffness)) - next[i]!;
        next[i]! += move;
        slopes.forEach((slope, j) => (expected[j]! += slope * move));
      });
    }
    return next;
  }

  private change(values: readonly number[]): number {
    return this.knobs.reduce(
      (sum, { low, high, start }, i) => sum + ((values[i]! - start) / (high - low || 1)) ** 2,
      0,
    );
  }

  /** Searches the line through the model's answer, by halves once it has gone too far. Null when nothing there is better. */
  private async improve(
    measure: Measure,
    values: readonly number[],
    figures: readonly number[],
  ): Promise<readonly number[] | null> {
    const way = this.solve(values, figures).map((goal, i) => goal - values[i]!);
    const foreseen = figures.map((_, j) =>
      way.reduce((sum, move, i) => sum + move * this.slopes[i]![j]!, 0),
    );
    let [best, least]: [readonly number[] | null, number] = [
      null,
      this.loss(figures) + RELUCTANCE * this.change(values),
    ];
    let [short, far, share] = [0, Infinity, 1];
    for (let attempt = 0; attempt < MOST_ATTEMPTS && this.mayGoOn(); attempt++) {
      const next = values.map((value, i) => this.snap(value + way[i]! * share, i));
      const there = await measure(next);
      const cost = this.loss(there) + RELUCTANCE * this.change(next);
      if (cost < least) [best, least] = [next, cost];
      const overshoots = there.some(
        (figure, j) =>
          this.miss(figures[j]!, j, SAFE) !== 0 && Math.sign(foreseen[j]!) * (figure - 0.5) > 0,
      );
      if (!overshoots && (this.isContent(there) || this.loss(there) < this.loss(figures) / 10))
        break;
      if (there.reduce((sum, figure, j) => sum + this.miss(figure, j, AIM) * foreseen[j]!, 0) < 0)
        short = share;
      else far = share;
      share = far === Infinity ? share * 2 : (short + far) / 2;
    }
    return best;
  }

  /** Takes each number back toward where it started: all the way, or else as far as a few halvings find safe. */
  async relax(measure: Measure, found: readonly number[]): Promise<readonly number[]> {
    let values = found;
    for (const [i, { start }] of this.knobs.entries()) {
      let [unsafe, next] = [start, start];
      for (
        let attempt = 0;
        attempt < MOST_RETREATS && next !== values[i] && this.mayGoOn();
        attempt++
      ) {
        if (this.isContent(await measure(values.with(i, next)))) values = values.with(i, next);
        else unsafe = next;
        next = this.snap((unsafe + values[i]!) / 2, i);
      }
    }
    return values;
  }

  /** `reach` is the share of a range over which the first slopes are measured. */
  async run(measure: Measure, from: readonly number[], reach: number): Promise<readonly number[]> {
    let values = from;
    for (let step = 0, stuck = 0; step < MOST_STEPS && stuck < 2 && this.mayGoOn(); step++) {
      const figures = await measure(values);
      if (this.isContent(figures)) return values;
      const slopes: number[][] = [];
      for (const i of this.knobs.keys())
        slopes.push(await this.slopesOf(measure, values, figures, i, reach * 0.8 ** step));
      this.slopes = slopes;
      const next = await this.improve(measure, values, figures);
      if (next) values = next;
      else stuck++;
    }
    return values;
  }
}
