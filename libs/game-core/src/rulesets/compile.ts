import { compileData } from '../compiler/compile-data.js';
import { parentOf, type RulesResult } from '../compiler/compile.js';
import type { Problem } from '../format/problems.js';
import { unknownWord } from '../text/words.js';
import { BUILT_IN } from './index.js';

export function unknownParent(name: string): string {
  return unknownWord('built-in ruleset', name, BUILT_IN.keys());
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
  return compileData([{ ...base, format: undefined }, definition], ['RELIES_ON_ORDER']);
}
