import fc from 'fast-check';
import { replaced, resolvePath } from '../../src/format/paths.js';
import { setValue } from '../../src/loading/index.js';
import { dedent, load, read } from '../support/rules.js';

const bridge = read('libs/game-core/test/fixtures/ogres-bridge.yaml');

function set(text, path, value, options?) {
  const result = setValue(text, path, value, options);
  return result.ok ? result.contents : result.reason;
}

it.each([
  ['constants.ogreHealth', 431, 'ogreHealth: 420', 'ogreHealth: 431'],
  [
    'encounters.bridge.teams.heroes.una.level',
    7,
    'paladin, level: partyLevel',
    'paladin, level: 7',
  ],
  ['classes.paladin.stats.strength.1', -1.5, '[14, 16,', '[14, -1.5,'],
  ['classes.paladin.stats.maxMana', null, 'maxMana: 60', 'maxMana: null'],
  ['classes.ogre.stats.strength', 'max(1, level)', 'strength: 30', 'strength: "max(1, level)"'],
  ['actions.mend.cost', '2 * user.level', 'cost: 20', 'cost: 2 * user.level'],
  ['encounters.bridge.teams.monsters.ogre.level', 2, 'class: ogre }', 'class: ogre, level: 2 }'],
  [
    'encounters.bridge.teams.monsters.ogre.stats.strength',
    2,
    'class: ogre }',
    'class: ogre, stats: { strength: 2 } }',
  ],
  ['actions.mend.cooldown', 2, '- heal: 35\n', '- heal: 35\n    cooldown: 2\n'],
  ['conditions.stunned.duration', 4, '1.5 }\n\nenc', '1.5 }\n  stunned:\n    duration: 4\n\nenc'],
])('sets %s and keeps every other byte', (path, value, before, after) => {
  expect(set(bridge, path, value)).toBe(bridge.replace(before, after));
});

it('adds an inherited value after the last line of its mapping, in the line ends of the file', () => {
  const resolve = () => ({ file: 'base.yaml', contents: 'format: 1\nconstants: { a: 1 }' });
  expect(
    set('\ufeffformat: 1\r\nextends: ./base.yaml # why\r\n# end\r\n', 'constants.a', 2, {
      resolve,
    }),
  ).toBe('\ufeffformat: 1\r\nextends: ./base.yaml # why\r\nconstants:\r\n  a: 2\r\n# end\r\n');
});

it('keeps JSON as JSON', () => {
  expect(
    JSON.parse(set('{ "format": 1, "extends": "heroes" }', 'stats.defense', 'level')),
  ).toMatchObject({
    stats: { defense: 'level' },
  });
});

it('replaces a folded formula', () => {
  expect(set('format: 1\nconstants:\n  a: >\n    1 +\n    2\n  b: 1\n', 'constants.a', 5)).toBe(
    'format: 1\nconstants:\n  a: 5\n  b: 1\n',
  );
});

it.each([
  ['UTF-8', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252', (text) => Buffer.from(text.replace('’', '\x92'), 'latin1')],
])('gives %s back as it came', (_, save) => {
  const file = (n) => save(`format: 1 # Zoë’s\nconstants: { a: ${n} }\n`);
  expect(Buffer.from(set(file(1), 'constants.a', 25))).toEqual(file(25));
});

describe('with anchors', () => {
  const shared = dedent(`
    format: 1
    stats: { might: &might 1, wit: *might }
    classes:
      orc: &orc { stats: &body { maxHealth: 50, might: 5 } }
      twin: *orc
      chief: { stats: { <<: *body } }`);

  it('changes what only this place uses', () => {
    expect(set(shared, 'stats.wit', 3)).toBe(shared.replace('*might', '3'));
    expect(set(shared, 'classes.chief.stats.might', 9)).toBe(
      shared.replace('*body', '*body, might: 9'),
    );
  });

  it.each(['stats.might', 'classes.orc.stats.might', 'classes.twin.stats.might'])(
    'gives %s a copy of its own, and changes no other value',
    (path) => {
      const { definition } = load(shared);
      const wanted = replaced(definition, resolvePath(definition, path).path, 2);
      expect(load(set(shared, path, 2)).definition).toEqual(wanted);
    },
  );

  it.each(['\n', '\r\n'])(
    'writes under a list of heroes that fights share, with the line end %j',
    (end) => {
      const file = (first, second) =>
        dedent(`
        format: 1
        classes: { knight: {}, rat: {} }
        encounters:
          rats:
            teams:
              heroes:${first}
              monsters: [{ class: rat }]
          more: { teams: { heroes: ${second}, monsters: [{ class: rat }] } }
          last: { teams: { heroes: *heroes, monsters: [{ class: rat }] } }`).replaceAll('\n', end);
      const ada = (level) =>
        `\n                - { name: Ada, class: knight, level: ${level} } # hers`;
      const copy = (level) => `[ { name: Ada, class: knight, level: ${level} } ]`;
      const before = file(` &heroes${ada(1)}`, '*heroes');
      expect(set(before, 'encounters.rats.teams.heroes.Ada.level', 3)).toBe(
        file(ada(3), `&heroes ${copy(1)}`),
      );
      expect(set(before, 'encounters.more.teams.heroes.Ada.level', 3)).toBe(
        file(` &heroes${ada(1)}`, copy(3)),
      );
    },
  );

  it('keeps the rest of what a merge brings', () => {
    const merged =
      'format: 1\nstats: { a: 0, b: 0 }\nclasses:\n  x: &x { stats: { a: 1, b: 2 } }\n  y: { <<: *x }';
    expect(load(set(merged, 'classes.y.stats.a', 5)).definition.classes).toEqual({
      x: { stats: { a: 1, b: 2 } },
      y: { stats: { a: 5, b: 2 } },
    });
  });
});

it.each([
  ['encounters.rescue.teams.heroes.annalyn.level', 2, 'a list that is inherited'],
  ['constants.ogreHelth', 2, "Did you mean 'ogreHealth'?"],
  ['classes.paladin.stats', 2, 'several values'],
  ['actions.mend.cost', -1, 'would no longer load'],
  ['actions.mend.cost', NaN, 'not finite'],
])('says why it cannot set %s to %d', (path, value, reason) => {
  expect(setValue(bridge, path, value)).toMatchObject({
    ok: false,
    reason: expect.stringContaining(reason),
  });
});

it('writes any text so that it reads back the same', () => {
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string(),
    fc.constantFrom('null', '12', '1e3', 'true'),
  );
  fc.assert(
    fc.property(texts, (text) => {
      const { definition } = load(set('format: 1\nclasses: { a: {} }', 'classes.a.name', text));
      expect(resolvePath(definition, 'classes.a.name').value).toBe(text);
    }),
    { seed: 1, numRuns: 200 },
  );
});

it('refuses to write over a byte that it could not put back', () => {
  const bytes = Buffer.from(
    '\xef\xbb\xbfformat: 1\nconstants: { a: 1 } # caf\xe9 noir\n',
    'latin1',
  );
  expect(setValue(bytes, 'constants.a', 2)).toEqual({
    ok: false,
    code: 'ENCODING',
    reason: expect.stringContaining('Save it as UTF-8'),
  });
});
