import type { Diagnostic, Path } from '../format/problems.js';
import type { PlacedValue } from './document.js';
import type { FileProblem, Source } from './source.js';

export interface RulesFile {
  readonly source: Source;
  readonly root: PlacedValue;
  /** The way to it from the first file of its chain, such as `./parts/`. A sheet has none. */
  readonly folder?: string;
}

/** The spots along `path`, from the root, as far as the file has them. */
export function trail(root: PlacedValue, path: Path): PlacedValue[] {
  const spots = [root];
  for (const step of path) {
    const next = spots.at(-1)!.parts?.get(String(step));
    if (!next) break;
    spots.push(next);
  }
  return spots;
}

/** Where a formula's character `at` stands in the text, past quotes, escapes and folded lines. */
function offsetInFormula(text: string, { value, start, end }: PlacedValue, at: number): number {
  if (typeof value !== 'string') return start;
  const isBlock = '|>'.includes(text[start]!);
  let offset = isBlock ? text.indexOf('\n', start) : start + (`'"`.includes(text[start]!) ? 1 : 0);
  for (let i = 0; i <= at && i < value.length; i++) {
    if (/\s/.test(value[i]!)) continue;
    const found = text.indexOf(value[i]!, offset);
    if (found < 0 || found >= end) return start;
    offset = i === at ? found : found + 1;
  }
  return offset;
}

/** Blames the file that reaches furthest along the path, and of those the one that overrides. */
export function locate(
  { path, message, at }: Diagnostic,
  files: readonly RulesFile[],
): FileProblem {
  const trails = files.map(({ root }) => trail(root, path));
  const furthest = Math.max(...trails.map(({ length }) => length));
  const index = trails.findIndex(({ length }) => length === furthest);
  const { source } = files[index]!;
  const spot = trails[index]!.at(-1)!;
  const dotted = path.join('.');
  // A change here can break what a built-in says, and that has no line of its own.
  if (furthest <= path.length)
    return source.problemAt(spot.keyStart ?? spot.start, `${dotted}: ${message}`, dotted);
  if (typeof at === 'number')
    return source.problemAt(offsetInFormula(source.text, spot, at), message, dotted);
  return source.problemAt(
    at === 'key' ? (spot.keyStart ?? spot.start) : spot.start,
    message,
    dotted,
  );
}
