import { isMapping } from '@turnwright/game-core/internal/format';
import { isPair, isScalar, isSeq, parseDocument, visit, type Document } from 'yaml';

/** Keys, with 0 for any item of a list. */
export type Path = readonly (string | 0)[];

/** Where in a rules file a word is being typed. */
export interface Place {
  /** Of the mapping that holds a key, or else of the value. */
  readonly path: Path;
  /** An item of a list may yet turn out to be a name or a mapping. */
  readonly role: 'key' | 'item' | 'value';
  /** The value's text before the word. */
  readonly lead: string;
  /** As much of the file as can be read. */
  readonly data: Readonly<Record<string, unknown>>;
  /** The rules as they last loaded, with what their sheets hold. */
  readonly loaded?: unknown;
}

export const CURSOR = '__cursor__';

function dataOf(document: Document): Place['data'] {
  try {
    const data: unknown = document.toJS();
    return isMapping(data) ? data : {};
  } catch {
    // An alias with no anchor. The editor already marks it.
    return {};
  }
}

/** Reads the file with a marker in place of the word between `before` and `after`. Null in a comment. */
export function placeBetween(before: string, after: string): Place | null {
  // Alone on its line and with no colon, the marker would pass for more of the value above.
  const isAlone =
    before.slice(before.lastIndexOf('\n') + 1).trim() === '' && /^ *(\n|$)/.test(after);
  const document = parseDocument(`${before}${CURSOR}${isAlone ? ':' : ''}${after}`, {
    logLevel: 'error',
  });
  let place: Place | null = null;
  visit(document, {
    Scalar(key, { value }, ancestors) {
      const at = String(value).indexOf(CURSOR);
      if (at < 0) return;
      const steps = ancestors.flatMap((node): Path => {
        if (isSeq(node)) return [0];
        return isPair(node) && isScalar(node.key) ? [String(node.key.value)] : [];
      });
      place = {
        path: key === 'key' ? steps.slice(0, -1) : steps,
        role: key === 'key' ? 'key' : typeof key === 'number' && at === 0 ? 'item' : 'value',
        lead: String(value).slice(0, at),
        data: dataOf(document),
      };
      return visit.BREAK;
    },
  });
  return place;
}
