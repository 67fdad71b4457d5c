// Numbers as spreadsheets write them, in any locale.
import { quote } from '../../text/words.js';
import type { Grid } from './grid.js';

export interface NumberStyle {
  /** The decimal mark that the sheet's numbers show, if they show one and only one. */
  readonly mark: '.' | ',' | undefined;
  /** The mark that a spreadsheet which saves this way most likely takes. */
  readonly usualMark: '.' | ',';
  /** Whether some cell, such as 1.125, is clear only because others show the mark. */
  readonly needsMark: boolean;
}

const NUMBER = /^([+\u2212-]?)([\d.,'’\p{Zs}]*\d)(e[+-]?\d+)?\p{Zs}?(%?)$/iu;
const PLAIN = /^(\d*)(?:([.,])(\d+))?$/;
const GROUPED = /^([1-9]\d{0,2}([.,'’\p{Zs}])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/u;
/** 1,234 or 1.234: a little over one, or over a thousand. */
const EITHER = /^[1-9]\d{0,2}([.,])\d{3}$/;
const DATE = /^(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3(\d\d|\d{4}))$/;
/** `#DIV/0!` and its kin in any language, and what people type for nothing. */
const NO_VALUE = /^(#\S+|n\/a|\?)$/i;

/** East Asian keyboards type `２．５` for `2.5`. */
const narrowed = (text: string): string =>
  text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));

export function numberStyleOf({ rows, separator }: Grid, columns: readonly number[]): NumberStyle {
  const marks = new Set<string>();
  let needsMark = false;
  for (const { values } of rows) {
    for (const column of columns) {
      const digits = NUMBER.exec(narrowed(values[column]?.trim() ?? ''))?.[2] ?? '';
      const [, , , fraction] = PLAIN.exec(digits) ?? GROUPED.exec(digits) ?? [];
      if (EITHER.test(digits)) needsMark = true;
      else if (fraction) marks.add(digits.at(-fraction.length - 1)!);
    }
  }
  const mark = marks.size === 1 ? ([...marks][0] as '.' | ',') : undefined;
  return { mark, usualMark: mark ?? (separator === ';' ? ',' : '.'), needsMark };
}

/** A number, or why it is in doubt, or undefined for what is no number at all. */
export function readNumber(typed: string, style: NumberStyle): number | string | undefined {
  const text = narrowed(typed);
  if (NO_VALUE.test(text))
    return `${quote(text)} is no number. Give one, or leave the cell empty for the default`;
  if (DATE.test(text))
    return `${quote(text)} looks like a date. Format the column as text, and type it again`;
  if (/^\([\d.,]+\)$/.test(text))
    return `${quote(text)} may be an accountant's negative. Write it with a minus, or no brackets`;
  const [, sign, digits, exponent = '', percent] = NUMBER.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const either = exponent ? undefined : EITHER.exec(digits)?.[1];
  if (either && either !== style.mark)
    return `${quote(text)} is ambiguous. Write ${text.replace(either, '')} or ${text.replace(digits, `${digits}0`)}`;
  const [, whole, , fraction = '0'] = PLAIN.exec(digits) ?? GROUPED.exec(digits) ?? [];
  if (whole === undefined) return undefined;
  // Moving the exponent keeps 7% exactly 0.07, which dividing would not.
  const power = Number(exponent.slice(1)) - (percent ? 2 : 0);
  return Number(
    `${sign && sign !== '+' ? '-' : ''}${whole.replace(/\D/g, '')}.${fraction}e${power}`,
  );
}

/** In the sheet's own style, and in a way that `readNumber` does not doubt. */
export function writeNumber(
  value: number,
  { usualMark, needsMark }: NumberStyle,
  old: string,
): string {
  const text = String(value).replace('.', usualMark);
  // The cell may be the only one that shows the mark.
  if (needsMark && old.includes(usualMark) && /^-?\d+$/.test(text)) return `${text}${usualMark}0`;
  return EITHER.test(text.replace('-', '')) ? `${text}0` : text;
}
