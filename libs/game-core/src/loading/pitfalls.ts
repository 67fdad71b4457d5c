import { isScalar, type Scalar, type YAMLError, type YAMLSeq } from 'yaml';
import { LIMITS } from '../limits.js';
import { quote } from '../text/words.js';

// The mistakes that YAML invites, and what to say about each.

export const NO_TAGS =
  'YAML reads a leading `!` as a tag and drops it. To negate a test, write `not`';

export function splitByComma(before: string, after: string): string {
  if (/\d$/.test(before) && /^\d+$/.test(after)) {
    return `inside { }, a comma starts a new key. Write ${before}.${after} or ${before}${after}`;
  }
  return `inside { }, a comma starts a new key, so ${quote(after)} has no value. Put quotes round the whole formula or text`;
}

const MENDS_OF_NO_VALUE = new Map([
  ['maxMana', 'Write a number, or null for no pool'],
  ['accent', "A # starts a comment, so put quotes round a colour, as in '#2a9d8f'"],
]);

export function noValue(key: string): string {
  const mend = MENDS_OF_NO_VALUE.get(key) ?? 'Give it one, or remove the key';
  return `${quote(key)} has no value. ${mend}`;
}

export function unknownAnchor(name: string): string {
  return `a leading \`*\` is an alias, and no anchor above is called ${quote(name)}. Define it with &`;
}

/** In `[1,000, 2,000]` or `[1,5, 2,5]`, the place of the first comma that is inside a number. */
function commaInNumber(items: readonly Scalar[], text: string): number | undefined {
  const numbers = items.filter(({ value }) => typeof value === 'number');
  const gaps = numbers.slice(1).map((next, i) => ({
    at: numbers[i]!.range![1],
    gap: text.slice(numbers[i]!.range![1], next.range![0]),
    padded: /^0\d/.test(next.source ?? ''),
  }));
  const mixed = gaps.some(({ gap }) => gap !== ',' && !gap.includes('\n'));
  return gaps.find(({ gap, padded }) => gap === ',' && (padded || mixed))?.at;
}

const isOpen = (text: string): boolean => text.split('(').length > text.split(')').length;

const QUOTE_THE_FORMULA =
  'inside [ ] or { }, a comma starts a new item. Put double quotes round the whole formula';

/** A comma in a `[ ]` list that was meant as part of a number or a formula. */
export function listPitfall(
  list: YAMLSeq,
  text: string,
): { at: number; message: string } | undefined {
  const items = list.items.filter((item) => isScalar(item));
  const cut = items.slice(0, -1).find(({ type, source }) => type === 'PLAIN' && isOpen(source!));
  if (cut) return { at: cut.range![1], message: QUOTE_THE_FORMULA };
  const at = commaInNumber(items, text);
  const message =
    'a comma separates list items. Write 1000 or 1.5, with a space after each comma between items';
  return at === undefined ? undefined : { at, message };
}

/** The parser's complaint, with the mend where the line shows what was meant. */
export function explainSyntax({ code, message }: YAMLError, line: string): string {
  const value = line.slice(0, LIMITS.formulaLength).replace(/\s#.*/, '');
  if (/ \? .*:/.test(value)) return 'formulas have no `a ? b : c`. Write `if(a, b, c)`';
  if (value.includes('||')) return 'formulas have no `||`. Write `or`';
  if (value.includes('&&')) return 'formulas have no `&&`. Write `and`';
  if (/:\s+!/.test(value)) return NO_TAGS;
  if (value.startsWith('```'))
    return 'this is the fence of a Markdown block. Remove it, and its twin';
  if (/^[^:]*:[^\P{Zs} ]/u.test(value))
    return 'a no-break space follows the colon. Type a plain space';
  if (code === 'MULTIPLE_DOCS') return 'a rules file holds one document. Remove this `---`';
  if (code === 'BLOCK_AS_IMPLICIT_KEY')
    return 'a second `: ` starts a mapping here. Check the indent, or put quotes round the text';
  if (code === 'RESOURCE_EXHAUSTION') return `rules may nest ${LIMITS.nesting} levels deep`;
  if (/[{[][^"]*\([^()]*,/.test(value)) return QUOTE_THE_FORMULA;

  return `this is not valid YAML: ${message.charAt(0).toLowerCase()}${message.slice(1, 200)}`;
}

/** Where the first `//` or `/*` comment begins. YAML's own quotes and comments are passed over. */
export function jsonComment(text: string): number | undefined {
  for (const match of text.matchAll(/"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|\s#.*|(?<![\w:])(\/[/*])/g))
    if (match[1]) return match.index;
  return undefined;
}
