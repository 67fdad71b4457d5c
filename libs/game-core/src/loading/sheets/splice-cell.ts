import { stringify } from 'yaml';
import { replaced } from '../../format/paths.js';
import type { Path } from '../../format/problems.js';
import { trail } from '../locate.js';
import type { Splice, Value } from '../splice.js';
import type { Cell } from './grid.js';
import { writeNumber } from './numbers.js';
import type { Sheet } from './sheet.js';

/** The cell that holds `path`, or the empty one that would, and all that it is to hold. */
function cellFor(sheet: Sheet, path: Path, value: Value): [Cell, unknown] | undefined {
  const [section, key, ...inner] = path;
  const row = section === sheet.section ? sheet.rows.get(String(key)) : undefined;
  if (!row) return undefined;
  const cells = sheet.source.cellsOf(row);
  const spots = trail(sheet.root, path);
  // What gathers several cells has no width.
  const depth = spots.findIndex(({ start, end }) => end > start);
  if (depth >= 0) {
    const cell = cells.find(({ start }) => start === spots[depth]!.start)!;
    return [cell, replaced(spots[depth]!.value, path.slice(depth), value)];
  }
  // A list closes up over its empty cells, so a position in it names no column.
  if (inner.some((step) => typeof step === 'number')) return undefined;
  const [i] = [...sheet.columns].find(([, one]) => one.path.join('.') === inner.join('.')) ?? [];
  const cell = i === undefined ? undefined : cells[i];
  return cell && [cell, value];
}

function spell(value: unknown, old: Cell, sheet: Sheet): string {
  // A column of percentages stays one.
  const [sign] = /(?<=\d)\s?%$/.exec(old.text) ?? [];
  if (typeof value === 'number' && sign)
    return writeNumber(Number((value * 100).toPrecision(15)), sheet.style, old.text) + sign;
  if (typeof value === 'number') return writeNumber(value, sheet.style, old.text);
  if (typeof value !== 'object') return String(value);
  return stringify(value, { collectionStyle: 'flow', lineWidth: 0 }).trim();
}

/** Where an offset of a `Source` stands in the text as it was saved, with its BOM and CRLFs. */
function savedOffset(saved: string, offset: number): number {
  let at = saved.startsWith('\ufeff') ? 1 : 0;
  for (let i = 0; i < offset; i++) at += saved.startsWith('\r\n', at) ? 2 : 1;
  return at;
}

/** The edit of one cell that writes `value` at `path`, if the sheet has a cell for it. */
export function spliceCell(sheet: Sheet, path: Path, value: Value): Splice | undefined {
  const [cell, whole] = cellFor(sheet, path, value) ?? [];
  if (!cell) return undefined;
  const { saved, text, separator } = sheet.source;
  const spelt = spell(whole, cell, sheet);
  const needsQuotes = text[cell.start] === '"' || spelt.includes(separator) || /["\n]/.test(spelt);
  return {
    start: savedOffset(saved, cell.start),
    end: savedOffset(saved, cell.end),
    text: needsQuotes ? `"${spelt.replaceAll('"', '""')}"` : spelt,
  };
}
