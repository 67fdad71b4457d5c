import { commandLine } from './cli.js';
import { publicTypes } from './types.js';

/** Each file under tools/baselines, and what lists its lines from the product as it is now. */
export const BASELINES = {
  'types.txt': publicTypes,
  'cli.txt': commandLine,
};

/** @param {string} line */
const labelOf = (line) => line.split(/: | = /)[0];

/** @param {string} line */
const nullsIn = (line) => line.split(/\bnull\b/).length;

/**
 * Whether a promised line still holds: as it is, or with more inside, as a union with a new member has.
 * A new `null` is a break, and an argument may become optional.
 * @param {string} promised
 * @param {string[]} now
 */
export function stillHolds(promised, now) {
  const words = promised.match(/\w+/g) ?? [];
  const optional = promised.replace(/<(\w+)>$/, '[$1]');
  return now.some((line) => {
    if (line === promised || line === optional) return true;
    if (labelOf(line) !== labelOf(promised) || nullsIn(line) > nullsIn(promised)) return false;
    let found = 0;
    for (const word of line.match(/\w+/g) ?? []) if (word === words[found]) found++;
    return found === words.length;
  });
}
