// What a header means. It is read against the format's schema, so every key of the format is a column.
import * as z from 'zod/mini';
import { isMapping, type Path } from '../../format/problems.js';
import { key as keySchema } from '../../format/values.js';
import { LIMITS } from '../../limits.js';
import { quote, unknownWord, vitalMeantBy } from '../../text/words.js';
import { simplify } from './grid.js';
import { formsOf, type Schema } from '../../format/walk.js';

export interface Column {
  /** Within an entry. */
  readonly path: Path;
  readonly schema: Schema;
}

/** The keys that the rules declare, by section and then by their simplified spelling. */
export type Vocabulary = ReadonlyMap<string, ReadonlyMap<string, readonly string[]>>;

/** `Giant Rat`, `GIANT RAT` and `giant-rat` all give `giantRat`. */
export function keyFrom(name: string): string {
  const words =
    name
      .normalize()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  return words
    .map((word) => (word === word.toUpperCase() ? word.toLowerCase() : word))
    .map((word, i) => word.replace(/^./u, (one) => (i ? one.toUpperCase() : one.toLowerCase())))
    .join('');
}

/** A key cannot start with a digit, so `3-Headed Dog` gives `_3HeadedDog`. */
export const entryKeyFrom = (name: string): string =>
  keyFrom(name).replace(/^(?=[\p{N}\p{M}])/u, '_');

/** The key of these sections that is spelt so, or else the only one that differs in case and spaces. */
function declared(word: string, sections: Iterable<string>, known: Vocabulary): string | undefined {
  for (const section of sections) {
    const keys = known.get(section)?.get(simplify(word)) ?? [];
    if (keys.includes(word)) return word;
    if (keys.length === 1) return keys[0];
  }
  return undefined;
}

/** The keys whose values name entries, and the sections that those are in. */
const NAMING = new Map([
  ['actions', ['actions']],
  ['tactics', ['actions']],
  ['immune', ['conditions']],
  ['apply', ['conditions']],
  ['style', ['styles']],
  ['talents', ['talents']],
  ['summon', ['classes']],
  ['drops', ['items', 'gear']],
]);

/** A cell spells keys as freely as a header does: `Heavy Blow` is the action `heavyBlow`. */
export function withKeys(value: unknown, { path }: Column, known: Vocabulary): unknown {
  const [under = '', holder] = path.filter((step) => typeof step === 'string').reverse();
  const sections = NAMING.get(under);
  // Elsewhere, as under `stats`, the word is a key of the designer's own.
  if (!sections || ![undefined, 'effects', 'rewards'].includes(holder)) return value;
  const keyOf = (word: string): string => declared(word, sections, known) ?? word;
  if (under === 'drops' && isMapping(value))
    return Object.fromEntries(Object.entries(value).map(([ware, odds]) => [keyOf(ware), odds]));
  const itemOf = (word: unknown): unknown => {
    if (typeof word !== 'string') return word;
    return under === 'tactics' ? { use: keyOf(word) } : keyOf(word);
  };
  return Array.isArray(value) ? value.map(itemOf) : itemOf(value);
}

/** A place in `effects` that is past any which a sheet numbers. The list closes up. */
const LATE = 9000;

/** What designers call a column. */
const USUAL_HEADERS = new Map(
  Object.entries({
    actions: 'skills abilities moves spells',
    image: 'portrait picture sprite',
    'rewards.experience': 'xp exp experience',
    'rewards.drops': 'drops loot',
    cost: 'mpcost manacost',
    [`effects.${LATE + 1}.damage`]: 'damage',
    [`effects.${LATE + 2}.heal`]: 'heal healing',
    [`effects.${LATE + 3}.apply`]: 'apply applies inflicts',
  }).flatMap(([meaning, headers]) =>
    headers.split(' ').map((header) => [header, meaning] as const),
  ),
);

export const isNoteHeader = (header: string): boolean =>
  /^(note|comment|remark)s?$/.test(simplify(header));

function stepInto(schema: Schema, word: string, known: Vocabulary): Column | undefined {
  for (const form of formsOf(schema)) {
    if (form instanceof z.ZodMiniArray && /^\d{1,4}$/.test(word))
      return { path: [Number(word)], schema: form.def.element };
    if (form instanceof z.ZodMiniRecord) {
      const asWritten = keySchema.safeParse(word).success ? word : keyFrom(word);
      const key = declared(word, known.keys(), known) ?? asWritten;
      return { path: [key], schema: form.def.valueType };
    }
    const shape: z.core.$ZodShape = form instanceof z.ZodMiniObject ? form.shape : {};
    const key = Object.keys(shape).find((other) => simplify(other) === simplify(word));
    if (key !== undefined) return { path: [key], schema: shape[key]! };
  }
  return undefined;
}

const keysOf = (schema: Schema): string[] =>
  formsOf(schema).flatMap((form) =>
    form instanceof z.ZodMiniObject ? Object.keys(form.shape) : [],
  );

/** Keys that came after sheets did. A stored sheet's stat of such a name keeps its column. */
const YIELD_TO_STATS = /^(image|price|max|rewards|talents|talentPoints|wornBy)$/i;

/** The column that a header names in entries of this schema, or why it names none. */
export function columnFor(header: string, entry: Schema, known: Vocabulary): Column | string {
  const written = columnAsWritten(header, entry, known);
  const usual = USUAL_HEADERS.get(simplify(header));
  if (typeof written !== 'string' || !usual) return written;
  const meant = columnAsWritten(usual, entry, known);
  return typeof meant === 'string' ? written : meant;
}

function columnAsWritten(header: string, entry: Schema, known: Vocabulary): Column | string {
  if (header.length > LIMITS.keyLength) return `a header may have ${LIMITS.keyLength} characters`;
  const words = header.split('.').map((word) => word.trim());
  // A class has a stat, and any other trait adds to it.
  const statsKey =
    keysOf(entry).includes('stats') && !keysOf(entry).includes('slot') ? 'stats' : 'add';
  const hasStats = keysOf(entry).includes(statsKey);
  const isBare = !formsOf(entry).every((form) => form instanceof z.ZodMiniObject);
  if (isBare && simplify(header) === 'value') return { path: [], schema: entry };
  const stat = declared(words[0]!, ['stats'], known) ?? vitalMeantBy(words[0]!);
  if (hasStats && stat && (YIELD_TO_STATS.test(stat) || !stepInto(entry, words[0]!, known)))
    words.splice(0, 1, statsKey, stat);

  let column: Column = { path: [], schema: entry };
  for (const word of words) {
    const step = stepInto(column.schema, word, known);
    if (step) {
      column = { path: [...column.path, ...step.path], schema: step.schema };
      continue;
    }
    const keys = keysOf(column.schema);
    if (column.path.length === 0) {
      const stats = hasStats ? [...known.get('stats')!.values()].flat() : [];
      const problem = unknownWord('column', word, [
        ...stats,
        ...keys,
        ...(isBare ? ['value'] : []),
      ]);
      const declare = hasStats ? 'declare a new stat under `stats`, ' : '';
      return `${problem} (${declare}say what it means under \`columns\` in \`tables\`, or start a header with # to keep it as a note)`;
    }
    if (keys.length > 0) return unknownWord('key', word, keys);
    const inside = quote(column.path.join('.'));
    return formsOf(column.schema).some((form) => form instanceof z.ZodMiniArray)
      ? `${inside} is a list. Give a position from 0 in place of ${quote(word)}`
      : `${inside} is a single value, with no ${quote(word)} inside`;
  }
  return column;
}
