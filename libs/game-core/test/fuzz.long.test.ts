import fc from 'fast-check';
import { compileRuleset, restoreState, view } from '../src/index.js';
import { formatProblem, loadRuleset, rulesetToYaml } from '../src/loading/index.js';
import { openings, playAtRandom } from './support/random-play.js';
import { load, read, RULES_FILES } from './support/rules.js';

// For a long run: FUZZ_RUNS=20000 FUZZ_SEED=2 npx jest test/fuzz
const numRuns = Number(process.env.FUZZ_RUNS ?? 150);
const seed = Number(process.env.FUZZ_SEED ?? 1);

/** A fault is a planned answer. Anything thrown, and any number that JSON cannot hold, is not. */
function playThrough(ruleset, pick) {
  const options = openings(ruleset);
  for (const { result } of playAtRandom(ruleset, { ...options[pick % options.length], seed }, 20)) {
    if (!result.ok)
      return expect(result.refusal?.code ?? 'fault').toMatch(/fault|INVALID_ARGUMENT/);
    const text = JSON.stringify([result, view(ruleset, result.state)], (key, value) => {
      if (typeof value === 'number' && !Number.isFinite(value))
        throw new Error(`${key} is ${value}`);
      return value;
    });
    restoreState(ruleset, JSON.parse(text)[0].state);
  }
}

const NUMBERS =
  '0 1 -1 0.5 3 1e9 1e308 1e-320 d6 2d4 user.health user.level user.maxHealth target.health amount game.round'.split(
    ' ',
  );
const SYMBOLS = "( ) , . + - * / % ^ < == and or not if min has is alive user 'x' ' d 9".split(' ');

const { number: formulas } = fc.letrec((tie) => {
  const shaped = (shapes, ...parts) =>
    fc
      .tuple(fc.constantFrom(...shapes), ...parts.map(tie))
      .map(([shape, ...args]) => shape.replace(/_/g, () => args.shift()));
  return {
    number: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(...NUMBERS),
      shaped(['-_', 'sqrt(_)', 'round(_)', 'floor(_)'], 'number'),
      shaped(
        [
          '_ + _',
          '(_ - _)',
          '_ * _',
          '_ / _',
          '_ % _',
          '_ ^ _',
          'min(_, _)',
          'dice(_, _)',
          'between(_, _)',
        ],
        'number',
        'number',
      ),
      shaped(
        ['if(chance(_), _, _)', 'if(_ > _, _, 0)', 'clamp(_, _, _)'],
        'number',
        'number',
        'number',
      ),
    ),
  };
});

const soup = fc
  .array(
    fc.oneof(fc.constantFrom(...NUMBERS, ...SYMBOLS), fc.string({ unit: 'binary', maxLength: 2 })),
  )
  .map((words) => words.join(' '));

it('answers any formula, and plays those that load', () => {
  const effects = (x) => [
    { damage: x },
    { heal: x },
    { mana: x },
    { revive: x, to: 'allies' },
    { set: { maxHealth: x } },
    { change: { maxMana: x } },
    { apply: 'x', stacks: x },
    { apply: 'x', duration: x },
    { remove: 'x', stacks: x },
  ];
  const moments = fc.constantFrom('damaged', 'struck', 'dealt', 'defeated');
  let played = 0;
  const property = fc.property(
    fc.oneof(formulas, formulas, soup),
    fc.nat(8),
    moments,
    (formula, verb, moment) => {
      const result = compileRuleset({
        format: 1,
        stats: { maxMana: 9 },
        conditions: { x: { absorbs: true, triggers: { ended: [{ damage: 1 }] } } },
        actions: { a: { effects: [{ damage: 40 }] } },
        classes: { c: { actions: ['a'], triggers: { [moment]: [effects(formula)[verb]] } } },
        encounters: { e: { teams: { a: [{ class: 'c', count: 2 }], b: [{ class: 'c' }] } } },
      });
      if (!result.ok) return void expect(result.problems.length).toBeGreaterThan(0);
      playThrough(result.ruleset, 0);
      played++;
    },
  );
  fc.assert(property, { seed, numRuns: numRuns * 2 });
  expect(played).toBeGreaterThan(numRuns / 4);
}, 3_600_000);

const texts = RULES_FILES.map((file) => read(file)).map((text) =>
  (text.includes('tables:') ? rulesetToYaml(load(text)) : text).replace(/^ *#.*\n/gm, ''),
);
const SLIPS = [
  ...'\n\t:,[]{}"\'!&*#|>?-%@\0é',
  '',
  ': ',
  '- ',
  '  ',
  '<<: ',
  '&a ',
  '*a',
  '---\n',
  'null',
  '__proto__',
  '[]',
  '{}',
];

/** Each turns a file into another, given two places in it and a slip. */
const MUTATIONS = [
  (text, at, _, slip) => text.slice(0, at) + slip + text.slice(at),
  (text, at, other, slip) => text.slice(0, at) + slip + text.slice(at + (other % 20)),
  (text, at) => text.slice(0, at) + text.slice(at).replace(/\n.*/, ''),
  (text, at, other) =>
    text.slice(0, at) + text.slice(at).replace(/\n/, `${/\n.*\n/.exec(text.slice(other))?.[0]}`),
  (text, at, other) =>
    text.slice(0, at) +
    text.slice(at).replace(/[a-z]\w+/, /\b[a-z]\w+/.exec(text.slice(other))?.[0]),
  (text, at, other) =>
    text.slice(0, at) + text.slice(at).replace(/(?<=: )[\d.]+/, NUMBERS[other % NUMBERS.length]),
  (text, at, _, slip) => text.slice(0, at) + text.slice(at).replace(/(?<=: ).*/, slip),
];

it('answers any mutated example, and prints and plays those that load', () => {
  const place = fc.noBias(fc.nat());
  const slips = fc.array(
    fc.tuple(fc.constantFrom(...MUTATIONS), place, place, fc.constantFrom(...SLIPS)),
    { minLength: 1, maxLength: 3 },
  );
  let played = 0;
  const property = fc.property(fc.constantFrom(...texts), slips, (example, edits) => {
    const text = edits.reduce(
      (old, [mutate, at, other, slip]) => mutate(old, at % old.length, other % old.length, slip),
      example,
    );
    const result = loadRuleset(text);
    if (result.ok) {
      played++;
      return void playThrough(load(rulesetToYaml(result.ruleset)), text.length);
    }
    expect(result.problems.length).toBeGreaterThan(0);
    for (const problem of result.problems) {
      expect(text.split('\n')[problem.line - 1]).toBe(problem.excerpt);
      expect(formatProblem(problem)).toMatch(/^rules\.yaml:[1-9]\d*:[1-9]\d*: /);
      expect(problem.message).not.toContain('reported');
    }
  });
  fc.assert(property, { seed, numRuns });
  expect(played).toBeGreaterThan(numRuns / 25);
}, 3_600_000);
