import { requireThat } from '../text/arguments.js';
import { compileChain, parentOf, type RulesResult } from '../compiler/compile.js';
import { REPORTED, worthShowing, type Diagnostic } from '../format/problems.js';
import { FORMAT_RULE } from '../format/schema.js';
import { LIMITS } from '../limits.js';
import { unknownParent, onBuiltIn } from '../rulesets/compile.js';
import { BUILT_IN } from '../rulesets/index.js';
import { cannotRead, quote } from '../text/words.js';
import { decodeText, UnclearEncoding } from '../text/decode.js';
import { readDocument } from './document.js';
import { locate, type RulesFile } from './locate.js';
import { withSheets } from './sheets/tables.js';
import { Source, type FileProblem } from './source.js';
import { withPathsFromFirst, withTranslations } from './named-files.js';

/** A file's name and contents. */
export interface RulesText {
  /** Names the file in problems, and is the `from` for what it extends. */
  readonly file: string;
  readonly contents: string | Uint8Array;
}

/** What a rules file is called, and how to read the files that it names. */
export interface LoadOptions {
  /** The default is `rules.yaml`. */
  readonly file?: string;
  /**
   * Fetches a file that `from` extends, or a sheet of its `tables`. Of a workbook it gives the tab `sheet`, as CSV.
   * It may throw an error that says why it cannot.
   */
  readonly resolve?: (path: string, from: string, sheet?: string) => RulesText;
}

function byteLength(contents: string | Uint8Array): number {
  if (typeof contents !== 'string' || contents.length > LIMITS.fileBytes) return contents.length;
  let bytes = 0;
  for (const character of contents) {
    const code = character.codePointAt(0)!;
    bytes += code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
  }
  return bytes;
}

function readFile({ file, contents }: RulesText, problems: FileProblem[]): RulesFile | null {
  if (byteLength(contents) > LIMITS.fileBytes) {
    problems.push(
      new Source(file, '').problemAt(
        0,
        `a rules file may have ${LIMITS.fileBytes} bytes. Split it with \`extends\``,
      ),
    );
    return null;
  }
  let source: Source;
  try {
    source = new Source(file, typeof contents === 'string' ? contents : decodeText(contents));
  } catch (error) {
    if (!(error instanceof UnclearEncoding)) throw error;
    problems.push(new Source(file, '').problemAt(0, `cannot read this file: ${error.message}`));
    return null;
  }
  const root = readDocument(source, problems);
  return root && { source, root };
}

/** A base's `format` is overridden in the merge, so each file's is checked here. */
function checkFormat({ source, root }: RulesFile, problems: FileProblem[]): void {
  const format = root.parts!.get('format');
  if (!format)
    problems.push(
      source.problemAt(0, 'the file must say its format. Add the line `format: 1`', 'format'),
    );
  else if (format.value !== 1 && format.value !== REPORTED)
    problems.push(source.problemAt(format.start, FORMAT_RULE, 'format'));
}

/** The file that the last of `files` extends, or why it cannot be had. */
function fetchParent(
  path: string,
  files: readonly RulesFile[],
  { resolve }: LoadOptions,
): RulesText | string {
  if (!/[./\\]/.test(path))
    return `${unknownParent(path)} (for a file, give its path, as in ./base.yaml)`;
  if (!resolve) return 'only a built-in ruleset can be extended here';
  try {
    const parent = resolve(path, files.at(-1)!.source.file);
    return files.some(({ source }) => source.file === parent.file)
      ? `${quote(path)} leads back to itself. Remove one \`extends\``
      : parent;
  } catch (error) {
    return cannotRead(path, error);
  }
}

/** The files and sheets from the first down to the base, and the built-in under them. Null when the chain is broken. */
export function readChain(
  first: RulesText,
  options: LoadOptions,
  problems: FileProblem[],
): { files: RulesFile[]; base: object } | null {
  const files: RulesFile[] = [];
  const finish = (base: object): ReturnType<typeof readChain> => {
    const all = withSheets(files, base, options, problems);
    const read = (text: RulesText): RulesFile | null => readFile(text, problems);
    return all && { files: withTranslations(all, options, read, problems), base };
  };
  for (let text = first, folder = ''; ;) {
    const file = readFile(text, problems);
    if (!file) return null;
    if (file.root.parts) checkFormat(file, problems);
    files.push({ ...file, folder });
    const parent = parentOf(file.root.value);
    if (parent === undefined) return finish({ format: 1 });
    const tooLong = files.length > LIMITS.extendsChain;
    if (BUILT_IN.has(parent) && !tooLong) return finish(BUILT_IN.get(parent)!);
    const next = tooLong
      ? `\`extends\` may chain ${LIMITS.extendsChain} times. Join some of the files`
      : fetchParent(parent, files, options);
    if (typeof next === 'string') {
      problems.push(locate({ path: ['extends'], message: next }, [file]));
      return null;
    }
    text = next;
    folder += parent.replace(/[^/\\]*$/, '');
  }
}

function tidy(problems: readonly FileProblem[]): FileProblem[] {
  const files = [...new Set(problems.map(({ file }) => file))];
  const distinct = new Map(
    problems.map((problem) => [
      [problem.file, problem.line, problem.column, problem.message].join(),
      problem,
    ]),
  );
  return [...distinct.values()].sort(
    (a, b) =>
      files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line || a.column - b.column,
  );
}

/** From a file's text or bytes to a ruleset, or to all of its problems with their lines. */
export function loadRuleset(
  contents: string | Uint8Array,
  options: LoadOptions = {},
): RulesResult<FileProblem> {
  requireThat(
    typeof contents === 'string' || ArrayBuffer.isView(contents),
    'contents',
    'text or bytes',
    contents,
  );
  const problems: FileProblem[] = [];
  const chain = readChain({ file: options.file ?? 'rules.yaml', contents }, options, problems);
  if (chain) {
    const diagnostics: Diagnostic[] = [];
    // YAML is kept as its author wrote it, while JSON passes through tools that sort keys.
    const ordersTypes = chain.files.findLast(({ root }) => root.parts?.has('damageTypes'));
    const ruleset = compileChain(
      onBuiltIn(chain.base, withPathsFromFirst(chain.files).reverse()),
      diagnostics,
      ordersTypes?.source.isJson ? [] : ['RELIES_ON_ORDER'],
    );
    if (ruleset && problems.length === 0) return { ok: true, ruleset, warnings: [] };
    for (const mistake of worthShowing(diagnostics))
      problems.push({
        ...locate(mistake, chain.files),
        ...(mistake.code && { code: mistake.code }),
      });
  }
  return { ok: false, problems: tidy(problems).slice(0, LIMITS.problems) };
}
