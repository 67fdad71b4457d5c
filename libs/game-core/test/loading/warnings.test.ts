import { parse } from 'yaml';
import { compileRuleset, Game, rulesets } from '../../src/index.js';
import { loadRuleset, rulesetToYaml } from '../../src/loading/index.js';
import { BESIDE_EXAMPLES, dedent, load, problemsIn, read, RULES_FILES } from '../support/rules.js';

const warningsIn = (text) =>
  loadRuleset(`format: 1\n${dedent(text)}`).warnings.map(
    ({ line, column, code, message }) => `${line}:${column} ${code}: ${message}`,
  );
const dealing = (formula) => warningsIn(`actions: { a: { effects: [{ damage: "${formula}" }] } }`);

it.each([
  ['5-10', /^2:38 RANGE_AS_SUBTRACTION: .* between\(5, 10\)$/],
  ['5 - 10', /RANGE_AS_SUBTRACTION/],
  ['user.level + 2-6', /^2:51 RANGE_AS_SUBTRACTION/],
  ['20 * (85%-100%)', /between\(85, 100\) \/ 100$/],
  [
    '100 * between(0.85, 1)',
    /^2:44 FRACTIONAL_BOUNDS: .* is always 1. Write between\(85, 100\) \/ 100$/,
  ],
  ['between(85%, 115%)', /FRACTIONAL_BOUNDS/],
])('warns of %s', (formula, warning) =>
  expect(dealing(formula)).toEqual([expect.stringMatching(warning)]),
);

it.each([
  '10-5',
  'user.level*2-10',
  '1-2*user.level',
  'd6-10',
  'user.level + 2 - 6',
  'between(25 * 0.9, 25 * 1.1)',
  '1-25%',
])('finds nothing wrong in %s', (formula) => expect(dealing(formula)).toEqual([]));

it('warns of a resistance or a critical hit that no step of its type reads', () => {
  expect(
    warningsIn(`
      damage: [{ all: "if(critical, 2, 1) * amount * takes" }]
      damageTypes: { steel: {}, fire: { damage: [{ pure: amount }] } }
      classes: { c: { takes: { steel: 0, fire: 0 } } }
      actions: { a: { effects: [{ damage: 1, critical: true }, { damage: 1, type: fire, critical: true }] } }`),
  ).toEqual([
    expect.stringMatching(/^4:36 TAKES_IGNORED: no damage step for 'fire'/),
    expect.stringMatching(/^5:83 CRITICAL_IGNORED/),
  ]);
});

it.each([
  ['{ fight: den }', [expect.stringMatching(/PARTY_ON_WRONG_SIDE: .* Add `team: heroes`/)]],
  ['{ fight: den, team: heroes }', []],
  ['{ fight: den, team: rats }', []],
])('asks which side the party is on, with the monsters listed first: %s', (step, warnings) => {
  expect(
    warningsIn(`
      classes: { hero: {}, rat: {} }
      encounters: { den: { teams: { rats: [{ class: rat }], heroes: [{ class: hero }] } } }
      campaigns: { road: { party: [{ id: una, class: hero }], steps: [${step}] } }`),
  ).toEqual(warnings);
});

it.each([
  ['una', '', [expect.stringMatching(/WINS_NAMES_REPLACED: .* names 'king'/)]],
  ['king', '', []],
  ['una', ', bystander: true', []],
])('warns of a fight that is lost without someone whom %s replaces%s', (id, more, warnings) => {
  expect(
    warningsIn(`
      classes: { hero: {}, rat: {} }
      encounters:
        den:
          teams: { heroes: [{ class: hero }, { id: king, class: hero${more} }], rats: [{ class: rat }] }
          wins: { rats: not alive(king) }
      campaigns: { road: { party: [{ id: ${id}, class: hero }], steps: [{ fight: den }] } }`),
  ).toEqual(warnings);
});

it('gives the same warnings for rules as data', () => {
  expect(compileRuleset({ format: 1, stats: { x: '1-6' } }).warnings).toEqual([
    { code: 'RANGE_AS_SUBTRACTION', path: 'stats.x', message: expect.any(String) },
  ]);
});

it('has none for anything that ships', () => {
  const texts = [...RULES_FILES.map(read), ...Object.values(rulesets).map(rulesetToYaml)];
  expect(texts.flatMap((text) => loadRuleset(text, BESIDE_EXAMPLES).warnings)).toEqual([]);
});

describe('the default damage type', () => {
  const rules = {
    format: 1,
    turns: 'free',
    damageTypes: { steel: {}, fire: {} },
    classes: { c: { actions: ['a'] } },
    actions: { a: { target: 'self', effects: [{ damage: 1 }] } },
  };
  const codes = (text) => loadRuleset(text).warnings.map(({ code }) => code);

  it('is the one that is named, wherever it is listed', () => {
    const game = new Game(compileRuleset({ ...rules, defaultDamageType: 'fire' }).ruleset);
    game.add({ class: 'c' });
    expect(game.act({ actor: 'c', action: 'a' }).events[1].damageType).toBe('fire');
  });

  it('is asked for in JSON, and written out in print', () => {
    expect(codes(JSON.stringify(rules))).toEqual(['RELIES_ON_ORDER']);
    expect(codes(JSON.stringify({ ...rules, defaultDamageType: 'steel' }))).toEqual([]);
    expect(parse(rulesetToYaml(load(JSON.stringify(rules)))).defaultDamageType).toBe('steel');
  });

  it.each(RULES_FILES.filter((file) => file.startsWith('examples')))(
    'does not depend on order in %s',
    (file) => {
      expect(codes(JSON.stringify(load(read(file)).definition))).toEqual([]);
    },
  );
});

it('names a hyphen in a key as the cause', () => {
  expect(problemsIn('constants: { crit-chance: 1 }\nstats: { x: crit-chance * 2 }')).toEqual([
    expect.stringMatching(/^2:14: this key has a hyphen.* Write critChance$/),
    expect.stringMatching(/^3:13: the hyphen in 'crit-chance'/),
  ]);
});

it.each([
  '// rules\n{ "format": 1 }',
  '{\n  "format": 1, // one\n  "name": "a // b"\n}',
  '{ /* x */ "format": 1 }',
])('names the comment in %j as the cause', (text) => {
  expect(loadRuleset(text).problems).toMatchObject([
    { message: expect.stringContaining('JSON has none') },
  ]);
});
