/** The 128 bits of an sfc32 generator. */
export type Random = [number, number, number, number];

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

// Node and browsers both have it, and the libraries are compiled with the types of neither.
declare const crypto: { getRandomValues(bytes: Uint8Array): Uint8Array };

/** 128 bits that nobody can guess, for a game that was given no seed. */
export function freshSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A generator whose every bit depends on all of `seed`. */
export function seedRandom(seed: string | number): Random {
  return branchRandom([0x243f6a88, 0x05a308d3, 0x13198a2e, 0x03707344], String(seed));
}

/**
 * An independent generator. `branchRandom(seedRandom(a), b)` equals `seedRandom(a + b)`, so a
 * simulation can seed each battle cheaply and still name that seed as text.
 */
export function branchRandom(from: Readonly<Random>, suffix: string): Random {
  let [a, b, c, d] = [from[0], from[1], from[2], from[3]];
  for (let i = 0; i < suffix.length; i++) {
    a ^= suffix.charCodeAt(i);
    // ChaCha's quarter round is a bijection, so no bit of a long seed is lost.
    for (let round = 0; round < 2; round++) {
      d = rotate(d ^ (a = (a + b) | 0), 16);
      b = rotate(b ^ (c = (c + d) | 0), 12);
      d = rotate(d ^ (a = (a + b) | 0), 8);
      b = rotate(b ^ (c = (c + d) | 0), 7);
    }
  }
  return [a, b, c, d];
}

/** A short word that changes when the data does. Stored games hold these. */
export function digestOf(data: unknown): string {
  return seedRandom(JSON.stringify(data))
    .slice(0, 2)
    .map((word) => (word >>> 0).toString(36))
    .join('');
}

/** Advances the generator, and returns a number from 0 up to but not including 1. */
export function nextFraction(random: Random): number {
  const b = random[1];
  const c = random[2];
  const result = (random[0] + b + random[3]) | 0;
  random[0] = b ^ (b >>> 9);
  random[1] = (c + (c << 3)) | 0;
  random[2] = (rotate(c, 21) + result) | 0;
  random[3] = (random[3] + 1) | 0;
  return (result >>> 0) / 2 ** 32;
}

/** Where all chance comes from. Odds and bots swap in dice of their own. */
export interface Dice {
  /** The sum of `count` dice that each show 1 to `sides`. */
  roll(count: number, sides: number): number;
  /** True with a probability that lies strictly between 0 and 1. */
  chance(probability: number): boolean;
  /** The sum of the `kept` highest or lowest dice, for those who know better than to roll each. */
  rollAndKeep?(count: number, sides: number, kept: number, highest: boolean): number;
}

export function sumOfKept(faces: number[], kept: number, highest: boolean): number {
  faces.sort((a, b) => (highest ? b - a : a - b));
  return faces.slice(0, kept).reduce((sum, face) => sum + face, 0);
}

export class SeededDice implements Dice {
  constructor(public random: Random) {}

  roll(count: number, sides: number): number {
    if (count === 1) return 1 + Math.floor(nextFraction(this.random) * sides);
    let sum = count;
    for (let die = 0; die < count; die++) sum += Math.floor(nextFraction(this.random) * sides);
    return sum;
  }

  chance(probability: number): boolean {
    return nextFraction(this.random) < probability;
  }
}

export const LOWEST_DICE: Dice = { roll: (count) => count, chance: () => false };
export const HIGHEST_DICE: Dice = { roll: (count, sides) => count * sides, chance: () => true };
