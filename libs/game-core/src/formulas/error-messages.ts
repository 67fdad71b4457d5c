import { ceil, decimal, floor } from '../model/numbers.js';
import { quote, unknownWord } from '../text/words.js';
import { diceProblem, type DiceOptions } from './dice.js';
import { FUNCTIONS } from './functions.js';
import { GROUP_FUNCTIONS } from './groups.js';
import { foreignHint } from './foreign-syntax.js';
import { rollBetween } from './misread-ranges.js';
import type { Term } from './terms.js';

// What to say about a formula that parses, and still cannot work.

/** The functions that take more than numbers. */
export const FORMS = new Map([
  ['if', ['test', 'a', 'b']],
  ['has', ['who', "'poisoned'"]],
  ['stacks', ['who', "'poisoned'"]],
  ['alive', ['who']],
  ['fielded', ['who']],
  ['carried', ["'tonic'"]],
  ['is', ["'spell'"]],
]);

export function mismatch(wanted: Term['type'], found: Term): string {
  const problem = `expected a ${wanted}, but this is a ${found.type}`;
  if (wanted === 'character') return `${problem}. Name one, such as user or target`;
  if (found.type === 'character')
    return `${problem}. Ask about it, as in ${wanted === 'test' ? 'alive(user)' : 'user.health'}`;
  if (found.type === 'test')
    return `${problem}. Write if(test, 1, 0), and join comparisons with \`and\``;
  const p = found.constant;
  const probability =
    p === undefined || p < 0 || p > 100 ? undefined : p <= 1 ? p : decimal(p / 100);
  return `${problem}. ${probability === undefined ? 'Compare it, as in x > 0' : `Did you mean chance(${probability})?`}`;
}

export function unknownFunction(typed: string): string {
  const name = typed.replace(/^Math\./, '');
  const known = [...FORMS.keys(), ...FUNCTIONS.keys(), ...GROUP_FUNCTIONS.keys()];
  const ours = known.includes(name) ? `Write ${name}(…), with no \`Math.\`` : foreignHint(name);
  return ours ? `unknown function ${quote(typed)}. ${ours}` : unknownWord('function', name, known);
}

export function drawProblem(
  name: string,
  a: number | undefined,
  b: number | undefined,
  dice: DiceOptions,
): string | null {
  if (name === 'dice') {
    const { select } = dice;
    if (select && a !== undefined && select.dice > a)
      return `there are only ${a} dice, so ${select.dice} cannot be ${select.drops ? 'dropped' : 'kept'}`;
    return diceProblem(floor(a ?? 1), floor(b ?? 2), dice);
  }
  if (name === 'vary')
    return b !== undefined && b > 1 ? `it varies by a share. Did you mean ${b}%?` : null;
  if (a === undefined) return null;
  if (name === 'chance')
    return a > 1
      ? `a chance lies between 0 and 1. Did you mean chance(${decimal(a / 100)})?`
      : null;
  if (b === undefined || ceil(a) <= floor(b)) return null;
  const mend = a > b ? 'Put the lower one first' : `Write ${rollBetween(a, b)}`;
  return `between(${a}, ${b}) holds no whole number. ${mend}`;
}
