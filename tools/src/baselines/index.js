import { commandLine } from './cli.js';
import { publicTypes } from './types.js';

/** Each file under tools/baselines, and what lists its lines from the product as it is now. */
export const BASELINES = {
  'types.txt': publicTypes,
  'cli.txt': commandLine,
};

/** @param {string} line */
const labelOf = (line) => line.split(/: | = /)[0];

/**
 * Whether a promised line still holds: as it is, or with more inside, as a union with a new member has.
 * @param {string} promised
 * @param {string[]} now
 */
export function stillHolds(promised, now) {
  const words = promised.match(/\w+/g) ?? [];
  return now.some((line) => {
    if (line === promised) return true;
    if (labelOf(line) !== labelOf(promised)) return false;
    let found = 0;
    for (const word of line.match(/\w+/g) ?? []) if (word === words[found]) found++;
    return found === words.length;
  });
}
