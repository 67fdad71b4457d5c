import { startGame, play } from '../src/index.js';
import { loadRuleset } from '../src/loading/index.js';

const times = (n, make, between = ', ') =>
  Array.from({ length: n }, (_, i) => make(i)).join(between);

const duel = (action, more = '') => `format: 1
stats: { n: 0 }
actions: { go: { ${action} } }
encounters: { e: { teams: { a: [{ class: c, id: a }], b: [{ class: c, id: b }] } } }
${more.includes('classes') ? '' : 'classes: { c: { actions: [go] } }'}
${more}`;

const formula = (text) => duel(`effects: [{ damage: "${text}" }]`);

/** Loads the rules and plays one move. Gives the first complaint, or null. */
function complaintAbout(text) {
  const resolve = (path) => {
    const left = parseInt(path) - 1;
    return { file: path, contents: `format: 1\n${left > 0 ? `extends: ${left}.yaml` : ''}` };
  };
  const loaded = loadRuleset(text, { resolve });
  if (!loaded.ok) return loaded.problems[0].message;
  if (!loaded.ruleset.actionsByKey.has('go')) return null;
  const started = startGame(loaded.ruleset, { encounter: 'e' });
  const move = { type: 'act', actor: 'a', action: 'go', target: 'b' };
  const result = started.ok ? play(loaded.ruleset, started.state, move) : started;
  return result.ok ? null : (result.fault ?? result.refusal).message;
}

const chain = (n) => `classes:
  c:
    actions: [go]
    stats: { maxHealth: 5000 }
    triggers:
      damaged:
        - change: { n: 1 }
        - if: user.n < ${n}
          then: [{ damage: 1 }]`;

