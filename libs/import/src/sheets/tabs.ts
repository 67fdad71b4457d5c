import { simplify } from '@turnwright/game-core/internal/sheets';
import { quote, unknownWord } from '@turnwright/game-core/internal/text';
import { ImportError } from '../imported.js';

/** Each tab's name, and its cells as CSV with tabs between them. */
export type Workbook = ReadonlyMap<string, string>;

/** The name of the tab that `sheet` means, in any letter case. With none, the only one that is filled. */
export function tabOf(workbook: Workbook, sheet?: string): string {
  const names = [...workbook.keys()];
  if (sheet !== undefined) {
    const found = workbook.has(sheet)
      ? sheet
      : names.find((name) => simplify(name) === simplify(sheet));
    if (found === undefined) throw new ImportError(unknownWord('tab', sheet, names));
    return found;
  }
  const filled = names.filter((name) => workbook.get(name)!.trim() !== '');
  if (filled.length === 1) return filled[0]!;
  if (filled.length === 0) throw new ImportError('it has no cell that is filled');
  throw new ImportError(`it has the tabs ${filled.map(quote).join(', ')}. Name one with \`sheet\``);
}
