import { LIMITS } from '@turnwright/game-core/internal/format';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/universal';
import { ImportError } from '../imported.js';
import type { Workbook } from './tabs.js';

/** What keeps any workbook quick to read, or to refuse. */
export const WORKBOOK_LIMITS = {
  bytes: 20_000_000,
  unpackedBytes: 50_000_000,
  /** Of all tabs together, from A1 to the last that is filled. */
  cells: 5_000_000,
} as const;

const DAMAGED =
  'it is damaged, has a password, or is no .xlsx workbook. Save it again as .xlsx, with no password';

/** A zip says how large each part is, and fflate unpacks no more than that. Pictures stay packed. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const { bytes: most, unpackedBytes } = WORKBOOK_LIMITS;
  if (bytes.length > most) throw new ImportError(`a workbook may have ${most} bytes`);
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/i.test(name)) return false;
      if ((total += Math.max(size, originalSize)) <= unpackedBytes) return true;
      throw new ImportError(
        `unpacked, a workbook may have ${unpackedBytes} bytes. Move other tabs out`,
      );
    },
  });
}

const columnNumber = (letters: string): number =>
  [...letters.toUpperCase()].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** Spreadsheets keep rows that only have a height or a colour, down to the millionth. */
const withoutEmptyRows = (xml: string): string =>
  xml.replace(/<row\s[^<>]*>/g, (tag) => (tag.endsWith('/>') ? '' : tag));

/** The library fills in every cell up to the last, so one far corner could cost gigabytes. */
function countCells(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [tag] of xml.matchAll(/<(?:\w{1,20}:)?(?:row|c)\s[^<>]*>/g)) {
    const [, column = '', row = 0] = /\sr\s*=\s*["']([A-Z]{0,9})(\d{1,15})/i.exec(tag) ?? [];
    rows = Math.max(rows, Number(row));
    if (!tag.endsWith('/>')) columns = Math.max(columns, columnNumber(column));
  }
  return rows * columns;
}

const FORMULA =
  /<c\s([^<>]*)>(?:<f\b[^<>]*\/>|<f\b[^<>]*>[^<]*<\/f>)(<v\s*\/>|<v>[^<]*<\/v>)?<\/c>/g;

/** Some scripts store 0 for every formula, and ask the spreadsheet to work them out when it opens. */
function hasPlaceholders(texts: readonly string[]): boolean {
  const values = texts.flatMap((xml) => Array.from(xml.matchAll(FORMULA), ([, , value]) => value));
  return (
    texts.some((xml) => xml.includes('fullCalcOnLoad="1"')) &&
    values.every((value) => value === '<v>0</v>')
  );
}

/** The library reads an error, and a formula that was never worked out, as an empty cell. As text they are refused at their place. */
function withErrorsAsText(xml: string, isNoneWorkedOut: boolean): string {
  return xml
    .replace(/<c\s[^<>]*>/g, (tag) => tag.replace(' t="e"', ' t="str"'))
    .replace(FORMULA, (cell, attributes: string, value?: string) => {
      const hasValue = value && (/>[^<]/.test(value) || attributes.includes('t="str"'));
      return hasValue && !isNoneWorkedOut
        ? cell
        : `<c ${attributes.replace(/\bt="\w+"/, '')} t="str"><v>#UNCALCULATED!</v></c>`;
    });
}

function spell(value: unknown): string {
  if (typeof value === 'object' && value !== null)
    return (value as Date).toISOString().slice(0, 10);
  if (typeof value !== 'number') return String(value ?? '');
  // A spreadsheet shows 15 digits. In text, 1.234 might be over a thousand.
  return String(Number(value.toPrecision(15))).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0');
}

/** Reads an .xlsx workbook, with each formula's stored value. Throws an `ImportError`. */
export async function readWorkbook(bytes: Uint8Array): Promise<Workbook> {
  try {
    const parts = unpack(bytes);
    let cells = 0;
    const texts = new Map(
      Object.entries(parts).map(([name, part]) => [name, withoutEmptyRows(strFromU8(part))]),
    );
    const isNoneWorkedOut = hasPlaceholders([...texts.values()]);
    for (const [name, xml] of texts) {
      if (!xml.includes('sheetData')) continue;
      if ((cells += countCells(xml)) > WORKBOOK_LIMITS.cells)
        throw new ImportError(
          `a workbook may have ${WORKBOOK_LIMITS.cells} cells, and a sheet ${LIMITS.sheetRows} rows. Delete what lies far below or beside its tables`,
        );
      parts[name] = strToU8(withErrorsAsText(xml, isNoneWorkedOut));
    }
    const tabs = await readXlsxFile(zipSync(parts, { level: 0 }).buffer);
    return new Map(
      tabs.map(({ sheet, data }) => [
        sheet,
        Papa.unparse(
          data.map((row) => row.map(spell)),
          { delimiter: '\t', newline: '\n' },
        ),
      ]),
    );
  } catch (error) {
    throw error instanceof ImportError ? error : new ImportError(DAMAGED, { cause: error });
  }
}
