import { replaced, resolvePath } from '../format/paths.js';
import { isMapping, type Path } from '../format/problems.js';
import { quote } from '../text/words.js';
import { decodeText, encodeLike } from '../text/decode.js';
import { loadRuleset, readChain, type LoadOptions, type RulesText } from './load.js';
import { trail } from './locate.js';
import { Sheet } from './sheets/sheet.js';
import { spliceCell } from './sheets/splice-cell.js';
import type { FileProblem } from './source.js';
import { applied, spliceFor, type Splice, type Value } from './splice.js';
import { unshared } from './unshare.js';

/** Why a value cannot be written. Only `VALUE_REFUSED` depends on which value it is. */
export interface WriteFailure {
  readonly ok: false;
  readonly code:
    'NOT_LOADING' | 'NO_SUCH_VALUE' | 'FORMULA' | 'NO_PLACE' | 'ENCODING' | 'VALUE_REFUSED';
  readonly reason: string;
}

/** The changed contents, or why the value cannot be written. */
export type SetValueResult<Contents> =
  | {
      readonly ok: true;
      readonly contents: Contents;
      /** When the value stands in a sheet: that sheet with its one cell changed. `contents` is then as it was. */
      readonly sheet?: RulesText;
    }
  | WriteFailure;

const firstOf = ([problem]: readonly FileProblem[]): string =>
  `line ${problem!.line}: ${problem!.message}`;

/** JSON with every mapping in one order, since a cell that was empty puts its key among the others. */
const sortedJson = (data: unknown): string =>
  JSON.stringify(data, (_, part: unknown) =>
    isMapping(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

/** A cell of one of the file's own sheets, unless the file overrides it, or else a place in the file. */
function findEdit(
  own: RulesText,
  path: Path,
  value: Value,
  options: LoadOptions,
): { target: RulesText; text: string; splice: Splice | null } {
  const [first, ...others] = readChain(own, options, [])!.files;
  for (const sheet of trail(first!.root, path).length > path.length ? [] : others) {
    if (!(sheet instanceof Sheet)) break;
    const splice = spliceCell(sheet, path, value);
    if (splice && !sheet.isWritable) break;
    if (splice) return { target: sheet.source, text: sheet.source.saved, splice };
  }
  const saved = typeof own.contents === 'string' ? own.contents : decodeText(own.contents);
  const text = unshared(saved, path);
  return { target: own, text, splice: spliceFor(text, path, value) };
}

/**
 * Changes the value at a dotted path, such as `encounters.bridge.teams.heroes.una.level`, and keeps
 * every other byte. A value that is inherited or left to its default gets a key of its own, and one
 * that is shared through an anchor gets a copy of its own. Text gives text,
 * and bytes give bytes in the same encoding. `options` are those of `loadRuleset`.
 */
export function setValue(
  contents: string,
  path: string,
  value: Value,
  options?: LoadOptions,
): SetValueResult<string>;
export function setValue(
  contents: Uint8Array,
  path: string,
  value: Value,
  options?: LoadOptions,
): SetValueResult<Uint8Array>;
export function setValue(
  contents: string | Uint8Array,
  path: string,
  value: Value,
  options: LoadOptions = {},
): SetValueResult<string | Uint8Array> {
  const fail = (code: WriteFailure['code'], why: string): WriteFailure => ({
    ok: false,
    code,
    reason: `cannot set ${quote(path)}: ${why}`,
  });
  const before = loadRuleset(contents, options);
  if (!before.ok) return fail('NOT_LOADING', `the file does not load: ${firstOf(before.problems)}`);
  const found = resolvePath(before.ruleset.definition, path);
  if (!found.ok) return { ok: false, code: 'NO_SUCH_VALUE', reason: `cannot set ${found.message}` };
  if (typeof value === 'number' && !Number.isFinite(value))
    return fail('VALUE_REFUSED', `${value} is not finite`);
  if (typeof found.value === 'object' && found.value !== null)
    return fail('NO_SUCH_VALUE', 'it holds several values. Name one of them');
  if (found.value === value) return { ok: true, contents };

  const own = { file: options.file ?? 'rules.yaml', contents };
  const { target, text, splice } = findEdit(own, found.path, value, options);
  if (!splice)
    return fail(
      'NO_PLACE',
      'it lies in a list that is inherited, and a list is only replaced whole. Copy that list into this file',
    );
  const edited = applied(text, splice);
  const written =
    typeof target.contents === 'string' ? edited : encodeLike(target.contents, edited);
  if (written === null)
    return fail('ENCODING', 'its encoding would lose a character. Save it as UTF-8');

  // The one proof that nothing else moved is to load the result.
  const sheet = { file: target.file, contents: written };
  const resolve = (path: string, from: string, tab?: string): RulesText => {
    const fetched = options.resolve!(path, from, tab);
    return fetched.file === sheet.file ? sheet : fetched;
  };
  const result = target === own ? { contents: written } : { contents, sheet };
  const after = loadRuleset(result.contents, target === own ? options : { ...options, resolve });
  if (!after.ok)
    return fail('VALUE_REFUSED', `the file would no longer load: ${firstOf(after.problems)}`);
  const wanted = replaced(before.ruleset.definition, found.path, value);
  return sortedJson(after.ruleset.definition) === sortedJson(wanted)
    ? { ok: true, ...result }
    : fail('NO_PLACE', 'other values would change with it. Write it into the file by hand');
}
