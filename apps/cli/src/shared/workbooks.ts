import type { RulesText } from '@turnwright/game-core/yaml';
import type { Tabs } from './open-workbook.js';

// Rules load at once, while a workbook takes its time. So a load asks for those that it lacks, and is tried again.

/** Null for one that has been asked for. */
const workbooks = new Map<string, Tabs | null>();

export function tabIn(file: string, sheet?: string): RulesText {
  const tabs = workbooks.get(file);
  if (tabs) return tabs(sheet);
  workbooks.set(file, null);
  throw new Error('it has not been read yet');
}

/** Runs `load` with every workbook that it asks for, as that is on the disk now. */
export async function withWorkbooks<Result>(load: () => Result): Promise<Result> {
  workbooks.clear();
  for (;;) {
    const result = load();
    const wanted = [...workbooks].filter(([, tabs]) => !tabs);
    if (wanted.length === 0) return result;
    const { openWorkbook } = await import('./open-workbook.js');
    for (const [file] of wanted) workbooks.set(file, await openWorkbook(file));
  }
}

/** Of the last load. */
export const workbooksRead = (): string[] => [...workbooks.keys()];
