// Rows that people put into a sheet for their own eyes, and that would pass for entries.
import { isMapping } from '../../format/problems.js';
import { quote } from '../../text/words.js';
import { simplify } from './grid.js';
import { readNumber } from './numbers.js';
import type { Sheet } from './sheet.js';

/** What spreadsheets and their users call a row that adds up, or averages, those above it. */
const TOTALS = new Set(
  `total totals totale totales totali totaux totaal totalt totais grandtotal subtotal soustotal
  totalgénéral totalgeneral totalgeral totalecomplessivo eindtotaal sum summe suma soma somma somme
  summa som gesamt gesamtergebnis gesamtsumme insgesamt ergebnis zwischensumme ialt yhteensä kokku
  razem łącznie ogółem celkem součet spolu összesen ukupno skupaj kopā viso toplam jumlah tổng
  tổngcộng итого всего сумма разом всього общо σύνολο المجموع סה"כ कुल รวม 合計 総計 小計 合计 总计
  小计 總計 합계 총계 소계 σ ∑ average avg mean median moyenne media média promedio gemiddelde
  mittelwert durchschnitt średnia průměr átlag ortalama среднее 平均 평균`.split(/\s+/),
);

/** With fewer, a monster too easily has the sum of those before it, as in 10, 20 and 30. */
const FEWEST_ADDED = 3;

const PROSE = new Set([
  'name',
  'description',
  'text',
  'reason',
  'icon',
  'tags',
  'tables',
  'omitted',
]);

/** Every word that the rules use as a value, and so may mean as an entry's key. */
export function wordsUsedIn(data: unknown, words = new Set<string>()): Set<string> {
  if (typeof data === 'string')
    for (const word of [data, ...data.split(/[^\p{L}\p{M}\p{N}_]+/u)]) words.add(word);
  else if (Array.isArray(data)) for (const item of data) wordsUsedIn(item, words);
  else if (isMapping(data))
    for (const [key, part] of Object.entries(data)) if (!PROSE.has(key)) wordsUsedIn(part, words);
  return words;
}

/** Refuses headings and totals, unless `isUsed` says that the rules mean the row as an entry. */
export function refuseStrayRows(sheet: Sheet, isUsed: (key: string) => boolean): void {
  const columns = [...sheet.columns].flatMap(([i, { path }]) => (path[0] === 'name' ? [] : i));
  const rows = [...sheet.rows].map(([key, row]) => {
    const filled = columns.filter((i) => row.values[i]?.trim());
    const numbers = filled.map((i) => [i, readNumber(row.values[i]!.trim(), sheet.style)] as const);
    return { key, row, cells: numbers };
  });
  const hasValues = rows.some(({ cells }) => cells.length > 0);
  let [sums, added] = [new Map<number, number>(), 0];
  for (const { key, row, cells } of rows) {
    const cell = sheet.keyCell(row);
    const addsUp =
      added >= FEWEST_ADDED &&
      cells.some(([, value]) => value !== 0) &&
      cells.every(([i, value]) => Math.abs(Number(value) - (sums.get(i) ?? NaN)) < 1e-6);
    const isTotal = addsUp || TOTALS.has(simplify(cell.text).replace(/[:：]$/, ''));
    const isHeading = hasValues && cells.length === 0;
    if ((isTotal || isHeading) && !sheet.spellsKey(row) && !isUsed(key)) {
      const mend = `Write '# ${cell.text}' to keep it as a note, or ${quote(key)} in a column \`key\` for an entry`;
      const kind = isTotal ? 'a row of totals' : 'a heading';
      sheet.refuse(cell, `${quote(cell.text)} looks like ${kind}. ${mend}`);
      [sums, added] = [new Map(), 0];
      continue;
    }
    added++;
    for (const [i, value] of cells)
      if (typeof value === 'number') sums.set(i, (sums.get(i) ?? 0) + value);
  }
}
