// The key `tables`: which sheets a file names, and where they stand among the files.
import * as z from 'zod/mini';
import { CheckAborted, isMapping, REPORTED } from '../../format/problems.js';
import { rulesSchema, table, type TableDefinition } from '../../format/schema.js';
import { LIMITS } from '../../limits.js';
import { cannotRead, quote, unknownWord } from '../../text/words.js';
import type { PlacedValue } from '../document.js';
import type { LoadOptions } from '../load.js';
import type { RulesFile } from '../locate.js';
import type { FileProblem } from '../source.js';
import { formsOf, type Schema } from '../../format/walk.js';
import type { Vocabulary } from './columns.js';
import { Grid, headerTests, simplify, type Meanings } from './grid.js';
import { Sheet } from './sheet.js';
import { refuseStrayRows, wordsUsedIn } from './stray-rows.js';

/** Every section of named entries, with the schema of one entry. */
const SECTIONS = new Map<string, Schema>(
  Object.entries(rulesSchema.shape).flatMap(([key, schema]) => {
    const [form] = formsOf(schema);
    return form instanceof z.ZodMiniRecord && key !== 'tables' && key !== 'translations'
      ? [[key, form.def.valueType] as const]
      : [];
  }),
);

/** What every ruleset has without saying so. */
const IMPLIED = { stats: { maxHealth: 0, maxMana: 0 }, damageTypes: { physical: {} } };

const keysIn = (layers: readonly unknown[], section: string): string[] =>
  layers.flatMap((layer) =>
    Object.keys((layer as Record<string, object | undefined>)[section] ?? {}),
  );

function vocabularyOf(layers: readonly unknown[], sheets: readonly Sheet[]): Vocabulary {
  // A header's words are most often stats and damage types, so those come first.
  const sections = new Set([...Object.keys(IMPLIED), ...SECTIONS.keys()]);
  return new Map(
    [...sections].map((section) => {
      const written = keysIn([IMPLIED, ...layers], section);
      const inRows = sheets.flatMap((one) => (one.section === section ? [...one.rows.keys()] : []));
      const spellings = new Map<string, string[]>();
      for (const key of new Set([...written, ...inRows]))
        spellings.set(simplify(key), [...(spellings.get(simplify(key)) ?? []), key]);
      return [section, spellings];
    }),
  );
}

export const isWorkbook = (path: string): boolean => /\.xls[xm]$/i.test(path);

class SheetFinder {
  private bytes = 0;
  private count = 0;

  constructor(
    private readonly options: LoadOptions,
    private readonly problems: FileProblem[],
  ) {}

  sheetsOf(file: RulesFile): Sheet[] {
    const tables = file.root.parts?.get('tables');
    if (!tables) return [];
    const refuse = (at: number, message: string): [] => {
      if (this.problems.push(file.source.problemAt(at, message, 'tables')) >= LIMITS.problems)
        throw new CheckAborted();
      return [];
    };
    if (tables.value === REPORTED) throw new CheckAborted();
    if (!isMapping(tables.value))
      return refuse(
        tables.start,
        'expected sections and their sheets, as in classes: ./monsters.csv',
      );
    return [...tables.parts!].flatMap(([section, paths]) => {
      if (!SECTIONS.has(section))
        return refuse(
          paths.keyStart ?? paths.start,
          unknownWord('section', section, SECTIONS.keys()),
        );
      const places = Array.isArray(paths.value) ? [...paths.parts!.values()] : [paths];
      const sheets = places.flatMap((place) => {
        const sheet = this.open(place, section, file);
        return sheet instanceof Sheet ? [sheet] : refuse(...sheet);
      });
      refuseSharedKeys(sheets);
      return sheets;
    });
  }

  /** The sheet, or else where and why it cannot be had. */
  private open(place: PlacedValue, section: string, from: RulesFile): Sheet | [number, string] {
    if (JSON.stringify(place.value).includes(JSON.stringify(REPORTED))) throw new CheckAborted();
    const given = typeof place.value === 'string' ? { file: place.value } : place.value;
    const { data, error } = table.safeParse(given);
    if (!data) {
      const [key] = error.issues[0]!.path;
      const form = 'a path, such as ./monsters.csv, or { file, sheet, columns }';
      const wanted =
        key === 'columns'
          ? 'headers and what they mean, as in { Vita: maxHealth, Autore: null }'
          : key
            ? 'text'
            : form;
      return [(place.parts?.get(String(key)) ?? place).start, `expected ${wanted}`];
    }
    const headers = Object.entries(data.columns ?? {});
    const meanings = new Map(headers.map(([header, meant]) => [simplify(header), meant]));
    const grid = this.fetch(data, meanings, from);
    if (typeof grid === 'string') return [place.start, grid];
    const written = grid.header!.values.map((value) => value.trim());
    const [stranger] =
      headers.find(([header]) => !written.some((one) => simplify(one) === simplify(header))) ?? [];
    if (stranger === undefined)
      return new Sheet(grid, section, this.problems, meanings, !isWorkbook(data.file));
    const { keyStart, start } = place.parts!.get('columns')!.parts!.get(stranger)!;
    return [keyStart ?? start, unknownWord('header', stranger, written)];
  }

