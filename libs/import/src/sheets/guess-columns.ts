import {
  entryKeyFrom,
  numberStyleOf,
  readNumber,
  saysNothing,
  simplify,
  type Grid,
} from '@turnwright/game-core/internal/sheets';
import { quote, vitalMeantBy } from '@turnwright/game-core/internal/text';
import { Names } from '../names.js';

/** What one column of a bestiary is taken for. */
export interface Guess {
  readonly header: string;
  /** As under `columns`. Null passes it over, and undefined is a header that needs no entry there. */
  readonly meaning: string | null | undefined;
  readonly stat?: string;
  readonly hasDice?: boolean;
  /** Why it is passed over. */
  readonly why?: string;
}

const DICE = /^\d*d\d+(\s*[+*-]\s*\d+)?$/i;
const FRACTION = /^\d+\/[1-9]\d*$/;
const NAMES =
  /^((monster|enemy|creature|beast|character|unit|mob)s?(name)?|nom|nome|nombre|naam|имя|名前)$/;
const EXPERIENCE = /^(e?xp|experience)$/;

/** A class has keys of these names, so a stat must have another. */
const CLASS_KEYS =
  'name description icon tags add multiply takes deals catches immune actions requires triggers covers parries reflects stats style tactics talents rewards retargets key id'.split(
    ' ',
  );

const cellsOf = ({ rows }: Grid, column: number): string[] =>
  rows.map(({ values }) => values[column]?.trim() ?? '').filter((text) => !saysNothing(text));

/** With no header that says so, the first column of words names the rows. */
function nameColumnOf(grid: Grid, titles: readonly string[]): number {
  if (titles.includes('name')) return titles.indexOf('name');
  const titled = titles.findIndex((title) => NAMES.test(title));
  if (titled >= 0) return titled;
  const isWords = (cells: readonly string[]): boolean =>
    cells.filter((text) => /\p{L}/u.test(text) && !DICE.test(text)).length > grid.rows.length / 2;
  return titles.findIndex(
    (title, i) => title !== '' && !['id', 'key'].includes(title) && isWords(cellsOf(grid, i)),
  );
}

export function guessColumns(grid: Grid): Guess[] {
  const headers = grid.header!.values.map((value) => value.trim());
  const titles = headers.map(simplify);
  const nameColumn = nameColumnOf(grid, titles);
  const style = numberStyleOf(grid, [...headers.keys()]);
  const isAmount = (text: string): boolean =>
    typeof readNumber(text, style) === 'number' || DICE.test(text) || FRACTION.test(text);
  const names = new Names(CLASS_KEYS);
  const found = new Set<string>();
  const isFirst = (meaning: string): boolean => !found.has(meaning) && Boolean(found.add(meaning));
  return headers.flatMap((header, i): Guess[] => {
    const title = titles[i]!;
    if (header === '' || header.startsWith('#') || titles.indexOf(title) < i) return [];
    if (i === nameColumn) return [{ header, meaning: title === 'name' ? undefined : 'name' }];
    if (['key', 'id', 'description'].includes(title)) return [{ header, meaning: undefined }];
    const cells = cellsOf(grid, i).filter((text) => simplify(text) !== title);
    const odd = cells.filter((text) => !isAmount(text));
    if (cells.length === 0) return [{ header, meaning: null, why: 'it is empty' }];
    const vital = vitalMeantBy(header);
    // Health that is passed over would leave every figure wrong, as would an error. Loading names such a cell.
    if (!vital && odd.some((text) => !text.startsWith('#'))) {
      const doubt = readNumber(odd[0]!, style);
      const row = grid.rows.find(({ values }) => values[i]?.trim() === odd[0])!.number;
      const why =
        odd.length > cells.length / 2
          ? 'it holds words'
          : typeof doubt === 'string'
            ? `in row ${row}, ${doubt}`
            : `${quote(odd[0]!)} in row ${row} is neither a number nor dice`;
      return [{ header, meaning: null, why }];
    }
    if (vital)
      return [
        isFirst(vital)
          ? { header, meaning: undefined, stat: vital }
          : { header, meaning: null, why: `another column gives ${vital}` },
      ];
    if (EXPERIENCE.test(title) && isFirst('experience'))
      return [{ header, meaning: 'rewards.experience' }];
    const stat = names.take(names.has(entryKeyFrom(header)) ? `base ${header}` : header, 'stat');
    const meaning = simplify(stat) === title ? undefined : stat;
    return [{ header, meaning, stat, hasDice: cells.some((text) => DICE.test(text)) }];
  });
}
