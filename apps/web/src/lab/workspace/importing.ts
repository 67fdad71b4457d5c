// What the lab makes of other programs' files. It is loaded only when one is opened.
import {
  describeShares,
  importRpgMaker,
  importSheet,
  isProjectFile,
  MOST_PROJECT_BYTES,
  readWorkbook,
  whyNoProject,
  WORKBOOK_LIMITS,
  type ImportedProject,
} from '@turnwright/import';
import { formatNumber } from '@turnwright/protocols/internal/wording';
import { tabFileName, tabNamed, type LabFile } from './file.js';

/** A rules file, and what to say of it. */
export interface Made {
  readonly file: LabFile;
  /** By name. */
  readonly pictures?: ReadonlyMap<string, Uint8Array>;
  readonly news: string;
}

async function bytesOf(file: File, most: number): Promise<Uint8Array> {
  if (file.size > most) throw new Error(`\`${file.name}\` may have ${formatNumber(most)} bytes`);
  return new Uint8Array(await file.arrayBuffer());
}

export async function tabsOf(file: File): Promise<LabFile[]> {
  const workbook = await readWorkbook(await bytesOf(file, WORKBOOK_LIMITS.bytes));
  const filled = [...workbook].filter(([, text]) => text.trim() !== '');
  if (filled.length === 0) throw new Error('it has no cell that is filled');
  // The last to be opened is shown, and a table has more digits than a tab of notes.
  const digitsIn = (text: string): number => text.replace(/\D/g, '').length;
  return filled
    .sort(([, a], [, b]) => digitsIn(a) - digitsIn(b))
    .map(([tab, text]) => ({ name: tabFileName(file.name, tab), text, edited: false }));
}

/** A folder may hold copies of its data, such as backups. The nearest to its top count. */
function nearestOf(chosen: readonly File[]): File[] {
  const depthOf = ({ webkitRelativePath = '' }: File): number =>
    webkitRelativePath.split('/').length;
  const furthestFirst = chosen
    .filter(({ name }) => isProjectFile(name))
    .sort((a, b) => depthOf(b) - depthOf(a));
  return [...new Map(furthestFirst.map((file) => [file.name, file])).values()];
}

/** A browser reads files slowly, so a first import only finds out which pictures are wanted. */
async function withPictures(
  files: ReadonlyMap<string, Uint8Array>,
  chosen: readonly File[],
): Promise<ImportedProject> {
  const found = new Map(
    chosen.map((file) => [
      file.webkitRelativePath?.toLowerCase().replace(/^.*\/(?=img\/)/, ''),
      file,
    ]),
  );
  const wanted = new Map<string, Uint8Array | undefined>();
  const source = {
    folder: '.',
    read: (path: string) => wanted.get(path) ?? void wanted.set(path, undefined),
  };
  const first = importRpgMaker(files, source);
  const there = [...wanted.keys()].filter((path) => found.has(path.toLowerCase()));
  for (const path of there)
    wanted.set(path, await bytesOf(found.get(path.toLowerCase())!, MOST_PROJECT_BYTES));
  return there.length > 0 ? importRpgMaker(files, source) : first;
}

export async function rulesOfProject(chosen: readonly File[]): Promise<Made> {
  const problem = whyNoProject(chosen.map(({ name }) => name));
  if (problem) throw new Error(problem);
  const files = new Map<string, Uint8Array>();
  for (const file of nearestOf(chosen))
    files.set(file.name, await bytesOf(file, MOST_PROJECT_BYTES));
  const result = await withPictures(files, chosen);
  const folder = chosen[0]!.webkitRelativePath?.split('/')[0];
  return {
    file: {
      name: `${folder && folder !== 'data' ? folder : 'imported'}.yaml`,
      text: result.text,
      edited: false,
    },
    pictures: new Map(
      [...result.pictures].map(([path, bytes]) => [path.split('/').at(-1)!, bytes]),
    ),
    news: `${describeShares(result)} The rest is listed under \`omitted\`, at the end.`,
  };
}

export function rulesOfSheet({ name, text }: LabFile): Made {
  const { workbook, tab } = tabNamed(name) ?? {};
  const contents = tab === undefined ? text : new Map([[tab, text]]);
  const made = importSheet({ path: `./${workbook ?? name}`, contents });
  return {
    file: { name: (workbook ?? name).replace(/\.\w+$/, '.yaml'), text: made.text, edited: false },
    news: 'What was guessed is at the top, and what is passed over at the end.',
  };
}
