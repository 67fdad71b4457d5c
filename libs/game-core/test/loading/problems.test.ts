import { compileRuleset } from '../../src/index.js';
import { formatProblem, loadRuleset } from '../../src/loading/index.js';
import { dedent, load, problemsIn, read } from '../support/rules.js';

const places = (text) => problemsIn(text).map((problem) => problem.split(': ')[0]);

it('shows FILE:LINE:COLUMN, the cause, the nearest word and the line', () => {
  const text = 'format: 1\nstats:\n  might: 1\n  power: 2 * migth\n';
  expect(loadRuleset(text, { file: 'my.yaml' }).problems.map(formatProblem)).toEqual([
    "my.yaml:4:14: unknown name 'migth'. Did you mean 'might'?\n    power: 2 * migth\n               ^",
  ]);
});

it.each([
  ['hit: 1 + oops > 0', '4:14'],
  ['hit: "1 + oops > 0"', '4:15'],
  ["hit: 'is(''a'') and oops'", '4:25'],
  ['hit: "is(\\"a\\") and oops"', '4:25'],
  ['hit: true and\n      oops', '5:7'],
  ['hit: >- # folded\n      true and\n      not oops', '6:11'],
  ['hit: user.oops > 0', '4:15'],
  ["hit: is('oops')", '4:14'],
  ['hit: 1 >', '4:13'],
])('points inside the formula of %j', (line, place) => {
  expect(places(`actions:\n  a:\n    ${line}\n    effects: []`)).toEqual([place]);
});

it('reports mistakes of every kind together, in the order of the file', () => {
  expect(
    places(`
      stats:
        maxMana:
        might: true ? 1 : 2
      classes:
        orc: { actions: [clubb], colour: green }
      actions:
        club:
          target: enemey
          requires: !has(user, 'x')
          hit: 0.9
          effects:
            - { heal: 12,5 }
            - damage: user.mite`).map((place) => parseInt(place)),
  ).toEqual([3, 4, 6, 6, 9, 10, 11, 13, 14]);
});

describe('one slip gives one problem', () => {
  const sound = dedent(`
    format: 1
    constants: { rounds: 5 }
    stats: { might: 1 }
    turns: { maxRounds: rounds * 2 }
    damageTypes: { fire: {} }
    classes:
      orc: { stats: { might: 2 }, actions: [club], requires: not is('spell') }
    conditions: { burnt: { maxStacks: rounds - 1 } }
    actions:
      club:
        area: one
        tags: [spell]
        params: { power: {} }
        let: { roll: d6 }
        effects: [{ damage: user.might + roll + power, type: fire }, { apply: burnt }]
        after: [{ if: "has(target, 'burnt')", heal: 1 }]
    strategies: { rush: [{ use: club }] }
    encounters:
      pit:
        teams: { a: [{ class: orc, id: x }], b: [{ class: orc, count: 2 }] }
        wins: { a: x.health < 5 }
        expect: { team: a, bot: rush, winRate: [0.4, 0.6] }`);
  const count = (text) => loadRuleset(text).problems?.map(formatProblem) ?? [];

  it('and no slip gives none', () => expect(count(sound)).toEqual([]));

  const keys =
    'constants stats damageTypes classes conditions actions area tags params let effects damage apply strategies teams class id team winRate';
  it.each(keys.split(' '))('when the key %s is misspelt', (key) => {
    const text = sound.replace(new RegExp(`(?<=^ *|[{,] )${key}:`, 'm'), `${key}x:`);
    expect(count(text)).toEqual([expect.stringContaining(`Did you mean '${key}'?`)]);
  });

  it.each([
    ['{ rounds: 5 }', '5'],
    ['rounds: 5', 'rounds: five'],
    ['rounds: 5', 'rounds: rounds'],
    ['{ might: 1 }', '[might]'],
    ['{ might: 1 }', ''],
    ['area: one', 'area: on'],
    ['[spell]', 'spell'],
    ['roll: d6', 'roll: d6 +'],
    ['roll: d6', 'roll: user'],
    ['{ apply: burnt }', '!apply burnt'],
    ['{ apply: burnt }', 'burnt'],
    ['[0.4, 0.6]', '[0,4, 0,6]'],
    ['[{ class: orc, id: x }]', 'orc'],
    ['class: orc, count', 'class: ork, count'],
  ])('when %j becomes %j', (right, wrong) => {
    expect(count(sound.replace(right, wrong))).toHaveLength(1);
  });

  it.each([
    ['extends: adventure', 'extend: adventure'],
    ['extends: adventure', 'extends: [adventure]'],
    ['extends: adventure', 'extends: adventur'],
    ['\nactions:', '\naction:'],
  ])('when %j becomes %j in a file that extends another', (right, wrong) => {
    expect(
      count(read('libs/game-core/test/fixtures/ogres-bridge.yaml').replace(right, wrong)),
    ).toHaveLength(1);
  });
});

