import { importRpgMaker, isUntouchedImport, whyNoProject } from '../src/index.js';
import { ATTACK, command, enemy, filesOf, GUARD, imported, skill } from './project.js';

const withFile = (name, contents) => () => importRpgMaker(filesOf().set(name, contents));

it('makes keys from any names, and keeps the names', () => {
  const names = ['Wait', 'Fire', 'Fire', '3 Cuts', 'D4', '火炎', '???', '__proto__', 'a\u001b[2J'];
  const { rules } = imported({ Skills: [ATTACK, GUARD, ...names.map((name) => skill(name, '1'))] });
  expect(Object.keys(rules.actions).slice(2, 9)).toEqual([
    'wait_2',
    'fire',
    'fire_2',
    '_3Cuts',
    '_d4',
    '火炎',
    'skill9',
  ]);
  expect([rules.actions.fire_2.name, rules.actions.skill9.name]).toEqual(['Fire', '???']);
});

it('writes a straight curve as a formula', () => {
  expect(imported().rules.classes.ida.stats.atk).toBe('30 + 1 * (level - 1)');
});

it('imports around gaps, blank rows and a missing actor', () => {
  const { troops, reasons, rules } = imported({
    System: { partyMembers: [7, 1] },
    Enemies: [null, enemy({ name: '' }), enemy({ actions: [{ skillId: 40 }] })],
    Troops: [
      { name: '' },
      { name: 'Gone', members: [{ enemyId: 1 }] },
      { name: 'Pond', members: [{ enemyId: 3 }] },
    ],
  });
  expect([troops, Object.keys(rules.classes)]).toEqual([[{ id: 3, key: 'pond' }], ['ida', 'toad']]);
  expect(reasons).toMatch(/actor 7[^]*skill 40[^]*'Gone'/);
});

it('names the plugins that are switched on', () => {
  const plugins =
    'var $plugins =\n[{"name":"Loud","status":true},{"name":"Quiet","status":false}];';
  expect(withFile('plugins.js', plugins)().omitted[0]).toEqual({
    what: 'the plugins Loud',
    why: expect.any(String),
  });
});

it('lists a common event that calls itself once, for all the troops that call it', () => {
  const troop = {
    name: 'Pond',
    members: [{ enemyId: 1 }],
    pages: [{ conditions: { turnEnding: true }, list: [command(117, [1])] }],
  };
  const { omitted } = imported({
    CommonEvents: [{ name: 'Echo', list: [command(117, [1]), command(117, [1])] }],
    Troops: [troop, troop],
  });
  expect(omitted[0]).toMatchObject({
    what: "common event 1 'Echo'",
    touches: ['encounters.pond', 'encounters.pond_2'],
  });
});

it.each([
  ['Skills.json', '[null, {"name": "Att', 'Skills.json is damaged or encrypted'],
  ['Enemies.json', '[null, {"params": "high"}]', '`params` of entry 1'],
  ['Troops.json', '{"data": "U2FsdGVk"}', 'Troops.json is damaged or encrypted'],
  ['Actors.json', '[null]', 'no actor'],
])('refuses a broken %s', (name, contents, message) => {
  expect(withFile(name, contents)).toThrow(message);
});

it.each([
  [['Game.rvproj2', 'Actors.rvdata2'], 'VX Ace'],
  [['RPG_RT.ldb'], '2000'],
  [['Actors.rpgdata'], 'encrypted'],
  [['Actors.json'], 'lacks Classes.json'],
  [['notes.txt'], 'no RPG Maker project'],
])('says what %j is', (names, message) => {
  expect(whyNoProject(names)).toContain(message);
});

it('knows its own file, until that is edited', () => {
  const { text } = imported();
  expect(
    [text, text.replaceAll('\n', '\r\n'), `${text}# mine\n`, 'format: 1\n'].map(isUntouchedImport),
  ).toEqual([true, true, false, false]);
});

it('lists the tags in notes, unless no plugin is switched on', () => {
  const files = filesOf({ Enemies: [enemy({ note: '<Soaks: 2>' })] });
  const listsTags = () => importRpgMaker(files).omitted.some(({ what }) => what.includes('tags'));
  expect([listsTags(), files.set('plugins.js', 'var $plugins = [];') && listsTags()]).toEqual([
    true,
    false,
  ]);
});

it('takes a state that seals very many skills', () => {
  const Skills = Array.from({ length: 150 }, (_, i) => skill(`Some skill ${i}`, '1'));
  const traits = Skills.map((_, i) => ({ code: 44, dataId: i + 1 }));
  expect(
    imported({ Skills, States: [{ name: 'Down' }, { name: 'Mute', traits }] }).rules.conditions.mute
      .requires,
  ).toHaveLength(150);
});
