import { isCollection, isMap, isScalar, isSeq, type Node, type YAMLMap } from 'yaml';
import type { Path } from '../format/problems.js';
import { parseYaml } from './syntax.js';

/** Text to put in the place of the characters from `start` up to `end`. */
export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** What `setValue` can write. */
export type Value = number | boolean | string | null;

/** Plain where YAML would read it back as the same text, even inside { }. */
function spell(value: Value, asJson: boolean): string {
  const isPlain =
    typeof value === 'string' &&
    /^[\p{L}\p{N}_(]([\p{L}\p{N}_.+*/^<>=() -]*[\p{L}\p{N}_)])?$/u.test(value) &&
    parseYaml(value).toJS() === value;
  return isPlain && !asJson ? value : JSON.stringify(value);
}

/** Where the last thing in a node ends, short of the comments and blank lines after it. */
function endOf(node: Node, text: string): number {
  if (isCollection(node) && !node.flow)
    return endOf((isMap(node) ? node.items.at(-1)!.value : node.items.at(-1)) as Node, text);
  // A block of text takes in its last line break.
  return text.slice(0, node.range![1]).trimEnd().length;
}

export const applied = (text: string, { start, end, text: put }: Splice): string =>
  text.slice(0, start) + put + text.slice(end);

function addInFlow(map: YAMLMap, keys: string[], value: string, text: string): Splice {
  const entry = keys.reduceRight(
    (inner, key, i) => (i === 0 ? `${key}: ${inner}` : `{ ${key}: ${inner} }`),
    value,
  );
  const last = map.items.at(-1);
  const at = last ? endOf(last.value as Node, text) : map.range![0] + 1;
  return { start: at, end: at, text: last ? `, ${entry}` : ` ${entry} ` };
}

function addInBlock(map: YAMLMap, keys: string[], value: string, text: string): Splice {
  const first = (map.items[0]!.key as Node).range![0];
  const column = text.slice(text.lastIndexOf('\n', first) + 1, first).replace('\ufeff', '').length;
  const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
  const lines = keys.map((key, i) => `${lineBreak}${' '.repeat(column + 2 * i)}${key}:`);
  const end = endOf(map, text);
  const at = end + text.slice(end).search(/[\r\n]|$/);
  return { start: at, end: at, text: `${lines.join('')} ${value}` };
}

export function childOf(node: Node, step: Path[number]): Node | undefined {
  if (isSeq(node)) return node.items[step as number] as Node | undefined;
  if (!isMap(node)) return undefined;
  return node.items.find(({ key }) => isScalar(key) && key.source === step)?.value as Node;
}

/** The edit that gives a mapping one more key, with `spelt` inside all of `keys`. */
export const addKeys = (map: YAMLMap, keys: string[], spelt: string, text: string): Splice =>
  (map.flow ? addInFlow : addInBlock)(map, keys, spelt, text);

/** The smallest edit that writes `value` at `path`, past no alias. Null if it lies in a list that the file lacks. */
export function spliceFor(text: string, path: Path, value: Value): Splice | null {
  let node = parseYaml(text).contents as Node;
  const asJson = /^\s*\{\s*"/.test(text);
  const spelt = spell(value, asJson);
  for (const [i, step] of path.entries()) {
    const child = childOf(node, step);
    if (child) {
      node = child;
      continue;
    }
    const rest = path.slice(i);
    if (!isMap(node) || rest.some((key) => typeof key === 'number')) return null;
    const keys = rest.map((key) => spell(key, asJson));
    return addKeys(node, keys, spelt, text);
  }
  return { start: node.range![0], end: endOf(node, text), text: spelt };
}
