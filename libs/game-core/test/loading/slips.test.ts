import { parse } from 'yaml';
import { compileRuleset, Game, restoreRuleset, rulesets } from '../../src/index.js';
import { loadRuleset, rulesetToYaml } from '../../src/loading/index.js';
import { BESIDE_EXAMPLES, dedent, load, problemsIn, read, RULES_FILES } from '../support/rules.js';

const slipsIn = (text) =>
  (loadRuleset(`format: 1\n${dedent(text)}`).problems ?? []).map(
    ({ line, column, code, message }) => `${line}:${column} ${code}: ${message}`,
  );
const dealing = (formula) => slipsIn(`actions: { a: { effects: [{ damage: "${formula}" }] } }`);

it.each([
  ['5-10', /^2:38 RANGE_AS_SUBTRACTION: .* between\(5, 10\)$/],
  ['5 - 10', /RANGE_AS_SUBTRACTION/],
  ['user.level + 2-6', /^2:51 RANGE_AS_SUBTRACTION/],
  ['20 * (85%-100%)', /between\(85, 100\) \/ 100$/],
  [
    '100 * between(0.85, 1)',
    /^2:44 FRACTIONAL_BOUNDS: .* is always 1. .* write between\(85, 100\) \/ 100$/,
  ],
  ['between(85%, 115%)', /FRACTIONAL_BOUNDS/],
])('refuses %s', (formula, slip) =>
  expect(dealing(formula)).toEqual([expect.stringMatching(slip)]),
);

it.each([
  '10-5',
  'user.level*2-10',
  '1-2*user.level',
  'd6-10',
  'user.level + 2 - 6',
  'between(25 * 0.9, 25 * 1.1)',
  '1-25%',
  '50%-100',
  'user.level + -4',
  'between(ceil(0.85), 1)',
])('finds nothing wrong in %s', (formula) => expect(dealing(formula)).toEqual([]));

