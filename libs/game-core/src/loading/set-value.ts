import { replaced, resolvePath } from '../format/paths.js';
import { quote } from '../text/words.js';
import { decodeText, encodeLike } from '../text/decode.js';
import { loadRuleset, type LoadOptions } from './load.js';
import type { FileProblem } from './source.js';
import { spliceFor, type Value } from './splice.js';

export type SetValueResult<Contents> =
  | { readonly ok: true; readonly contents: Contents }
  | { readonly ok: false; readonly reason: string };

const firstOf = ([problem]: readonly FileProblem[]): string =>
  `line ${problem!.line}: ${problem!.message}`;

/**
 * Changes the value at a dotted path, such as `encounters.bridge.teams.heroes.una.level`, and keeps
 * every other byte. A value that is inherited or left to its default gets a key of its own. Text
 * gives text, and bytes give bytes in the same encoding. `options` are those of `loadRuleset`.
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
  options?: LoadOptions,
): SetValueResult<string | Uint8Array> {
  const fail = (why: string): SetValueResult<never> => ({
    ok: false,
    reason: `cannot set ${quote(path)}: ${why}`,
  });
  const before = loadRuleset(contents, options);
  if (!before.ok) return fail(`the file does not load: ${firstOf(before.problems)}`);
  const found = resolvePath(before.ruleset.definition, path);
  if (!found.ok) return { ok: false, reason: `cannot set ${found.message}` };
  if (typeof value === 'number' && !Number.isFinite(value)) return fail(`${value} is not finite`);
  if (typeof found.value === 'object' && found.value !== null)
    return fail('it holds several values. Name one of them');
  if (found.value === value) return { ok: true, contents };

  const isText = typeof contents === 'string';
  const text = isText ? contents : decodeText(contents);
  const splice = spliceFor(text, found.path, value);
  if (typeof splice === 'string') return fail(splice);
  const edited = text.slice(0, splice.start) + splice.text + text.slice(splice.end);
  const written = isText ? edited : encodeLike(contents, edited);
  if (written === null) return fail('its encoding would lose a character. Save it as UTF-8');

  // The one proof that nothing else moved is to load the result.
  const after = loadRuleset(written, options);
  if (!after.ok) return fail(`the file would no longer load: ${firstOf(after.problems)}`);
  const wanted = replaced(before.ruleset.definition, found.path, value);
  return JSON.stringify(after.ruleset.definition) === JSON.stringify(wanted)
    ? { ok: true, contents: written }
    : fail(
        'other values share it through an anchor or `<<`, and would change too. Write it out in full',
      );
}
