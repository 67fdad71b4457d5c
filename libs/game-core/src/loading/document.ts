import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { CheckAborted, isMapping, REPORTED } from '../format/problems.js';
import { LIMITS } from '../limits.js';
import { quote } from '../text/words.js';
import { listPitfall, NO_TAGS, noValue, splitByComma, unknownAnchor } from './pitfalls.js';
import type { FileProblem, Source } from './source.js';
import { parseSource } from './syntax.js';

/** A value of the file, with where it and its parts stand in the text. */
export interface PlacedValue {
  readonly value: unknown;
  readonly start: number;
  readonly end: number;
  /** Roughly its length in characters, once aliases are expanded. */
  readonly size: number;
  readonly keyStart?: number;

  readonly parts?: ReadonlyMap<string, PlacedValue>;
}

const isEmpty = (node: unknown): boolean =>
  node === null || (isScalar(node) && node.source === '' && node.value === null && !node.tag);

/** A node's range begins after its tag. */
function tagBefore(text: string, start: number): number {
  const at = text.lastIndexOf('!', start);
  return text[at - 1] === '!' ? at - 1 : at;
}

class Reader {
  private readonly anchors = new Map<string, PlacedValue>();
  /** The file's length with the aliases so far expanded. */
  private expanded: number;

  constructor(
    private readonly source: Source,
    private readonly problems: FileProblem[],
    private readonly spoilt: ReadonlySet<number>,
  ) {
    this.expanded = source.text.length;
  }

  read(node: Node, depth: number): PlacedValue {
    const spot = this.convert(node, depth);
    if (!isAlias(node) && node.anchor) this.anchors.set(node.anchor, spot);
    return spot;
  }

  private refuse(start: number, message: string): PlacedValue {
    if (this.problems.push(this.source.problemAt(start, message)) >= LIMITS.problems)
      throw new CheckAborted();
    return { value: REPORTED, start, end: start, size: 1 };
  }

  private borrow(name: string, start: number): PlacedValue {
    const anchored = this.anchors.get(name);
    if (!anchored) return this.refuse(start, unknownAnchor(name));
    if ((this.expanded += anchored.size) <= LIMITS.fileBytes) return anchored;
    const problem = `with its aliases expanded, the file is over ${LIMITS.fileBytes} bytes`;
    throw this.giveUp(start, `${problem}. Use fewer of them`);
  }

  /** For a mistake after which nothing else can be trusted. */
  private giveUp(start: number, message: string): CheckAborted {
    this.refuse(start, message);
    return new CheckAborted();
  }

  private convert(node: Node, depth: number): PlacedValue {
    const [start, end] = node.range!;
    const { text } = this.source;
    if (isAlias(node)) return this.borrow(node.source, start);
    if (this.spoilt.has(start)) return { value: REPORTED, start, end, size: 1 };
    if (node.tag) return this.refuse(tagBefore(text, start), NO_TAGS);
    if (node.anchor?.startsWith('&'))
      return this.refuse(
        text.lastIndexOf('&&', start),
        'formulas have no leading `&&`. Write `a and b`',
      );
    if (depth > LIMITS.nesting)
      return this.refuse(start, `rules may nest ${LIMITS.nesting} levels deep`);
    if (isMap(node)) return this.mapping(node, depth);
    if (isSeq(node)) return this.list(node, depth);
    if (node.value === REPORTED) return this.refuse(start, 'text may not hold \\0. Remove it');
    return { value: node.value, start, end, size: end - start + 1 };
  }

  private container(
    node: Node,
    value: unknown,
    parts: ReadonlyMap<string, PlacedValue>,
  ): PlacedValue {
    let size = 1;
    for (const [key, part] of parts) size += part.size + (Array.isArray(value) ? 0 : key.length);
    return { value, start: node.range![0], end: node.range![1], size, parts };
  }

  private list(node: YAMLSeq, depth: number): PlacedValue {
    const pitfall = node.flow ? listPitfall(node, this.source.text) : undefined;
    if (pitfall) return this.refuse(pitfall.at, pitfall.message);
    const items = (node.items as Node[]).map((item) =>
      isEmpty(item)
        ? this.refuse(
            (item ?? node).range![0],
            'this list item is empty. Fill it in, or remove the -',
          )
        : this.read(item, depth + 1),
    );
    return this.container(
      node,
      items.map(({ value }) => value),
      new Map(items.map((item, i) => [String(i), item])),
    );
  }

  private mapping(node: YAMLMap, depth: number): PlacedValue {
    const parts = new Map<string, PlacedValue>();
    const own = new Set<string>();
    let last: string | undefined;
    for (const { key, value } of node.items as Pair<Node | null, Node | null>[]) {
      const keyStart = (isNode(key) ? key : node).range![0];
      const name = isScalar(key) && !key.tag ? (key.source ?? '') : '';
      const before = last === undefined ? undefined : parts.get(last)!;
      if (name === '')
        this.refuse(keyStart, isScalar(key) && key.tag ? NO_TAGS : 'a key must be a plain word');
      else if (node.flow && value === null && before && !name.includes(':')) {
        if (before.value !== REPORTED)
          this.refuse(keyStart, splitByComma(String(before.value), name));
        parts.set(last!, { ...before, value: REPORTED });
      } else if (value === null && name.includes(':')) {
        const meant = name.slice(0, name.indexOf(':'));
        parts.set(
          meant,
          this.refuse(keyStart, `${quote(name)} is one word. Put a space after the colon`),
        );
      } else if (name === '<<' && value) this.mergeInto(parts, this.read(value, depth + 1));
      else if (own.has(name))
        this.refuse(keyStart, `${quote(name)} is given twice. Remove or rename one`);
      else {
        own.add((last = name));
        parts.set(name, {
          ...(isEmpty(value) ? this.refuse(keyStart, noValue(name)) : this.read(value!, depth + 1)),
          keyStart,
        });
      }
    }
    return this.container(
      node,
      Object.fromEntries([...parts].map(([key, { value }]) => [key, value])),
      parts,
    );
  }

  /** A mapping's own keys win over merged ones, and earlier merges over later. */
  private mergeInto(parts: Map<string, PlacedValue>, merged: PlacedValue): void {
    for (const from of Array.isArray(merged.value) ? merged.parts!.values() : [merged]) {
      if (isMapping(from.value)) {
        for (const [key, part] of from.parts!) if (!parts.has(key)) parts.set(key, part);
      } else if (from.value !== REPORTED)
        this.refuse(from.start, '`<<` merges a mapping, or a list of them');
    }
  }
}

/** Reads YAML or JSON. Null means that the file is too broken to say more. */
export function readDocument(source: Source, problems: FileProblem[]): PlacedValue | null {
  const parsed = parseSource(source, problems);
  if (!parsed) return null;
  try {
    return new Reader(source, problems, parsed.spoilt).read(parsed.root, 0);
  } catch (error) {
    if (error instanceof CheckAborted) return null;
    throw error;
  }
}
