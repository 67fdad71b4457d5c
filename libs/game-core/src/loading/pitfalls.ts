import { isScalar, type Scalar, type YAMLError, type YAMLSeq } from 'yaml';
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

export function noValue(key: string): string {
  const none =
    key === 'maxMana' ? 'Write a number, or null for no pool' : 'Give it one, or remove the key';
  return `${quote(key)} has no value. ${none}`;
}

/** In `[1,000, 2,000]` or `[1,5, 2,5]`, the place of the first comma that is inside a number. */
export function commaInNumber(list: YAMLSeq, text: string): number | undefined {
  const numbers = list.items.filter(
    (item): item is Scalar => isScalar(item) && typeof item.value === 'number',
  );
  const gaps = numbers.slice(1).map((next, i) => ({
    at: numbers[i]!.range![1],
    tight: text.slice(numbers[i]!.range![1], next.range![0]) === ',',
    padded: /^0\d/.test(next.source ?? ''),
  }));
  const mixed = gaps.some(({ tight }) => !tight);
  return gaps.find(({ tight, padded }) => tight && (padded || mixed))?.at;
}

export const COMMA_IN_NUMBER =
  'a comma separates list items. Write 1000 or 1.5, with a space after each comma between items';

/** The parser's complaint, with the mend where the line shows what was meant. */
export function explainSyntax({ code, message }: YAMLError, line: string): string {
  const value = line.replace(/\s#.*/, '');
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line))
    return 'YAML does not allow tabs for indenting. Use spaces';
  if (/\?.*:/.test(value)) return 'formulas have no `a ? b : c`. Write `if(a, b, c)`';
  if (value.includes('||')) return 'formulas have no `||`. Write `or`';
  if (value.includes('&&')) return 'formulas have no `&&`. Write `and`';
  if (/:\s+!/.test(value)) return NO_TAGS;
  if (code === 'MULTIPLE_DOCS') return 'a rules file holds one document. Remove this `---`';
  if (code === 'BLOCK_AS_IMPLICIT_KEY')
    return 'a second `: ` starts a mapping here. Check the indent, or put quotes round the text';
  if (code === 'RESOURCE_EXHAUSTION') return 'the file nests too deep';
  return `this is not valid YAML: ${message.charAt(0).toLowerCase()}${message.slice(1)}`;
}
