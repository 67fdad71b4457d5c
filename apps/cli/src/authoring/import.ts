import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { LIMITS } from '@turnwright/game-core/internal/format';
import { isWorkbook } from '@turnwright/game-core/internal/sheets';
import { printable } from '@turnwright/game-core/internal/text';
import {
  describeShares,
  ImportError,
  importRpgMaker,
  importSheet,
  isProjectFile,
  isUntouchedImport,
  MOST_PROJECT_BYTES,
  readWorkbook,
  whyNoProject,
  WORKBOOK_LIMITS,
  type ImportedProject,
  type ImportedSheet,
} from '@turnwright/import';
import { FileError, fileError, readBytes, readTextFile } from '../shared/files.js';
import { printJson, printLines, shellWord } from '../shared/output.js';
import { replaceFile, requireReplaceable } from '../shared/replace-file.js';
import { picturesBeside, writePictures } from './imported-pictures.js';
import { plural } from '@turnwright/protocols/internal/wording';

export interface ImportFlags {
  readonly out: string;
  readonly sheet?: string;
  readonly json?: boolean;
}

/** Where a project, or a game that was made from it, keeps its data and its list of plugins. */
const FOLDERS = /^(www|data|js)$/i;

function filesUnder(folder: string, depth = 0): string[] {
  return readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    const isInner = depth < 2 && FOLDERS.test(name) && statSync(path).isDirectory();
    return isInner ? filesUnder(path, depth + 1) : path;
  });
}

function fromProject(folder: string, out: string): ImportedProject {
  const paths = filesUnder(folder);
  const problem = whyNoProject(paths.map((path) => basename(path)));
  if (problem) throw new ImportError(problem);
  const plugins = join(folder, '../js/plugins.js');
  if (/^data$/i.test(basename(resolve(folder))) && existsSync(plugins)) paths.push(plugins);
  const read = paths.filter((path) => isProjectFile(basename(path)));
  return importRpgMaker(
    new Map(read.map((path) => [basename(path), readBytes(path, MOST_PROJECT_BYTES)])),
    picturesBeside(
      read.find((path) => /system\.json$/i.test(path))!,
      out,
    ),
  );
}

async function fromSheet(file: string, { out, sheet }: ImportFlags): Promise<ImportedSheet> {
  if (/\.(xls|ods|numbers)$/i.test(file))
    throw new ImportError('this kind of file cannot be read. Save it as .xlsx or CSV');
  if (sheet !== undefined && !isWorkbook(file))
    throw new ImportError('only an .xlsx workbook has tabs. Leave out --sheet');
  const path = relative(dirname(out), file)
    .replaceAll(sep, '/')
    .replace(/^(?!\.\.\/|\w:)/, './');
  const contents = isWorkbook(file)
    ? await readWorkbook(readBytes(file, WORKBOOK_LIMITS.bytes))
    : readTextFile(file, LIMITS.sheetBytes);
  return importSheet({ path, contents, sheet });
}

async function importFrom(
  source: string,
  flags: ImportFlags,
): Promise<ImportedProject | ImportedSheet> {
  try {
    if (statSync(source).isDirectory()) return fromProject(source, flags.out);
    const isOfProject = /\.(json|r[a-z]*proj(ect|2)?|rgss\w+|r[vx]data2?|ldb)$/i.test(source);
    return isOfProject ? fromProject(dirname(source), flags.out) : await fromSheet(source, flags);
  } catch (error) {
    throw error instanceof ImportError
      ? new FileError(source, error.message)
      : fileError(source, error);
  }
}

function requireImportOrNothing(file: string): void {
  requireReplaceable(file);
  if (!existsSync(file)) return;
  const old = readBytes(file, LIMITS.fileBytes).toString();
  if (old === '' || isUntouchedImport(old)) return;
  throw new FileError(
    file,
    'it is no earlier import, or has been edited since, and was left as it is. Choose another --out',
  );
}

function reportOf(result: ImportedProject | ImportedSheet, out: string): string[] {
  const rules = shellWord(/[./\\]/.test(out) ? out : `./${out}`);
  const listed = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`), ''] : [];
  const omitted = listed(
    'Left out, or only approached:',
    result.omitted.map(({ what, why }) => `${what}: ${why}`),
  );
  if ('guesses' in result)
    return [
      ...omitted,
      ...listed('Guessed:', result.guesses),
      `Wrote ${out}. Next:`,
      `  turnwright simulate ${result.encounter} --rules ${rules}`,
    ];
  const touched = new Set(result.omitted.flatMap(({ touches = [] }) => touches));
  const first =
    result.troops.find(({ key }) => !touched.has(`encounters.${key}`)) ?? result.troops[0];
  const next = first
    ? `simulate ${shellWord(first.key)} --rules ${rules} --level 5`
    : `check ${rules}`;
  const { size } = result.pictures;
  const wrote = size > 0 ? `${out}, and ${plural(size, 'picture')} beside it` : out;
  return [...omitted, describeShares(result), `Wrote ${wrote}. Next:`, `  turnwright ${next}`];
}

export async function importGame(source: string, flags: ImportFlags): Promise<void> {
  const { out } = flags;
  if (/\.(json|[ct]sv|xlsx)$/i.test(out))
    throw new FileError(out, 'an import writes YAML. End the name in .yaml');
  requireImportOrNothing(out);
  const result = await importFrom(source, flags);
  if ('pictures' in result) writePictures(result.pictures, out);
  replaceFile(out, result.text, () => requireImportOrNothing(out));
  if (flags.json)
    printJson({
      ...result,
      text: undefined,
      pictures: 'pictures' in result ? [...result.pictures.keys()] : undefined,
    });
  else printLines(reportOf(result, out).map(printable));
}
