import { compileData } from '../compiler/compile-data.js';
import { parentOf, type RulesResult } from '../compiler/compile.js';
import type { RulesDefinition } from '../format/definition.js';
import { isMapping, type Problem } from '../format/problems.js';
import { unknownWord } from '../text/words.js';
import { BUILT_IN } from './index.js';

export function unknownParent(name: string): string {
  return unknownWord('built-in ruleset', name, BUILT_IN.keys());
}

/** A chain from its built-in up. It inherits only the translations into its own languages, so that it is not offered half translated. */
export function onBuiltIn(base: object, own: readonly unknown[]): unknown[] {
  const { translations = {}, ...rest } = base as Partial<RulesDefinition>;
  const spoken = own
    .filter(isMapping)
    .flatMap((one) => [one.language, ...Object.keys(one.translations ?? {})]);
  const kept = Object.entries(translations).filter(([language]) => spoken.includes(language));
  return [kept.length > 0 ? { ...rest, translations: Object.fromEntries(kept) } : rest, ...own];
}

/**
 * Checks a ruleset that is given as data, and makes it ready to play. It may extend a built-in.
 * For files, and for `extends` on a path, see `loadRuleset` in `@turnwright/game-core/yaml`.
 */
export function compileRuleset(definition: unknown): RulesResult<Problem> {
  const parent = parentOf(definition);
  const base = parent === undefined ? {} : BUILT_IN.get(parent);
  if (!base) return { ok: false, problems: [{ path: 'extends', message: unknownParent(parent!) }] };
  // Every file must state its own format. Data in a program keeps the order that it was written in.
  return compileData(onBuiltIn({ ...base, format: undefined }, [definition]), ['RELIES_ON_ORDER']);
}
