// One sheet, read as a rules file that has one section, with an entry for each row.
import { CheckAborted, isWithin, REPORTED, type Path } from '../../format/problems.js';
import { key as keySchema } from '../../format/values.js';
import { LIMITS } from '../../limits.js';
import { quote, vitalMeantBy } from '../../text/words.js';
import type { PlacedValue } from '../document.js';
import type { RulesFile } from '../locate.js';
import type { FileProblem } from '../source.js';
import { cellReader, saysNothing, type Reading } from './cells.js';
import {
  columnFor,
  entryKeyFrom,
  isNoteHeader,
  keyFrom,
  withKeys,
  type Column,
  type Vocabulary,
} from './columns.js';
import { meantBy, simplify, type Cell, type Grid, type Meanings, type Row } from './grid.js';
import { numberStyleOf, type NumberStyle } from './numbers.js';
import { type Schema } from '../../format/walk.js';

const DICE = /(?<![\p{L}_])(d(\d|%)|(dice|between|vary)\()/iu;

type Part = readonly [Path, PlacedValue];

/** A value from a cell. All that is inside it stands at the cell too. */
function placed(value: unknown, { start, end }: Omit<Cell, 'text'>): PlacedValue {
  const spot = { value, start, end, size: 1 };
  if (typeof value !== 'object' || value === null) return spot;
  const parts = Object.entries(value).map(([key, part]) => [key, placed(part, spot)] as const);
  return { ...spot, parts: new Map(parts) };
}

function mappingOf(parts: ReadonlyMap<string, PlacedValue>, start: number): PlacedValue {
  const value = Object.fromEntries([...parts].map(([key, part]) => [key, part.value]));
  return { value, start, end: start, size: 1, parts };
}

/** Nests the cells of a row by their paths. A list closes up over its empty cells. */
function nest(parts: readonly Part[], start: number): PlacedValue {
  const whole = parts.find(([path]) => path.length === 0);
  if (whole) return whole[1];
  const groups = new Map<string | number, Part[]>();
  for (const [[step, ...rest], part] of parts) {
    if (!groups.has(step!)) groups.set(step!, []);
    groups.get(step!)!.push([rest, part]);
  }
  const inner = (group: Part[]): PlacedValue => nest(group, group[0]![1].start);
  if (typeof parts[0]?.[0][0] !== 'number')
    return mappingOf(
      new Map([...groups].map(([key, group]) => [String(key), inner(group)])),
      start,
    );
  const items = [...groups]
    .sort(([a], [b]) => Number(a) - Number(b))
    .map(([, group]) => inner(group));
  const list = mappingOf(new Map(items.map((item, i) => [String(i), item])), start);
  return { ...list, value: items.map(({ value }) => value) };
}

export class Sheet implements RulesFile {
  /** Empty until `read`. */
  root: PlacedValue = mappingOf(new Map(), 0);
  readonly rows = new Map<string, Row>();
  /** By position. Notes and `key` have none. */
  readonly columns = new Map<number, Column>();
  style!: NumberStyle;
  private readonly headers: readonly Cell[];
  private readonly keyColumn: number;
  private readonly nameColumn: number;
  /** It gives the keys, unless it only numbers the rows. */
  private readonly idColumn: number;

  /** Finds the rows' keys. Their cells must wait until every sheet's keys are known. */
  constructor(
    readonly source: Grid,
    readonly section: string,
    private readonly problems: FileProblem[],
    meanings: Meanings,
    /** A workbook is never written to. */
    readonly isWritable: boolean,
  ) {
    const written = source.cellsOf(source.header!);
    this.headers = written.map((cell) => ({ ...cell, text: meantBy(cell.text, meanings) }));
    const titles = this.headers.map(({ text }) => simplify(text));
    this.nameColumn = titles.indexOf('name');
    this.idColumn = titles.indexOf('id');
    const numbers = source.rows.every(
      ({ values }) =>
        !/\p{L}/u.test(values[this.idColumn] ?? '') || simplify(values[this.idColumn]!) === 'id',
    );
    const isIdKey = !titles.includes('key') && (!numbers || this.nameColumn < 0);
    this.keyColumn = isIdKey ? this.idColumn : titles.indexOf('key');
    for (const row of source.rows) {
      const first = row.values.find(
        (value, i) =>
          value.trim() !== '' &&
          !this.isNoteColumn(i) &&
          !isNoteHeader(this.headers[i]?.text ?? ''),
      );
      const isNote = first === undefined || /^#(\s|$)/.test(first.trim());
      const repeatsHeader = row.values.every(
        (value, i) => simplify(value) === simplify(written[i]?.text ?? ''),
      );
      if (row.hasBadQuotes) {
        const cell = source.cellsOf(row).find(({ text }) => /["\n]/.test(text));
        this.refuse(cell ?? row, 'a quote is not closed. Inside quotes, write " as ""');
      } else if (!isNote && !repeatsHeader) this.addRow(row);
    }
  }

  /** Where a row is named. */
  keyCell(row: Row): Cell {
    const cells = this.source.cellsOf(row);
    const key = cells[this.keyColumn];
    return key?.text ? key : (cells[this.nameColumn] ?? key ?? cells[0]!);
  }

  read(entry: Schema, known: Vocabulary): void {
    this.readHeaders(entry, known);
    this.style = numberStyleOf(this.source, [...this.columns.keys()]);
    const readers = new Map(
      [...this.columns].map(([i, { schema }]) => [
        i,
        cellReader(schema, this.style, this.source.separator),
      ]),
    );
    this.requireRolls(known);
    const entries = [...this.rows].map(([key, row]) => {
      const parts = this.readRow(row, readers, known);
      const { start } = this.keyCell(row);
      return [key, { ...nest(parts, start), keyStart: start }] as const;
    });
    const { start } = this.source.header!;
    this.root = mappingOf(new Map([[this.section, mappingOf(new Map(entries), start)]]), start);
  }

  refuse({ start }: { readonly start: number }, message: string): void {
    if (this.problems.push(this.source.problemAt(start, message)) >= LIMITS.problems)
      throw new CheckAborted();
  }

  /** Whether the row spells out its key as the rules do, which no heading or row of totals does. */
  spellsKey(row: Row): boolean {
    const key = row.values[this.keyColumn]?.trim();
    return Boolean(key) && key === keyFrom(key!);
  }

  private addRow(row: Row): void {
    const given = row.values[this.keyColumn]?.trim() ?? '';
    const isAsWritten = this.keyColumn !== this.idColumn || keySchema.safeParse(given).success;
    const key =
      (isAsWritten && given) || entryKeyFrom(given || (row.values[this.nameColumn] ?? ''));
    const earlier = this.rows.get(key);
    const cell = this.keyCell(row);
    if (cell.text.startsWith('#')) {
      const mend = 'Put a space after the # to make the row a note, or give it a key without one';
      this.refuse(cell, `${quote(cell.text)} is no name of an entry. ${mend}`);
    } else if (key === '')
      this.refuse(cell, 'this row has no key or name. Give it one, or remove it');
    else if (earlier)
      this.refuse(cell, `${quote(key)} is also in row ${earlier.number}. Remove or rename one`);
    else this.rows.set(key, row);
  }

  private isNoteColumn(i: number): boolean {
    return this.headers[i]?.text.startsWith('#') ?? false;
  }

  private readHeaders(entry: Schema, known: Vocabulary): void {
    /** Each path's header. */
    const seen = new Map<string, string>();
    for (const [i, header] of this.headers.entries()) {
      if (header.text === '' || this.isNoteColumn(i) || i === this.keyColumn) continue;
      const column = columnFor(header.text, entry, known);
      if (typeof column === 'string') {
        // Where entries have no name, as constants do not, it only gives the key.
        if (i !== this.nameColumn && i !== this.idColumn && !isNoteHeader(header.text))
          this.refuse(header, column);
        continue;
      }
      const path = column.path.join('.');
      const earlier = seen.get(path);
      if (earlier !== undefined) {
        const twice =
          simplify(earlier) === simplify(header.text)
            ? 'is given twice'
            : `means the same as ${quote(earlier)}`;
        this.refuse(header, `${quote(header.text)} ${twice}. Remove one, or start it with #`);
      } else if (seen.set(path, header.text).size > LIMITS.sheetColumns) {
        return this.refuse(header, `a sheet may have ${LIMITS.sheetColumns} columns`);
      } else this.columns.set(i, column);
    }
    for (const [i, { path }] of this.columns) {
      const holder = [...this.columns].find(([j, other]) => j !== i && isWithin(path, other.path));
      if (!holder) continue;
      const [whole, part] = [holder[0], i].map((j) => quote(this.headers[j]!.text));
      this.refuse(this.headers[i]!, `${part} is a part of the column ${whole}. Keep one of them`);
    }
  }

  /** A bestiary's `1d12` most often means each blow, while a stat's dice are rolled once. */
  private requireRolls(known: Vocabulary): void {
    for (const [i, { path }] of this.columns) {
      const stat = String(path[1]);
      const isSettled = vitalMeantBy(stat) || known.get('rolls')!.has(simplify(stat));
      if (path[0] !== 'stats' || path.length < 2 || isSettled) continue;
      const row = [...this.rows.values()].find(({ values }) => DICE.test(values[i] ?? ''));
      if (row)
        this.refuse(
          this.source.cellsOf(row)[i]!,
          `these dice could be rolled once for each character, or each time that they are read. At the top of the rules, add \`rolls: { ${stat}: eachTime }\` or \`rolls: { ${stat}: once }\``,
        );
    }
  }

  private readRow(
    row: Row,
    readers: ReadonlyMap<number, (text: string) => Reading>,
    known: Vocabulary,
  ): Part[] {
    const parts: Part[] = [];
    for (const [i, cell] of this.source.cellsOf(row).entries()) {
      if (saysNothing(cell.text)) continue;
      const reading = readers.get(i)?.(cell.text);
      if (reading) {
        if ('problem' in reading) this.refuse(cell, reading.problem);
        const column = this.columns.get(i)!;
        const value = 'value' in reading ? withKeys(reading.value, column, known) : REPORTED;
        parts.push([column.path, placed(value, cell)]);
      } else if (!this.headers[i]?.text) {
        const { separator } = this.source;
        const mend =
          separator === '\t' ? '' : `, or put quotes round a cell that holds ${quote(separator)}`;
        this.refuse(cell, `${quote(cell.text)} has no header. Add one${mend}`);
      }
    }
    return parts;
  }
}
