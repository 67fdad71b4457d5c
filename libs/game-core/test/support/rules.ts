import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rulesets } from '../../src/index.js';
import { formatProblem, loadRuleset } from '../../src/loading/index.js';

const ROOT = join(__dirname, '../../../..');

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');

export const RULES_FILES = [
  ...readdirSync(join(ROOT, 'examples'))
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => `examples/${name}`),
  'libs/game-core/test/fixtures/ogres-bridge.yaml',
];

/** Takes off the indent that a template literal has in a test. */
export function dedent(text) {
  const indent = /^\n( *)/.exec(text)?.[1];
  return indent === undefined
    ? text
    : text.replaceAll(`\n${indent}`, '\n').slice(1).trimEnd() + '\n';
}

/** For the sheets beside the examples. */
export const BESIDE_EXAMPLES = {
  resolve: (file) => ({ file, contents: read(`examples/${file}`) }),
};

export function load(contents, options = BESIDE_EXAMPLES) {
  const result = loadRuleset(contents, options);
  if (!result.ok) throw new Error(result.problems.map(formatProblem).join('\n'));
  return result.ruleset;
}

/** Each problem as `LINE:COLUMN: cause`. Line 1 is `format: 1`, which is put before `text`. */
export function problemsIn(text) {
  const result = loadRuleset(`format: 1\n${dedent(text)}`);
  return result.ok ? [] : result.problems.map((p) => `${p.line}:${p.column}: ${p.message}`);
}

export const everyRuleset = () => [
  ...Object.entries(rulesets),
  ...RULES_FILES.map((file) => [file, load(read(file))]),
];
