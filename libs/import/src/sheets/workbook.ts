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

/** The library fills in every cell up to the last, so one far corner could cost gigabytes. */
function countCells(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, row] of xml.matchAll(/<(?:\w+:)?row\s[^<>]*?\br=["'](\d+)/g))
    rows = Math.max(rows, Number(row));
  for (const [, column, row] of xml.matchAll(
    /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)[^<>]*?(?<!\/)>/gi,
  ))
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(column!))];
  return rows * columns;
}

/** The library reads an error, and a formula that was never worked out, as an empty cell. As text they are refused at their place. */
function withErrorsAsText(xml: string): string {
  return xml
    .replace(/(<c\s[^<>]*?\bt=)"e"/g, '$1"str"')
    .replace(
      /<c\s([^<>]*)>(?:<f\b[^<>]*\/>|<f\b[^<>]*>[^<]*<\/f>)(<v\s*\/>|<v><\/v>)?<\/c>/g,
      (cell, attributes: string, value?: string) =>
        value && attributes.includes('t="str"')
          ? cell
          : `<c ${attributes.replace(/\bt="\w+"/, '')} t="str"><v>#UNCALCULATED!</v></c>`,
    );
}

function spell(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  if (typeof value !== 'number') return String(value ?? '');
  // A spreadsheet shows 15 digits. In text, 1.234 might be over a thousand.
  return String(Number(value.toPrecision(15))).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0');
}

/** Reads an .xlsx workbook, with each formula's stored value. Throws an `ImportError`. */
export async function readWorkbook(bytes: Uint8Array): Promise<Workbook> {
  try {
    const parts = unpack(bytes);
    let cells = 0;
    for (const [name, part] of Object.entries(parts)) {
      const xml = strFromU8(part);
      if (!xml.includes('sheetData')) continue;
      if ((cells += countCells(xml)) > WORKBOOK_LIMITS.cells)
        throw new ImportError(
          `a workbook may have ${WORKBOOK_LIMITS.cells} cells, and a sheet ${LIMITS.sheetRows} rows. Delete what lies far below or beside its tables`,
        );
      parts[name] = strToU8(withErrorsAsText(xml));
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
