import type { RulesDefinition } from '@turnwright/game-core';
import { digestOf, isMapping, PARTY } from '@turnwright/game-core/internal/format';
import { printable } from '@turnwright/game-core/internal/text';
import { formatProblem, loadRuleset, type LoadOptions } from '@turnwright/game-core/yaml';
import {
  Alias,
  Document,
  isCollection,
  isMap,
  isScalar,
  isSeq,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { ImportError } from './imported.js';

const WIDEST_INLINE = 100;

const markOf = (rest: string): string =>
  `# Written by turnwright import (${digestOf(rest.replaceAll('\r\n', '\n'))}). Once you edit it, no import replaces it.`;

/** Whether this is a file that an import wrote, with no edit since. */
export function isUntouchedImport(text: string): boolean {
  const end = text.indexOf('\n');
  return text.slice(0, end).trim() === markOf(text.slice(end + 1));
}

/** These say something by being empty, or must be there. */
const KEPT = ['effects', 'touches', 'then'];

/** Without what says nothing. An entry of a section stays, however empty. */
function tidy(data: unknown, depth = 0): unknown {
  if (typeof data === 'string') return data.split('\n').map(printable).join('\n');
  if (Array.isArray(data)) return data.map((item) => tidy(item, depth + 1));
  if (!isMapping(data)) return data;
  const entries = Object.entries(data).map(([key, part]) => [key, tidy(part, depth + 1)] as const);
  const isEmpty = (part: unknown): boolean =>
    typeof part === 'object' && part !== null && Object.keys(part).length === 0;
  return Object.fromEntries(
    entries.filter(
      ([key, part]) => part !== undefined && (depth === 1 || KEPT.includes(key) || !isEmpty(part)),
    ),
  );
}

const isWord = (node: unknown): boolean => isScalar(node) && !String(node.value).includes(' ');

const isWords = (node: unknown): boolean =>
  isMap(node) && node.items.every(({ value }) => isWord(value));

/** Numbers by level, keys, rates or learnings, which would fill a screen at one to a line. */
const isPlainList = (node: unknown): boolean =>
  isWords(node) ||
  (isSeq(node) &&
    node.items.every(
      (item) => isWord(item) || (isWords(item) && isMap(item) && item.has('action')),
    ));

/** What several fights have alike, their party or an event, is written once and then named, so that one edit changes it for all. */
function shareRepeats(document: Document): void {
  const firsts = new Map<string, YAMLMap | YAMLSeq>();
  const fights = document.get('encounters');
  let events = 0;
  const shared = (node: unknown, anchor: () => string): unknown => {
    const text = JSON.stringify(node);
    if (!isCollection(node)) return node;
    const first = firsts.get(text) ?? firsts.set(text, node).get(text)!;
    return first === node ? node : new Alias((first.anchor ??= anchor()));
  };
  for (const { value: fight } of isMap(fights) ? fights.items : []) {
    if (!isMap(fight)) continue;
    const [party, list] = [fight.getIn(['teams', PARTY]), fight.get('events')];
    if (party)
      fight.setIn(
        ['teams', PARTY],
        shared(party, () => PARTY),
      );
    if (isSeq(list))
      list.items = list.items.map((event) => shared(event, () => `event${++events}`));
  }
}

function layOut(definition: RulesDefinition): string {
  const document = new Document(tidy(definition), { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, ancestors) {
      const depth = ancestors.filter(isCollection).length;
      // A step reads best as its own line, with no braces.
      const isStep = isMap(node) && node.items.length === 1 && isSeq(ancestors.at(-1));
      if (
        isStep ||
        depth < 2 ||
        (!isPlainList(node) && JSON.stringify(node).length + 2 * depth > WIDEST_INLINE)
      )
        return undefined;
      node.flow = true;
      return visit.SKIP;
    },
  });
  shareRepeats(document);
  if (isMap(document.contents))
    for (const { key, value } of document.contents.items)
      if (isScalar(key)) key.spaceBefore = isCollection(value);
  // At any width but 0, a list by level would take a line for each number.
  return document.toString({ lineWidth: 0, flowCollectionPadding: true });
}

/** The rules as a file, which is loaded once to prove that it can be. */
export function writeRules(
  definition: RulesDefinition,
  comments: readonly string[],
  resolve?: LoadOptions['resolve'],
): string {
  const rest = [...comments.map((line) => `# ${printable(line)}`), layOut(definition)].join('\n');
  const text = `${markOf(rest)}\n${rest}`;
  const loaded = loadRuleset(text, { resolve });
  if (loaded.ok) return text;
  const problems = loaded.problems.slice(0, 10).map(formatProblem).join('\n');
  throw new ImportError(`the rules that it gives would not load:\n${problems}`);
}
