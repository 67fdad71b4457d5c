import { LabError, type Axis, type Tunable } from '@turnwright/simulation';
import { readRange } from '@turnwright/simulation/internal/lab';
import { tidy } from '@turnwright/game-core/internal/text';

/** A number in the rules and the ends to try it between, as typed: `1.0` is not `1`. */
export interface TypedRange {
  readonly path: string;
  readonly low: string;
  readonly high: string;
}

/** From about half a value to half as much again. A number up to 1 is likely a chance or a share. */
export function rangeAround(value: number): [number, number] {
  if (value === 0) return [0, 10];
  if (value > 0 && value < 1) return [0, 1];
  const grain = Number.isInteger(value)
    ? 10 ** Math.max(0, Math.floor(Math.log10(Math.abs(value))) - 1)
    : 0.1;
  const reach = Math.max(Math.abs(value) / 2, Number.isInteger(value) ? 2 : 0);
  const snap = (end: number): number => tidy(Math.round(end / grain) * grain);
  return [value >= 1 ? Math.max(1, snap(value - reach)) : snap(value - reach), snap(value + reach)];
}

export function suggestedRange({ path, value }: Tunable = { path: '', value: 0 }): TypedRange {
  const write = (end: number): string =>
    Number.isInteger(end) && !Number.isInteger(value) ? end.toFixed(1) : String(end);
  const [low, high] = rangeAround(value);
  return { path, low: write(low), high: write(high) };
}

/** The range as it was picked, while these rules have its number. */
export const rangeAmong = (tunables: readonly Tunable[], picked?: TypedRange): TypedRange =>
  picked && tunables.some(({ path }) => path === picked.path)
    ? picked
    : suggestedRange(tunables[0]);

export const rangeWords = ({ path, low, high }: TypedRange): string =>
  `${path} from ${low} to ${high}`;

export function axisOf({ path, low, high }: TypedRange, step = ''): Axis {
  const axis = readRange(path, low, high, step);
  if (axis) return axis;
  throw new LabError(`write the range of \`${path}\` in plain numbers, such as 300, 0.5 or 50%.`);
}