it.each([
  ['bytes', 8_000_000, (n) => 'format: 1 #'.padEnd(n, 'x'), '8000000 bytes'],
  [
    'bytes that are not ASCII',
    8_000_000,
    (n) => 'format: 1 #é'.padEnd(n - 1, 'x'),
    '8000000 bytes',
  ],
  [
    'aliases of a long text',
    78,
    (n) =>
      `format: 1\nname: &t ${'x'.repeat(100_000)}\ngear: { ${times(n, (i) => `g${i}: { name: *t }`)} }`,
    'aliases expanded',
  ],
  ['extends', 10, (n) => `format: 1\nextends: ${n}.yaml`, 'may chain 10 times'],
  [
    'characters in a formula',
    2_000,
    (n) => formula('user.n' + '+1'.repeat(990) + '+' + '1'.padEnd(n - 1987, '0')),
    '2000 characters',
  ],
  [
    'levels of brackets',
    50,
    (n) => formula(`${'1 + 2 * ('.repeat(n)}1${')'.repeat(n)}`),
    '50 levels',
  ],
  ['levels of calls', 50, (n) => formula(`${'abs('.repeat(n)}1${')'.repeat(n)}`), '50 levels'],
  ['levels of signs', 50, (n) => formula(`${'-'.repeat(n)}1`), '50 levels'],
  [
    'constants in a chain',
    50,
    (n) => `format: 1\nconstants: { ${times(n - 1, (i) => `c${i}: c${i + 1}`)}, c${n - 1}: 1 }`,
    'too long a chain',
  ],
  [
    'nested branches',
    47,
    (n) => duel(`effects: ${'[{ if: true, then: '.repeat(n)}[{ heal: 1 }]${' }]'.repeat(n)}`),
    '100 levels',
  ],
  ['dice', 1_000, (n) => formula(`${n}d6`), '1000 dice'],
  ['dice, in play', 1_000, (n) => formula(`dice(user.n + ${n}, 6)`), '1000 dice'],
  ['sides', 1e9, (n) => formula(`d${n}`), '1000000000 sides'],
  ['strikes', 100, (n) => duel(`strikes: ${n}, effects: []`), '0 to 100'],
  ['strikes, in play', 100, (n) => duel(`strikes: user.n + ${n}, effects: []`), 'limit of 100'],
  [
    'members',
    200,
    (n) => formula('1').replace('id: b }', `id: b }, { class: c, count: ${n - 2} }`),
    '200 members',
  ],
  [
    'characters in a key',
    200,
    (n) => `format: 1\nstats: { ${'k'.repeat(n)}: 1 }`,
    '200 characters',
  ],
  ['rounds', 10_000, (n) => `format: 1\nturns: { maxRounds: ${n} }`, '1 to 10000'],
  [
    'nested triggers',
    1_000,
    (n) => duel('effects: [{ damage: 1 }]', chain(n)),
    'nested more than 1000 deep',
  ],
  [
    'items in a list',
    10_000,
    (n) => `format: 1\nstats: { a: [${times(n, () => 1)}] }`,
    '10000 items',
  ],
  ['stats', 1_000, (n) => `format: 1\nstats: { ${times(n - 2, (i) => `s${i}: 1`)} }`, '1000 stats'],
  [
    'classes of 1,000 stats',
    999,
    (n) =>
      `format: 1\nstats: { ${times(998, (i) => `s${i}: 1`)} }\nclasses: { ${times(n, (i) => `c${i}: {}`)} }`,
    'over 1000000 stats',
  ],
  [
    'conditions at once',
    100,
    (n) =>
      duel(
        `effects: [${times(n, (i) => `{ apply: c${i} }`)}]`,
        `conditions: { ${times(n, (i) => `c${i}: {}`)} }`,
      ),
    '100 conditions',
  ],
  [
    'dice in a command',
    249,
    (n) => duel(`effects: [${times(n, () => '{ heal: 1000d6 }')}]`),
    'ran past 250000',
  ],
  [
    'effects in a command',
    2_499,
    (n) => duel(`strikes: 100, effects: [${times(n, () => '{ mana: 0 }')}]`),
    'ran past 250000',
  ],
  [
    'characters who skip 10,000 rounds',
    25,
    (n) =>
      duel('effects: []', 'turns: { maxRounds: 10000 }\nconditions: { stone: { skipsTurn: true } }')
        .replace('id: a', 'conditions: [stone]')
        .replace('id: b', `id: b, conditions: [stone], count: ${n - 1}`)
        .replace('go: {', 'go: { target: self,')
        .replace('class: c,', 'class: c, id: a,'),
    'ran past 250000',
  ],
])('allows %s up to %i, and no more', (name, limit, rules, complaint) => {
  expect(complaintAbout(rules(limit))).toBe(name.includes('skip') ? 'the game is over' : null);
  expect(complaintAbout(rules(limit + 1))).toContain(complaint);
});

it('stops aliases that multiply', () => {
  const rows = times(30, (i) => `a${i + 1}: &a${i + 1} [${times(9, () => `*a${i}`)}]`, '\n');
  expect(complaintAbout(`format: 1\na0: &a0 [x]\n${rows}`)).toContain('aliases expanded');
});

it('stops triggers that branch, by the budget, and names them', () => {
  const echo = '{ if: amount > 1, then: [{ heal: 99 }, { damage: amount - 1 }] }';
  const rules = duel(
    'effects: [{ damage: 40 }]',
    `classes: { c: { actions: [go], triggers: { damaged: [${echo}, ${echo}] } } }`,
  );
  expect(complaintAbout(rules)).toMatch(/ran past 250000.*classes\.c\.triggers\.damaged/);
});

it('lists 200 problems at most', () => {
  expect(loadRuleset(`format: 1\n${times(5_000, (i) => `k${i}: 1`, '\n')}`).problems).toHaveLength(
    200,
  );
});

it.each([
  ['[', '100 levels deep'],
  ['{a: ', '100 levels deep'],
  [']', 'not valid YAML'],
  ['[,,,,,,,,],', 'not valid YAML'],
])('answers a file of nothing but %j', (piece, complaint) => {
  expect(complaintAbout(`format: 1\nname: ${piece.repeat(990_000 / piece.length)}`)).toContain(
    complaint,
  );
});
