import { LIMITS } from '@turnwright/game-core/internal/format';
import { quote } from '@turnwright/game-core/internal/text';

/** An index is a whole number that may be negative. */
export type NumberKind = 'whole' | 'decimal' | 'index';

const NUMBER = /^[+\u2212-]?(?=[.,]?\d)\d*(?:[.,](\d*))?$/;
const ONE_GROUP = /^[+\u2212-]?[1-9]\d{0,2}([.,])\d{3}$/;
const GROUPED = /^[+\u2212-]?\d{1,3}(?:[.,'’_\s]\d{3})+(?:[.,]\d+)?$/;

/** The usual case, a few bare digits, without a regular expression. Otherwise -1. */
function plainNumber(text: string): number {
  if (text.length === 0 || text.length > 9) return -1;
  let value = 0;
  for (let i = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 48;
    if (digit < 0 || digit > 9) return -1;
    value = value * 10 + digit;
  }
  return value;
}

/** The number, or what is wrong with it, worded to follow the field's name. */
export function readNumber(text: string, kind: NumberKind): number | string {
  const plain = plainNumber(text);
  if (plain >= 0) return plain;
  const match = NUMBER.exec(text);
  const wanted = kind === 'decimal' ? 'a number' : 'a whole number';
  if (!match) {
    const mend = GROUPED.test(text) ? '. Leave out the thousands separators' : '';
    return `must be ${wanted}, not ${quote(text)}${mend}`;
  }
  const value = Number(text.replace(',', '.').replace('\u2212', '-')) + 0;
  const mark = ONE_GROUP.exec(text)?.[1];
  if (mark === ',' || (mark && kind !== 'decimal')) {
    const small = kind === 'decimal' || Number.isInteger(value) ? ` or ${value}` : '';
    return `is ambiguous: ${quote(text)}. Write ${text.replace(mark, '')}${small}`;
  }
  if (value < 0 && kind !== 'index') return `must not be negative, and is ${quote(text)}`;
  if (value > LIMITS.number) return `must be at most ${LIMITS.number}, not ${quote(text)}`;
  if (value < Number.MIN_SAFE_INTEGER) return `is too far below 0: ${quote(text)}`;
  const isFractional = /[1-9]/.test(match[1] ?? '');
  return isFractional && kind !== 'decimal' ? `must be ${wanted}, not ${quote(text)}` : value;
}