it('refuses a resistance or a critical hit that no step of its type reads', () => {
  expect(
    slipsIn(`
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
])('asks which side the party is on, with the monsters listed first: %s', (step, slips) => {
  expect(
    slipsIn(`
      classes: { hero: {}, rat: {} }
      encounters: { den: { teams: { rats: [{ class: rat }], heroes: [{ class: hero }] } } }
      campaigns: { road: { party: [{ id: una, class: hero }], steps: [${step}] } }`),
  ).toEqual(slips);
});

it.each([
  ['una', '', [expect.stringMatching(/WINS_NAMES_REPLACED: .* names 'king'/)]],
  ['king', '', []],
  ['una', ', bystander: true', []],
])('refuses a fight that is lost without someone whom %s replaces%s', (id, more, slips) => {
  expect(
    slipsIn(`
      classes: { hero: {}, rat: {} }
      encounters:
        den:
          teams: { heroes: [{ class: hero }, { id: king, class: hero${more} }], rats: [{ class: rat }] }
          wins: { rats: not alive(king) }
      campaigns: { road: { party: [{ id: ${id}, class: hero }], steps: [{ fight: den }] } }`),
  ).toEqual(slips);
});

it('lets a step say that resistances and critical hits are ignored on purpose', () => {
  expect(
    slipsIn(`
      extends: adventure
      damage:
        - a: amount + 0 * takes
        - b: if(critical, amount, amount)`),
  ).toEqual([]);
});

describe('a member with no health', () => {
  const joining = (maxHealth, more = '') =>
    slipsIn(`
      stats: { hd: 0.5 }
      gear: { charm: { add: { maxHealth: 5 } } }
      classes: { sprite: { stats: { maxHealth: "${maxHealth}" } }, guard: {} }
      encounters: { gate: { teams: { fey: [{ class: sprite${more} }], town: [{ class: guard }] } } }`);

  it.each([
    ['0'],
    ['(hd)d6'],
    ['d4 - 4'],
    ['10 * level', ', level: 0'],
    ['9', ', health: maxHealth - 9'],
  ])('is refused with %s %s', (...given) =>
    expect(joining(...given)).toEqual([expect.stringMatching(/^5:\d+ BORN_FALLEN: 'sprite'/)]),
  );

  it.each([
    ['0', ', health: 0'],
    ['9', ', health: 0'],
    ['0', ', gear: [charm]'],
    ['0', ', count: 0'],
    ['d1000 - 999'],
    ['d6 - d6'],
  ])('is not assumed with %s %s', (...given) => expect(joining(...given)).toEqual([]));

  it('is refused on the road too', () => {
    expect(
      slipsIn(`
        classes: { hero: {}, ghost: { stats: { maxHealth: 0 } } }
        campaigns: { road: { party: [{ class: hero }], steps: [{ join: [{ class: ghost }] }] } }`),
    ).toEqual([expect.stringContaining("BORN_FALLEN: 'ghost'")]);
  });
});

describe('a stat that is named like health or mana', () => {
  it.each([
    ['hp', 'maxHealth'],
    ['maxHp', 'maxHealth'],
    ['max_health', 'maxHealth'],
    ['hitPoints', 'maxHealth'],
    ['MP', 'maxMana'],
  ])('is refused as %s, unless something reads it', (key, vital) => {
    expect(slipsIn(`stats: { ${key}: 5 }`)).toEqual([
      expect.stringMatching(`VITAL_UNREAD: .* Call it ${vital}`),
    ]);
    expect(slipsIn(`stats: { ${key}: 5, ${vital}: ${key} }`)).toEqual([]);
    expect(
      slipsIn(`stats: { ${key}: 5 }\nactions: { a: { effects: [{ heal: user.${key} }] } }`),
    ).toEqual([]);
  });

  it('is not what a hint advises', () => {
    expect(problemsIn('classes: { a: { stats: { hp: 2 } } }')[0]).toContain("mean 'maxHealth'");
  });
});

it('opens a stored game whose rules have slips, and plays it as it began', () => {
  const stored = {
    format: 1,
    turns: 'free',
    stats: { hp: 1 },
    classes: { c: { actions: ['a'] } },
    actions: {
      a: {
        target: 'self',
        effects: Array(700)
          .fill({ damage: '20 + 5-25' })
          .with(0, { damage: '10 * between(0.5, 1)' }),
      },
    },
  };
  expect(compileRuleset(stored).ok).toBe(false);
  const game = new Game(restoreRuleset(stored).ruleset);
  game.add({ class: 'c' });
  game.act({ actor: 'c', action: 'a' });
  expect(game.view().characters[0].health).toBe(90);
  expect(restoreRuleset({ ...stored, stats: { hp: 'nonsense' } }).ok).toBe(false);
  expect(restoreRuleset({ format: 1, extends: 'adventure' }).problems).toEqual([
    { path: 'extends', message: expect.stringContaining('compileRuleset') },
  ]);
});

it('gives the same slips for rules as data', () => {
  expect(compileRuleset({ format: 1, stats: { x: '1-6' } }).problems).toEqual([
    { code: 'RANGE_AS_SUBTRACTION', path: 'stats.x', message: expect.any(String) },
  ]);
});

it('has none for anything that ships', () => {
  const texts = [...RULES_FILES.map(read), ...Object.values(rulesets).map(rulesetToYaml)];
  expect(texts.flatMap((text) => loadRuleset(text, BESIDE_EXAMPLES).problems ?? [])).toEqual([]);
});

describe('the default damage type', () => {
  const rules = {
    format: 1,
    turns: 'free',
    damageTypes: { steel: {}, fire: {} },
    classes: { c: { actions: ['a'] } },
    actions: { a: { target: 'self', effects: [{ damage: 1 }] } },
  };
  const codes = (text) => (loadRuleset(text).problems ?? []).map(({ code }) => code);

  it('is the one that is named, wherever it is listed', () => {
    const game = new Game(compileRuleset({ ...rules, defaultDamageType: 'fire' }).ruleset);
    game.add({ class: 'c' });
    expect(game.act({ actor: 'c', action: 'a' }).events[1].damageType).toBe('fire');
  });

  it('is asked for in JSON, and written out in print', () => {
    expect(codes(JSON.stringify(rules))).toEqual(['RELIES_ON_ORDER']);
    expect(codes(JSON.stringify({ ...rules, defaultDamageType: 'steel' }))).toEqual([]);
    expect(parse(rulesetToYaml(compileRuleset(rules).ruleset)).defaultDamageType).toBe('steel');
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

it('refuses ranks that change nothing', () => {
  const adding = (amount) =>
    slipsIn(`talents: { coat: { ranks: 3, tags: [warm], add: { maxHealth: "${amount}" } } }`);
  expect(adding(12)).toEqual([expect.stringMatching(/RANKS_UNREAD: .*stacks\(user, 'coat'\)/)]);
  expect(['coat', 'warm'].flatMap((word) => adding(`12 * stacks(user, '${word}')`))).toEqual([]);
});
