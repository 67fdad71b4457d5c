// What a cell means: what YAML would have there, read as its column's schema asks.
import * as z from 'zod/mini';
import { REPORTED } from '../../format/problems.js';
import { TRUTHS } from '../../format/values.js';
import { quote } from '../../text/words.js';
import { readDocument } from '../document.js';
import { Source, type FileProblem } from '../source.js';
import { formsOf, type Schema } from '../../format/walk.js';
import { simplify } from './grid.js';
import { readNumber, type NumberStyle } from './numbers.js';

export type Reading = { readonly value: unknown } | { readonly problem: string };

/** An empty cell, or a dash. */
export const saysNothing = (text: string): boolean => /^[-–—]?$/.test(text.trim());

function readYaml(text: string): Reading {
  const problems: FileProblem[] = [];
  const root = readDocument(new Source('', `cell:\n${text.replace(/^/gm, ' ')}`), problems);
  const value = root?.parts?.get('cell')?.value ?? REPORTED;
  return problems[0] ? { problem: problems[0].message } : { value };
}

const KEYS = /^[\p{L}_][\p{L}\p{N}_]*(\s*,\s*[\p{L}_][\p{L}\p{N}_]*)*$/u;
const NUMBERS = /^-?[\d.]+(, +-?[\d.]+)+$/;
/** `#REF!`, `#NAME?` and `#N/A` in any language, and LibreOffice's `Err:502`. */
const SPREADSHEET_ERROR = /^(#[¡¿]?\p{Lu}[\p{Lu}\d/._]*[!?]|#\p{Lu}\/\p{Lu}|#NV|Err:\d{3})$/u;
/** As `Kelp Tea: 30%`. It is a mapping only where the cell cannot be text. */
const STARTS_WITH_NAME = /^\p{L}[\p{L}\p{N} '’-]*:\s/u;
const STARTS_MAPPING = /^[\p{L}_][\p{L}\p{N}_]*:\s/u;

/** `bite, claw`, or one item on each line. */
function readList(text: string, style: NumberStyle): Reading {
  if (KEYS.test(text)) return { value: text.split(',').map((item) => item.trim()) };
  if (/\d,\d/.test(text))
    return { problem: `${quote(text)} is ambiguous. In a list, write 1.5 or 1, 5` };
  const doubt = text
    .split(/,\s|\n/)
    .map((item) => (/^\s*-?[\d.]+$/.test(item) ? readNumber(item.trim(), style) : undefined))
    .find((read) => typeof read === 'string');
  if (doubt !== undefined) return { problem: doubt };
  return readYaml(text.startsWith('- ') ? text : `[${text.replace(/,?\s*\n/g, ', ')}]`);
}

/** Each thing that `1,200` may mean, written so that it means nothing else. */
function readingsOf(text: string): string {
  const thousands = /^[1-9]\d{0,2}(,\d{3})+$/.test(text) ? [text.replaceAll(',', '')] : [];
  const shortest = String(Number(text.replace(',', '.')));
  const decimal = /^\d+,\d+$/.test(text) ? [shortest.replace(/^[1-9]\d{0,2}\.\d{3}$/, '$&0')] : [];
  return [...thousands, ...decimal, `[${text.replaceAll(',', ', ')}]`].join(' or ');
}

/** Makes what reads the cells of one column. None of them is empty. */
export function cellReader(
  schema: Schema,
  style: NumberStyle,
  separator: string,
): (text: string) => Reading {
  const forms = formsOf(schema);
  const takes = (kind: new (...args: never[]) => unknown): boolean =>
    forms.some((form) => form instanceof kind);
  const [list, words, number] = [
    takes(z.ZodMiniArray),
    takes(z.ZodMiniString),
    takes(z.ZodMiniNumber),
  ];
  const [truth, nothing] = [takes(z.ZodMiniBoolean), takes(z.ZodMiniNull)];
  const mapping = takes(z.ZodMiniObject) || takes(z.ZodMiniRecord);
  const choices = forms.flatMap((form) => (form instanceof z.ZodMiniEnum ? form.options : []));

  return (text) => {
    if (text === '#UNCALCULATED!')
      return {
        problem:
          'this formula has no stored value. Open the workbook in a spreadsheet, and save it',
      };
    if (SPREADSHEET_ERROR.test(text))
      return {
        problem: `${quote(text)} is a spreadsheet's error. Mend its formula, and save again`,
      };
    if ((list || mapping) && /^[[{]/.test(text)) return readYaml(text);
    if (mapping && (STARTS_MAPPING.test(text) || (!words && STARTS_WITH_NAME.test(text))))
      return readYaml(text.includes('\n') ? text : `{ ${text} }`);
    if (list && (!words || NUMBERS.test(text))) return readList(text, style);
    // A word or a list of them, as a slot is. A formula may have commas of its own.
    if (list && !number && !truth && !mapping && text.includes(','))
      return { value: text.split(',').map((item) => item.trim()) };
    const lower = text.toLowerCase();
    if (truth && TRUTHS.has(lower)) return { value: TRUTHS.get(lower) };
    if (nothing && lower === 'null') return { value: null };
    if (number && list && /^\d+(,\d+)+$/.test(text) && (separator === ',' || /,.*,/.test(text)))
      return { problem: `${quote(text)} may be a number or a list. Write ${readingsOf(text)}` };
    const read = number ? readNumber(text, style) : undefined;
    if (typeof read === 'string') return { problem: read };
    return {
      value: read ?? choices.find((one) => simplify(String(one)) === simplify(text)) ?? text,
    };
  };
}