  private fetch(
    { file: path, sheet }: TableDefinition,
    meanings: Meanings,
    from: RulesFile,
  ): Grid | string {
    if (/\.(xls|ods|numbers)$/i.test(path))
      return 'this kind of file cannot be read. Save it as .xlsx or CSV';
    if (sheet !== undefined && !isWorkbook(path))
      return 'only an .xlsx workbook has tabs. Remove `sheet`';
    if (!this.options.resolve)
      return 'sheets cannot be read here. Merge them in with `turnwright rules FILE`';
    if (++this.count > LIMITS.sheets) return `rules may have ${LIMITS.sheets} sheets`;
    let grid: Grid;
    try {
      const fetched = this.options.resolve(path, from.source.file, sheet);
      if ((this.bytes += fetched.contents.length) > LIMITS.sheetBytes)
        return `all sheets together may have ${LIMITS.sheetBytes} bytes`;
      grid = new Grid(fetched, headerTests(meanings));
    } catch (error) {
      return cannotRead(path, error);
    }
    if (grid.text.startsWith('PK\u0003'))
      return 'for a workbook, `resolve` gives a tab as CSV. Use `readWorkbook` of @turnwright/import';
    if (!grid.header)
      return `${quote(path)} has no header. One of its first ${LIMITS.sheetTitleRows} rows must have a cell \`key\`, \`name\` or \`id\`, or one that \`columns\` gives such a meaning`;
    return grid.rows.length > LIMITS.sheetRows
      ? `${quote(path)} is too long. A sheet may have ${LIMITS.sheetRows} rows`
      : grid;
  }
}

/** Sheets of one section are one list, in which nothing overrides. */
function refuseSharedKeys(sheets: readonly Sheet[]): void {
  const homes = new Map<string, Sheet>();
  for (const sheet of sheets) {
    for (const [key, row] of sheet.rows) {
      const home = homes.get(key);
      const where = home && `row ${home.rows.get(key)!.number} of ${quote(home.source.file)}`;
      if (where)
        sheet.refuse(sheet.keyCell(row), `${quote(key)} is also in ${where}. Remove or rename one`);
      else homes.set(key, sheet);
    }
  }
}

/** `layers` are the rules around the sheets. */
function readSheets(sheets: readonly Sheet[], layers: readonly unknown[]): void {
  const known = vocabularyOf(layers, sheets);
  for (const sheet of sheets) sheet.read(SECTIONS.get(sheet.section)!, known);
  const used = wordsUsedIn([...layers, ...sheets.map(({ root }) => root.value)]);
  for (const sheet of sheets) {
    const declared = new Set(keysIn(layers, sheet.section));
    refuseStrayRows(sheet, (key) => used.has(key) || declared.has(key));
  }
}

function withoutTables(file: RulesFile): RulesFile {
  const { root } = file;
  if (!root.parts?.has('tables')) return file;
  const entries = Object.entries(root.value as object).filter(([key]) => key !== 'tables');
  return { ...file, root: { ...root, value: Object.fromEntries(entries) } };
}

/**
 * The files of a chain, each followed by the sheets that it overrides. Null if a sheet has a
 * mistake, since the entries that are lost with it would cause many more.
 */
export function withSheets(
  files: readonly RulesFile[],
  base: object,
  options: LoadOptions,
  problems: FileProblem[],
): RulesFile[] | null {
  const before = problems.length;
  try {
    const finder = new SheetFinder(options, problems);
    const sheets = files.map((file) => finder.sheetsOf(file));
    if (sheets.flat().length > 0) {
      readSheets(sheets.flat(), [base, ...files.map(({ root }) => root.value)]);
    }
    if (problems.length > before) return null;
    return files.flatMap((file, i) => [withoutTables(file), ...sheets[i]!.reverse()]);
  } catch (error) {
    if (error instanceof CheckAborted) return null;
    throw error;
  }
}
