import type { RulesText } from '@turnwright/game-core/yaml';
import { readWorkbook, tabOf, WORKBOOK_LIMITS } from '@turnwright/import';
import { readBytes } from './files.js';

export type Tabs = (sheet?: string) => RulesText;

/** What went wrong is thrown when a tab is asked for, and so is told at the line that names it. */
export async function openWorkbook(file: string): Promise<Tabs> {
  try {
    const workbook = await readWorkbook(readBytes(file, WORKBOOK_LIMITS.bytes));
    return (sheet) => {
      const tab = tabOf(workbook, sheet);
      return { file: `${file}#${tab}`, contents: workbook.get(tab)! };
    };
  } catch (error) {
    return () => {
      throw error;
    };
  }
}
