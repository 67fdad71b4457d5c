import { CST, isMap, Lexer, parseDocument, type Document, type YAMLMap } from 'yaml';
import { LIMITS } from '../limits.js';
import { explainSyntax, jsonComment } from './pitfalls.js';
import type { FileProblem, Source } from './source.js';

/** Duplicate keys and merges are left to `readDocument`, where the messages can be ours. */
export function parseYaml(text: string): Document.Parsed {
  return parseDocument(text, {
    uniqueKeys: false,
    merge: false,
    prettyErrors: false,
    schema: 'core',
    // With `silent`, a second document would be dropped without an error.
    logLevel: 'error',
  });
}

const BRACKETS = new Map<string | null, number>([
  ['flow-map-start', 1],
  ['flow-seq-start', 1],
  ['flow-map-end', -1],
  ['flow-seq-end', -1],
]);
const MARKERS: readonly string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

/**
 * The parser builds an error for every stray bracket or comma, and a long run of them takes it many
 * seconds. This finds where such a run has gone on long enough to stop reading, if anywhere.
 */
function hopelessFrom(text: string): { at: number; tooDeep: boolean } | undefined {
  let [at, depth, strays] = [0, 0, 0];
  let last: string | null = null;
  for (const token of new Lexer().lex(text)) {
    const type: string | null = last === 'scalar' ? null : CST.tokenType(token);
    if (last === 'scalar' || !MARKERS.includes(token)) at += token.length;
    depth += BRACKETS.get(type) ?? 0;
    if (depth < 0 || (type === 'comma' && last === 'comma')) strays++;
    depth = Math.max(depth, 0);
    if (type !== 'space' && type !== 'newline') last = type;
    if (depth > LIMITS.nesting || strays > LIMITS.problems)
      return { at, tooDeep: depth > LIMITS.nesting };
  }
  return undefined;
}

/** In a shorter file, no run can be long enough to matter. */
const LONG_FILE = 20_000;
const MOST_PASSES = 20;

/** A line's `key: `, before a value that cannot reach onto the next line. */
const LEADING_KEY = /^ *(?:- +)?[\p{L}\p{N}_-]+: +(?=[^\s{["'>#])/u;

/** The first line with a tab in its indent, and those after it. */
function reportTabs(source: Source, from: number, problems: FileProblem[]): void {
  const indents = /^ *\t/gm;
  indents.lastIndex = from;
  for (const { index, 0: indent } of source.text.matchAll(indents)) {
    const message = 'YAML does not allow tabs for indenting. Use spaces';
    if (problems.push(source.problemAt(index + indent.length - 1, message)) >= LIMITS.problems)
      return;
  }
}

/**
 * The file's mapping. After one error the parser mostly trips over that one, so a value that breaks
 * the syntax is blotted out and the file parsed again. `spoilt` says where those values begin.
 */
export function parseSource(
  source: Source,
  problems: FileProblem[],
): { root: YAMLMap; spoilt: Set<number> } | null {
  const refuse = (offset: number, message: string): null => {
    problems.push(source.problemAt(offset, message));
    return null;
  };
  let { text } = source;
  if (text.includes('\0')) return refuse(0, 'this is not a text file. Rules are YAML or JSON');
  const comment = source.isJson ? jsonComment(text) : undefined;
  if (comment !== undefined)
    return refuse(
      comment,
      'this is a comment, and JSON has none. Remove it, or write the file as YAML',
    );
  // Text that is pasted from a web page has them, and YAML takes them as part of the key.
  const oddSpace = /^( *)[^\P{Zs} ](?=[^\n]{0,100}(?::|- ))/mu.exec(text);
  if (oddSpace) {
    const problem = 'YAML does not allow a no-break space for indenting. Use plain spaces';
    return refuse(oddSpace.index + oddSpace[1]!.length, problem);
  }
  const hopeless = text.length > LONG_FILE ? hopelessFrom(text) : undefined;
  if (hopeless?.tooDeep)
    return refuse(hopeless.at - 1, `rules may nest ${LIMITS.nesting} levels deep`);
  const spoilt = new Set<number>();
  for (let pass = 1; ; pass++) {
    const { contents, errors } = parseYaml(text.slice(0, hopeless?.at));
    const [error] = errors;
    if (!error) {
      if (hopeless)
        return refuse(hopeless.at - 1, 'this is not valid YAML: stray commas or brackets');
      if (isMap(contents)) return { root: contents, spoilt };
      return refuse(0, 'a rules file is a mapping that starts with `format: 1`');
    }
    const { excerpt, column } = source.problemAt(error.pos[0], '');
    const lineStart = error.pos[0] - column + 1;
    if (/^ *\t/.test(excerpt)) return (reportTabs(source, lineStart, problems), null);
    const key = LEADING_KEY.exec(excerpt)?.[0];
    const start = lineStart + (key?.length ?? 0);
    // Blotting did not help, so the fault is the indent or something else that was just reported.
    if (spoilt.has(start)) return null;
    refuse(error.pos[0], explainSyntax(error, excerpt));
    const tooSlow = pass >= MOST_PASSES || pass * text.length > LIMITS.fileBytes / 4;
    if (key === undefined || error.pos[0] < start || tooSlow) return null;
    spoilt.add(start);
    const end = lineStart + excerpt.length;
    text = text.slice(0, start) + 'x'.repeat(end - start) + text.slice(end);
  }
}
