// Anchors, aliases and `<<` let several places share one value. To change one, it needs its own copy.
import { isAlias, isMap, stringify, visit, type Alias, type Document, type Node } from 'yaml';
import type { Path } from '../format/problems.js';
import { readDocument } from './document.js';
import { trail } from './locate.js';
import { Source } from './source.js';
import { addKeys, applied, childOf, type Splice } from './splice.js';
import { parseYaml } from './syntax.js';

const inOneLine = (value: unknown): string =>
  typeof value === 'object'
    ? stringify(value, {
        collectionStyle: 'flow',
        lineWidth: 0,
        aliasDuplicateObjects: false,
        doubleQuotedAsJSON: true,
      })
        .trim()
        .replace(/\n\s*/g, ' ')
    : JSON.stringify(value);

const inPlaceOf = ({ range }: Alias, text: string): Splice => ({
  start: range![0],
  end: range![1],
  text,
});

function firstAliasOf(node: Node, document: Document): Alias | undefined {
  let found: Alias | undefined;
  visit(document, {
    Alias(_, alias) {
      if (alias.source !== node.anchor || alias.resolve(document) !== node) return undefined;
      found = alias;
      return visit.BREAK;
    },
  });
  return found;
}

/** The anchor moves on to its first alias, with a copy of the value, so the other aliases stay as they are. */
function withAnchorMoved(text: string, node: Node, heir: Alias, copy: string): string {
  const anchor = `&${node.anchor}`;
  const at = text.lastIndexOf(anchor, node.range![0]);
  const moved = applied(text, inPlaceOf(heir, `${anchor} ${copy}`));
  return applied(moved, {
    start: text[at - 1] === ' ' ? at - 1 : at,
    end: at + anchor.length,
    text: '',
  });
}

/** A file that loads, with the same meaning, in which nothing on the way to `path` is shared. */
export function unshared(text: string, path: Path): string {
  const document = parseYaml(text);
  const spots = trail(readDocument(new Source('', text), [])!, path);
  let node = document.contents as Node;
  for (const [i, step] of path.slice(0, spots.length - 1).entries()) {
    const copy = (): string => inOneLine(spots[i + 1]!.value);
    const child = childOf(node, step);
    // It comes through `<<`, and a key of the mapping's own wins over that.
    if (!child)
      return isMap(node) ? applied(text, addKeys(node, [String(step)], copy(), text)) : text;
    if (isAlias(child)) return applied(text, inPlaceOf(child, copy()));
    const heir = child.anchor ? firstAliasOf(child, document) : undefined;
    if (heir) return unshared(withAnchorMoved(text, child, heir, copy()), path);
    node = child;
  }
  return text;
}
