// Designers think in decimals, and a double cannot hold 1.15. So each result is moved to the short
// decimal that lies within its rounding error, if one does, and errors never pile up.

/** What one operation can be off by, relative to its largest operand. */
const ONE_STEP = 2 ** -50;
/** Thirds have no short decimal and still drift, so numbers that agree to 12 digits count as equal. */
const SAME = 2 ** -40;

/** `scale` is the size of the largest operand, where that may be more than the result's. */
export function decimal(value: number, scale = Math.abs(value)): number {
  if ((value | 0) === value || scale >= 1e10) return value;
  const unit = scale < 10 ? 1e12 : scale < 1e4 ? 1e9 : scale < 1e7 ? 1e6 : 1e3;
  const short = Math.floor(value * unit + 0.5) / unit;
  return Math.abs(short - value) <= scale * ONE_STEP ? short : value;
}

export function isSame(a: number, b: number): boolean {
  return a === b || Math.abs(a - b) <= Math.min(Math.abs(a) * SAME, 1e-6);
}

export function isAbove(a: number, b: number): boolean {
  return a > b && !isSame(a, b);
}

export function floor(value: number): number {
  const whole = Math.floor(value);
  return whole !== value && isSame(whole + 1, value) ? whole + 1 : whole;
}

export function ceil(value: number): number {
  return 0 - floor(-value);
}

/** Halves go away from zero. */
export function round(value: number): number {
  if (value === Math.trunc(value)) return value;
  return value < 0 ? 0 - floor(0.5 - value) : floor(value + 0.5);
}

/** How a ruleset works with fractions. */
export interface Arithmetic {
  /** For the result of a product or a quotient. */
  tidy(value: number): number;
  add(a: number, b: number): number;
  /** What is left of health or another pool, which is never below 0. */
  drain(have: number, amount: number): number;
}

export const DECIMAL: Arithmetic = {
  tidy: (value) => decimal(value),
  add: (a, b) => decimal(a + b, Math.max(Math.abs(a), Math.abs(b))),
  // Seven sevenths of someone's health are all of it.
  drain: (have, amount) =>
    have - amount > Math.min(amount, 1) * 1e-9 ? decimal(have - amount, have) : 0,
};

/** Plain doubles, whose residues the classic rules print. */
export const BINARY: Arithmetic = {
  tidy: (value) => value,
  add: (a, b) => a + b,
  drain: (have, amount) => (have > amount ? have - amount : 0),
};
