import type { Path } from '../format/problems.js';
import { readChain, type LoadOptions, type RulesText } from './load.js';
import { locate } from './locate.js';
import type { FileProblem } from './source.js';

/** The lines of what was found amiss once the rules had loaded, such as a fault in play. */
export function placesOf(
  problems: readonly { readonly path: string | Path; readonly message: string }[],
  rules: RulesText,
  resolve: LoadOptions['resolve'],
): FileProblem[] {
  const { files } = readChain(rules, { resolve }, [])!;
  return problems.map(({ path, message }) =>
    locate({ path: typeof path === 'string' ? path.split('.') : path, message }, files),
  );
}
