import type { Path } from '../format/problems.js';
import { readChain, type LoadOptions, type RulesText } from './load.js';
import { locate } from './locate.js';
import type { FileProblem } from './source.js';

/** The line of something that went wrong in play, such as a fault. The rules must load. */
export function placeOf(
  { path, message }: { readonly path: string | Path; readonly message: string },
  rules: RulesText,
  resolve: LoadOptions['resolve'],
): FileProblem {
  return locate(
    { path: typeof path === 'string' ? path.split('.') : path, message },
    readChain(rules, { resolve }, [])!.files,
  );
}
