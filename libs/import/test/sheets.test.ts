import { loadRuleset } from '@turnwright/game-core/yaml';
import { importSheet, readWorkbook, tabOf, WORKBOOK_LIMITS } from '../src/index.js';
import { workbookOf } from './workbook.js';

describe('a starter', () => {
  const CSV =
    'My beasts\n\nBeast;HP;Level;Bite dmg;XP;Haunt;Odd\nNewt;0;1;1;1;pond;1\nMole;12;-;1d4;3;field;2\n2-Tailed Fox;20;2;2;5;wood;*\n';
  const made = importSheet({ path: './beasts.csv', contents: CSV });
  const { definition } = loadRuleset(made.text, {
    resolve: () => ({ file: 'beasts.csv', contents: CSV }),
  }).ruleset;

  it('reads the sheet as it is', () => {
    expect(definition.classes.mole).toEqual({
      name: 'Mole',
      stats: { maxHealth: 12, biteDmg: '1d4' },
      rewards: { experience: 3 },
    });
    expect(definition.rolls).toEqual({ biteDmg: 'eachTime' });
    expect(definition.encounters.duel.teams).toEqual({
      left: [{ class: 'mole' }],
      right: [{ class: '_2TailedFox' }],
    });
  });

  it('lists what it guessed, and what it passed over', () => {
    expect(made.guesses).toContain("'Level' is read as baseLevel.");
    expect(made.omitted.map(({ why }) => why)).toEqual([
      'it holds words',
      "'*' in row 6 is neither a number nor dice",
    ]);
  });

  it('refuses what has no table', () => {
    expect(() => importSheet({ path: './a.csv', contents: 'Dear diary\n' })).toThrow('no table');
  });
});

describe('a workbook', () => {
  async function healthIn(cell) {
    const workbook = await readWorkbook(
      workbookOf({
        Notes: [['Hello']],
        Beasts: [
          ['Name', 'HP'],
          ['Mole', cell],
        ],
      }),
    );
    const resolve = (file, _, sheet) => ({ file, contents: workbook.get(tabOf(workbook, sheet)) });
    const loaded = loadRuleset('format: 1\ntables: { classes: { file: a.xlsx, sheet: beasts } }', {
      resolve,
    });
    return loaded.ok
      ? loaded.ruleset.definition.classes.mole.stats.maxHealth
      : loaded.problems[0].message;
  }

  it.each([
    [1.234, 1.234],
    [0.1 + 0.2, 0.3],
    [{ xml: '><f>20*2</f><v>40</v>' }, 40],
    [{ xml: ' t="e"><f>1/0</f><v>#DIV/0!</v>' }, expect.stringMatching(/row 2, column B .*#DIV/)],
    [{ xml: '><f>20*2</f><v></v>' }, expect.stringContaining('no stored value')],
    [{ xml: ' t="d"><v>2024-01-02T00:00:00Z</v>' }, expect.stringContaining('looks like a date')],
  ])('reads the cell %j', async (cell, health) => {
    expect(await healthIn(cell)).toEqual(health);
  });

  it('asks which of several tabs is meant', async () => {
    const workbook = await readWorkbook(workbookOf({ One: [['a']], Two: [['b']], Empty: [] }));
    expect(() => tabOf(workbook)).toThrow("'One', 'Two'. Name one");
    expect(() => tabOf(workbook, 'Tow')).toThrow("unknown tab 'Tow'");
  });

  it.each([
    ['no workbook', () => new Uint8Array([1, 2, 3]), 'damaged'],
    [
      'a far corner',
      () => workbookOf({ A: '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>' }),
      'cells',
    ],
    ['a zip bomb', () => workbookOf({ A: ' '.repeat(WORKBOOK_LIMITS.unpackedBytes) }), 'unpacked'],
  ])('refuses %s', async (_, bytes, message) => {
    await expect(readWorkbook(bytes())).rejects.toThrow(message);
  });
});

it('refuses a column of health with a cell that is no number, and names that cell', () => {
  expect(() => importSheet({ path: './a.csv', contents: 'Name,HP\nOx,5\nYak,TBD' })).toThrow(
    'row 3, column B',
  );
});

it('passes over the empty rows that a spreadsheet keeps far below', async () => {
  const rows = '<row r="1"><c r="F1"><v>7</v></c></row><row r="1048576" ht="12.8"/>';
  expect((await readWorkbook(workbookOf({ A: rows }))).get('A').trim()).toBe('7');
});