describe('extends', () => {
  const among = (files) => ({
    file: 'top.yaml',
    resolve(path) {
      const file = path.replace('./', '');
      if (!(file in files)) throw new Error('no such file');
      return { file, contents: files[file] };
    },
  });
  const top = (rest = '') => `format: 1\nextends: ./base.yaml\n${rest}`;
  const headings = (text, files) =>
    loadRuleset(text, among(files)).problems.map(
      (problem) => formatProblem(problem).split('\n')[0],
    );

  it('merges mappings, and replaces lists and single values', () => {
    const base = 'format: 1\nextends: heroes\nstats: { a: [1, 2, 3], b: 1, c: 1 }';
    const { definition } = load(
      top('stats: { a: [9], b: 2, maxMana: null }'),
      among({ 'base.yaml': base }),
    );
    expect(definition.stats).toMatchObject({
      a: [9],
      b: 2,
      c: 1,
      maxMana: null,
      attackPower: 'strength',
    });
  });

  it('blames the file that holds each mistake', () => {
    const base = 'format: 1\nstats:\n  a: 1 + oops\n  b: 1\n  mended: oops';
    expect(
      headings(top('stats: { b: 2 * oops, mended: 1 }'), { 'base.yaml': base }).sort(),
    ).toEqual([
      expect.stringMatching(/^base\.yaml:3:10: unknown name 'oops'/),
      expect.stringMatching(/^top\.yaml:3:17: unknown name 'oops'/),
    ]);
  });

  it.each([
    [{}, "top.yaml:2:10: cannot read './base.yaml': no such file"],
    [{ 'base.yaml': 'format: 2' }, 'base.yaml:1:9: this release reads `format: 1`'],
    [
      { 'base.yaml': 'format: 1\nextends: ./top.yaml', 'top.yaml': top() },
      "base.yaml:2:10: './top.yaml' leads back to itself",
    ],
  ])('explains a broken chain (%#)', (files, heading) => {
    expect(headings(top(), files)).toEqual([expect.stringContaining(heading)]);
  });

  it('reads no file without a resolver', () => {
    expect(loadRuleset(top()).problems).toMatchObject([
      { message: 'only a built-in ruleset can be extended here' },
    ]);
  });
});

it('spells out what could drive a terminal', () => {
  const shown = loadRuleset('format: 1\n"\\e[2J\u202e": 1\nname: "\\0reported"').problems.map(
    formatProblem,
  );
  expect(shown).toHaveLength(2);
  expect(shown.join().replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
});

it.each([null, 7, [], {}, { format: 1, extends: 'nothing' }, { format: 1, name: '\0reported' }])(
  'gives a problem for the data %j',
  (data) => expect(compileRuleset(data).problems).toHaveLength(1),
);

it('gives problems for data that holds itself', () => {
  const effect = { if: true };
  effect.then = [effect, effect];
  const { problems } = compileRuleset({ format: 1, actions: { a: { effects: [effect] } } });
  expect(problems[0].message).toContain('100 levels deep');
});

it.each([
  ['actions: { zap: { mana: 10, effects: [] } }', "Did you mean 'cost'?"],
  ['actions: { zap: { target: enemies, effects: [] } }', 'add `area: all`'],
  ['actions: { zap: { hit: 85%, effects: [] } }', 'chance(0.85)'],
  ['classes: { imp: { stats: { maxHP: 5 } } }', "Did you mean 'maxHealth'?"],
  [
    'extends: adventure\nencounters: { toll: { expect: { winRate: 70% } } }',
    'such as [0.65, 0.75]',
  ],
])('knows what was meant by %s', (text, mend) => {
  expect(problemsIn(text)).toEqual([expect.stringContaining(mend)]);
});
