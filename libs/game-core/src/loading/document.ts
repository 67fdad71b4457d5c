import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  type Node,
  type Pair,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { isMapping, REPORTED } from '../format/problems.js';
import { LIMITS } from '../limits.js';
import { quote } from '../text/words.js';
import {
  COMMA_IN_NUMBER,
  commaInNumber,
  explainSyntax,
  NO_TAGS,
  noValue,
  splitByComma,
} from './pitfalls.js';
import type { FileProblem, Source } from './source.js';

/** A value of the file, with where it and its parts stand in the text. */
export interface Spot {
  readonly value: unknown;
  readonly start: number;
  readonly end: number;
  /** Roughly its length in characters, once aliases are expanded. */
  readonly size: number;
  readonly keyStart?: number;
  /** Whether it stands somewhere else, and was brought here by an alias or a merge. */
  readonly borrowed?: boolean;
  readonly parts?: ReadonlyMap<string, Spot>;
}

const isEmpty = (node: unknown): boolean =>
  node === null || (isScalar(node) && node.source === '' && node.value === null && !node.tag);

class Reader {
  private readonly anchors = new Map<string, Spot>();
  private tooLarge = false;

  constructor(
    private readonly source: Source,
    private readonly problems: FileProblem[],
  ) {}

  read(node: Node, depth: number): Spot {
    const spot = this.convert(node, depth);
    if (!isAlias(node) && node.anchor) this.anchors.set(node.anchor, spot);
    if (spot.size <= LIMITS.fileBytes) return spot;
    if (!this.tooLarge)
      this.refuse(
        spot.start,
        `with its aliases expanded, the file is over the limit of ${LIMITS.fileBytes} bytes`,
      );
    this.tooLarge = true;
    return { value: REPORTED, start: spot.start, end: spot.end, size: 0 };
  }

  private refuse(start: number, message: string): Spot {
    this.problems.push(this.source.problemAt(start, message));
    return { value: REPORTED, start, end: start, size: 1 };
  }

  private convert(node: Node, depth: number): Spot {
    const [start, end] = node.range!;
    const { text } = this.source;
    if (isAlias(node)) {
      const anchored = this.anchors.get(node.source);
      return anchored
        ? { ...anchored, borrowed: true }
        : this.refuse(
            start,
            `no finished anchor is called ${quote(node.source)}. Define &${node.source} above`,
          );
    }
    if (node.tag) return this.refuse(text.lastIndexOf('!', start), NO_TAGS);
    if (node.anchor?.startsWith('&'))
      return this.refuse(
        text.lastIndexOf('&&', start),
        'formulas have no leading `&&`. Write `a and b`',
      );
    if (depth > LIMITS.nesting)
      return this.refuse(start, `rules may nest ${LIMITS.nesting} levels deep`);
    if (isMap(node)) return this.mapping(node, depth);
    if (isSeq(node)) return this.list(node, depth);
    return { value: node.value, start, end, size: end - start + 1 };
  }

  private container(node: Node, value: unknown, parts: ReadonlyMap<string, Spot>): Spot {
    let size = 1;
    for (const [key, part] of parts) size += part.size + (Array.isArray(value) ? 0 : key.length);
    return { value, start: node.range![0], end: node.range![1], size, parts };
  }

  private list(node: YAMLSeq, depth: number): Spot {
    const comma = node.flow ? commaInNumber(node, this.source.text) : undefined;
    if (comma !== undefined) return this.refuse(comma, COMMA_IN_NUMBER);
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

  private mapping(node: YAMLMap, depth: number): Spot {
    const parts = new Map<string, Spot>();
    const own = new Set<string>();
    let last: string | undefined;
    for (const { key, value } of node.items as Pair<Node | null, Node | null>[]) {
      const keyStart = (isNode(key) ? key : node).range![0];
      const name = isScalar(key) && !key.tag ? (key.source ?? '') : '';
      const before = last === undefined ? undefined : parts.get(last)!;
      if (name === '')
        this.refuse(keyStart, isScalar(key) && key.tag ? NO_TAGS : 'a key must be a plain word');
      else if (node.flow && value === null && before) {
        if (before.value !== REPORTED)
          this.refuse(keyStart, splitByComma(String(before.value), name));
        parts.set(last!, { ...before, value: REPORTED });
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
  private mergeInto(parts: Map<string, Spot>, merged: Spot): void {
    for (const from of Array.isArray(merged.value) ? merged.parts!.values() : [merged]) {
      if (isMapping(from.value)) {
        for (const [key, part] of from.parts!)
          if (!parts.has(key)) parts.set(key, { ...part, borrowed: true });
      } else if (from.value !== REPORTED)
        this.refuse(from.start, '`<<` merges a mapping, or a list of them');
    }
  }
}

/** Reads YAML or JSON. Null means that the syntax is too broken to say more. */
export function readDocument(source: Source, problems: FileProblem[]): Spot | null {
  const refuse = (offset: number, message: string): null => {
    problems.push(source.problemAt(offset, message));
    return null;
  };
  if (source.text.includes('\0'))
    return refuse(0, 'this is not a text file. Rules are YAML or JSON');
  // Duplicate keys and merges are handled above, where the messages can be ours.
  const { contents, errors } = parseDocument(source.text, {
    uniqueKeys: false,
    merge: false,
    prettyErrors: false,
    schema: 'core',
    logLevel: 'silent',
  });
  const [error] = errors;
  // After its first error the parser mostly trips over that one, so only tabs are all reported.
  for (const each of errors.filter(
    ({ code }, i) => i === 0 || (code === 'TAB_AS_INDENT' && i < 20),
  )) {
    refuse(each.pos[0], explainSyntax(each, source.problemAt(each.pos[0], '').excerpt));
  }
  if (error) return null;
  if (!isMap(contents)) return refuse(0, 'a rules file is a mapping that starts with `format: 1`');
  return new Reader(source, problems).read(contents, 0);
}
