// A CSV file as rows of cells that know their place in the text.
import Papa from 'papaparse';
import { LIMITS } from '../../limits.js';
import { decodeText } from '../../text/decode.js';
import { quote } from '../../text/words.js';
import type { RulesText } from '../load.js';
import { Source, type FileProblem } from '../source.js';

export interface Row {
  /** From 1, as a spreadsheet counts: empty rows too, and a cell of several lines once. */
  readonly number: number;
  readonly start: number;
  readonly values: readonly string[];
  readonly hasBadQuotes: boolean;
}

export interface Cell {
  /** Trimmed, and without its quotes. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const SEPARATORS = [',', ';', '\t', '|'];

/** How a header or a key is compared: `Max Health` is `maxHealth`. */
export const simplify = (word: string): string =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

/** What the rules say that headers mean, by their simplified spelling. Null passes a column over. */
export type Meanings = ReadonlyMap<string, string | null>;

/** A header as the rules mean it. One that is passed over becomes a note. */
export function meantBy(header: string, meanings: Meanings): string {
  const meant = meanings.get(simplify(header));
  return meant === undefined ? header : (meant ?? `# ${header}`);
}

/** Ways to know the header, of which the first that finds one counts. */
export const headerTests = (meanings: Meanings): ((row: Row) => boolean)[] =>
  [['key', 'name'], ['id']].map(
    (words) =>
      ({ values }) =>
        values.some((value) => words.includes(simplify(meantBy(value, meanings)))),
  );

/** The rows that hold something, out of the first `most`, or of all. */
function parseRows(text: string, delimiter: string, most = 0): Row[] {
  const rows: Row[] = [];
  let [number, start] = [0, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data: values, errors, meta }, parser) {
      number++;
      if (values.some((value) => value.trim() !== ''))
        rows.push({ number, start, values, hasBadQuotes: errors.length > 0 });
      start = meta.cursor;
      if (number === most || rows.length > LIMITS.sheetRows + LIMITS.sheetTitleRows) parser.abort();
    },
  });
  return rows;
}

/** `A` for 0, and `AA` for 26. */
const columnName = (index: number): string =>
  (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) +
  String.fromCharCode(65 + (index % 26));

export class Grid extends Source {
  readonly separator: string = ',';
  /** The first row that passes for one, under the separator that makes it widest. */
  readonly header: Row | undefined;
  /** Those below the header. */
  readonly rows: readonly Row[] = [];

  /** As `resolve` gave it, and its text with the line ends that it was saved with. */
  readonly contents: string | Uint8Array;
  readonly saved: string;

  constructor({ file, contents }: RulesText, tests: readonly ((row: Row) => boolean)[]) {
    const saved = typeof contents === 'string' ? contents : decodeText(contents);
    super(file, saved);
    [this.contents, this.saved] = [contents, saved];
    const tops = SEPARATORS.map((separator) =>
      parseRows(this.text, separator, LIMITS.sheetTitleRows),
    );
    for (const isHeader of tests) {
      for (const [i, rows] of tops.entries()) {
        const header = rows.find(isHeader);
        if (header && header.values.length > (this.header?.values.length ?? 0))
          [this.header, this.separator] = [header, SEPARATORS[i]!];
      }
      if (this.header) break;
    }
    const { header } = this;
    if (!header) return;
    this.rows = parseRows(this.text, this.separator).filter((row) => row.number > header.number);
  }

  cellsOf({ start, values }: Row): Cell[] {
    let next = start;
    return values.map((value) => {
      const start = next;
      const isQuoted = this.text[start] === '"';
      const end = start + (isQuoted ? value.replaceAll('"', '""').length + 2 : value.length);
      next = end;
      // Spaces may follow a closing quote.
      while (this.text[next] === ' ') next++;
      next++;
      return { text: value.trim(), start, end };
    });
  }

  /** The message begins with the row and the column, as a spreadsheet shows them. */
  override problemAt(offset: number, message: string, path = ''): FileProblem {
    const row = this.rows.findLast(({ start }) => start <= offset) ?? this.header;
    if (!row || offset < row.start) return super.problemAt(offset, message, path);
    const column = this.cellsOf(row).findLastIndex(({ start }) => start <= offset);
    const title = row === this.header ? '' : this.header!.values[column]?.trim();
    const place = `row ${row.number}, column ${columnName(column)}${title ? ` (${quote(title)})` : ''}`;
    return super.problemAt(offset, `${place}: ${message}`, path);
  }
}
