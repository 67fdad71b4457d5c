import fc from 'fast-check';
import { compileRuleset } from '../../src/index.js';
import { loadRuleset, setValue } from '../../src/loading/index.js';

const RULES = `format: 1
stats: { strength: 1 }
tables: { classes: ./a.csv }
actions:
  bite: { effects: [{ damage: user.strength }] }
  claw: { effects: [{ damage: 1 }] }
`;
type Contents = string | Uint8Array;
const reading = (...sheets: Contents[]) => ({
  resolve: (path: string) => ({
    file: path.slice(2),
    contents: sheets[path === './a.csv' ? 0 : 1],
  }),
});
function definitionOf(sheet: Contents, rules = RULES, other = '') {
  const loaded = loadRuleset(rules, reading(sheet, other));
  if (!loaded.ok) throw new Error(JSON.stringify(loaded.problems));
  return loaded.ruleset.definition;
}
function problemsOf(sheet: string, rules = RULES, other = '') {
  const loaded = loadRuleset(rules, reading(sheet, other));
  return loaded.ok ? [] : loaded.problems.map(({ file, message }) => `${file} ${message}`);
}

const CLEAN = `name,maxHealth,strength,actions,takes.physical
Giant Rat,14,12.5,"bite, claw",
Zoë,1200,18,claw,0.5
`;
const CLASSES = {
  giantRat: {
    name: 'Giant Rat',
    stats: { maxHealth: 14, strength: 12.5 },
    actions: ['bite', 'claw'],
  },
  zoë: {
    name: 'Zoë',
    stats: { maxHealth: 1200, strength: 18 },
    actions: ['claw'],
    takes: { physical: 0.5 },
  },
};
const GERMAN =
  'Bestiary, "second" draft;;\r\n;;\r\n;NAME;Max Health;Strength;Actions;Takes.Physical;# notes;\r\n' +
  ';Giant Rat;14;12,5;bite, claw;;"too\r\n""strong""?";\r\n;;;;\r\n;Zoë;1 200;"18";claw;50 %\r\n';

it.each<[string, Contents]>([
  ['clean', CLEAN],
  ['with a title, notes, semicolons and decimal commas', GERMAN],
  ['in Windows-1252', Buffer.from(GERMAN, 'latin1')],
  ['in UTF-16 with tabs', Buffer.from(`\ufeff${GERMAN.replaceAll(';', '\t')}`, 'utf16le')],
  ['with names for its actions', CLEAN.replace('bite, claw', 'Bite, CLAW')],
  ['with a BOM and a sep line', `\ufeffsep=,\n${CLEAN}`],
  ['with its header twice, and a note', `${CLEAN}# more\n${CLEAN.split('\n')[0]}`],
])('reads a sheet %s', (_, sheet) => {
  const definition = definitionOf(sheet);
  expect(definition.classes).toEqual(CLASSES);
  expect(compileRuleset(definition).ok).toBe(true);
});

it('finds actions, conditions and a style by their names', () => {
  const rules = `${RULES}  heavyBlow: { effects: [] }\nconditions: { onFire: {} }\nstyles: { allOut: {} }`;
  const sheet =
    'key,actions,immune,style,tactics\nimp,"Heavy Blow, Bite",On Fire,All Out,"Heavy Blow, wait"';
  expect(definitionOf(sheet, rules).classes).toEqual({
    imp: {
      actions: ['heavyBlow', 'bite'],
      immune: ['onFire'],
      style: 'allOut',
      tactics: [{ use: 'heavyBlow' }, { use: 'wait' }],
    },
  });
});

it("merges a file's own entries over the rows, and the rows over what it extends", () => {
  const rules = `format: 1\nextends: adventure\ntables: { classes: [./a.csv, ./b.csv] }
classes: { mage: { stats: { maxMana: 7 } } }`;
  const { mage, imp } = definitionOf(
    'key,max health,max mana\nmage,5,6',
    rules,
    'name\nImp',
  ).classes!;
  expect(mage.stats).toMatchObject({ maxHealth: 5, maxMana: 7 });
  expect([mage.actions!.length > 0, imp]).toEqual([true, { name: 'Imp' }]);
});

it('reads any section, and any key of the format', () => {
  const rules = 'format: 1\ntables: { actions: ./a.csv, constants: ./b.csv }';
  const sheet = `key;description;target;hit;effects.0.damage;effects.1.heal;after;let
zap;"Ouch: [1] # 2";Fallen Ally;TRUE;;max(1,5) + bigHit;mana: 2, heal: 1;x: 1`;
  expect(definitionOf(sheet, rules, 'name,value\nBig Hit,7%')).toMatchObject({
    constants: { bigHit: 0.07 },
    actions: {
      zap: {
        description: 'Ouch: [1] # 2',
        target: 'fallenAlly',
        hit: true,
        effects: [{ heal: 'max(1,5) + bigHit' }],
        after: [{ mana: 2 }, { heal: 1 }],
        let: { x: 1 },
      },
    },
  });
});

it.each([
  ['name,strenght\nRat,1', "row 1, column B: unknown column 'strenght'. Did you mean 'strength'?"],
  ['T\n\nname,actions\nRat,bitte', "row 4, column B ('actions'): unknown action 'bitte'"],
  ['name,# n,strength\nRat,"a\nb",1\nCat,,2 +', "row 3, column C ('strength')"],
  ['name;strength\nRat;1,200', "row 2, column B ('strength'): '1,200' is ambiguous"],
  ['name;strength\nRat;1.200', "row 2, column B ('strength'): '1.200' is ambiguous"],
  [
    'name,strength\nRat,#DIV/0!',
    "row 2, column B ('strength'): '#DIV/0!' is a spreadsheet's error",
  ],
  ['name,strength\nRat,n/a', "row 2, column B ('strength'): 'n/a' is no number"],
  ['name,strength\nRat,"10,20"', "row 2, column B ('strength'): '10,20' may be a number or a list"],
  [
    'name,strength\nRat,"1,200"',
    "row 2, column B ('strength'): '1,200' may be a number or a list. Write 1200 or 1.2 or [1, 200]",
  ],
  ['name,strength\nRat,1/2/2024', "row 2, column B ('strength'): '1/2/2024' looks like a date"],
  ['name,actions\nRat,bite,claw', "row 2, column C: 'claw' has no header"],
  ['name,strength\nRat,1\nRAT,2', "row 3, column A ('name'): 'rat' is also in row 2"],
  ['name,strength\n,1', "row 2, column A ('name'): this row has no key or name"],
  ['name,strength,Strength\nRat,1,2', "row 1, column C: 'Strength' is given twice"],
  ['name,takes,takes.physical\nRat,,2', "row 1, column C: 'takes.physical' is a part of"],
  [
    'name,description\nRat,"big\nCat,small',
    "row 2, column B ('description'): a quote is not closed",
  ],
])('names the place of the mistake in %j', (sheet, problem) => {
  expect(problemsOf(sheet)).toEqual([expect.stringContaining(`a.csv ${problem}`)]);
});

it('refuses what it cannot read as a sheet', () => {
  const rows = Array.from({ length: 10_001 }, (_, i) => `r${i}`).join('\n');
  const both = RULES.replace('./a.csv', '[./a.csv, ./b.csv]');
  expect([
    ...problemsOf('monster,strength\nRat,1'),
    ...problemsOf(`key\n${rows}`),
    ...problemsOf(' '.repeat(4_000_001)),
    ...problemsOf('', RULES.replace('classes', 'clases')),
    ...problemsOf('key\nrat', both, 'key\nrat'),
  ]).toEqual(
    ['has no header', '10000 rows', '4000000 bytes', "'classes'?", "row 2 of 'a.csv'"].map((part) =>
      expect.stringContaining(part),
    ),
  );
  expect(loadRuleset(RULES).ok).toBe(false);
  expect(compileRuleset({ format: 1, tables: { classes: './a.csv' } }).ok).toBe(false);
});

describe('setValue', () => {
  it.each([
    ['giantRat.stats.strength', 1.234, ';12,5;', ';1,2340;'],
    ['zoë.stats.strength', 20, '"18"', '"20"'],
    ['giantRat.takes.physical', 0.25, 'claw;;', 'claw;0,25;'],
    ['zoë.takes.physical', 0.575, '50 %', '57,5 %'],
    ['giantRat.actions.0', 'claw', 'bite, claw', '[ claw, claw ]'],
  ])('changes the one cell of %s, and keeps every other byte', (path, value, from, to) => {
    const saved = (text: string) => Uint8Array.from(Buffer.from(`\ufeff${text}`, 'utf16le'));
    const edited = setValue(RULES, `classes.${path}`, value, reading(saved(GERMAN)));
    expect(edited).toMatchObject({ ok: true, contents: RULES, sheet: { file: 'a.csv' } });
    expect([...(edited as { sheet: { contents: Uint8Array } }).sheet.contents]).toEqual([
      ...saved(GERMAN.replace(from, to)),
    ]);
  });

  it('writes to the file what the file overrides, or the sheet has no column for', () => {
    const rules = `${RULES}classes: { zoë: { stats: { strength: 3 } } }\n`;
    const set = (stat: string) => setValue(rules, `classes.zoë.stats.${stat}`, 4, reading(CLEAN));
    expect(set('strength')).toEqual({ ok: true, contents: rules.replace('3', '4') });
    expect(set('maxMana')).toEqual({ ok: true, contents: rules.replace('3', '3, maxMana: 4') });
  });

  it('writes any number so that it reads back', () => {
    const numbers = fc.integer({ min: -9_999_999, max: 9_999_999 }).map((n) => n / 1000);
    fc.assert(
      fc.property(numbers, fc.constantFrom(CLEAN, GERMAN), (value, sheet) => {
        const edited = setValue(RULES, 'classes.giantRat.stats.strength', value, reading(sheet));
        const written = (edited.ok && edited.sheet?.contents) || sheet;
        expect(definitionOf(written).classes!.giantRat.stats!.strength).toBe(value);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

it('refuses a row of totals, unless it is a note or has a key', () => {
  for (const title of ['Total', 'GRAND TOTAL:', 'Average'])
    expect(problemsOf(`${CLEAN}${title},1214,30.5,,\n`)).toEqual([
      expect.stringMatching(/row 4, column A.*looks like a row of totals/),
    ]);
  expect(definitionOf(`${CLEAN}# Total,1214,30.5,,\n`).classes).toEqual(CLASSES);
  expect(definitionOf('key,name\ntotal,Total\n').classes).toEqual({ total: { name: 'Total' } });
});

it('reads the headers and the names that designers write', () => {
  const sheets = {
    './skills.csv': 'Name,MP Cost,Inflicts,Damage,Notes\nSluice Slam,3,Sea Sick,12,too strong?',
    './monsters.csv': 'Name,HP,Skills,XP,Drops,Comment\nCrab,9,Sluice Slam,5,Kelp Tea: 30%,new',
    './talents.csv': 'Name,HP\nThick Coat,12',
  };
  const { ruleset, problems } = loadRuleset(
    `format: 1
tables: { actions: ./skills.csv, classes: ./monsters.csv, talents: ./talents.csv }
conditions: { seaSick: {} }
items: { kelpTea: { price: 1 } }`,
    { resolve: (file) => ({ file, contents: sheets[file] }) },
  );
  expect(problems).toBeUndefined();
  expect(ruleset.definition).toMatchObject({
    actions: { sluiceSlam: { cost: 3, effects: [{ damage: 12 }, { apply: 'seaSick' }] } },
    classes: {
      crab: {
        actions: ['sluiceSlam'],
        rewards: { experience: 5, drops: { kelpTea: expect.anything() } },
      },
    },
    talents: { thickCoat: { add: { maxHealth: 12 } } },
  });
});

it('keeps a row whose note starts with #, and a stat that is named as a key is', () => {
  const rules = RULES.replace('strength: 1', 'strength: 1, tactics: 0');
  const sheet = 'Notes,name,stats.tactics\n# of rats unsure,Rat,2 + level';
  expect(definitionOf(sheet, rules).classes.rat.stats).toEqual({ tactics: '2 + level' });
});

it('names both of two headers that mean the same', () => {
  expect(problemsOf('name,Skills,Spells\nRat,bite,claw')).toEqual([
    expect.stringContaining("'Spells' means the same as 'Skills'"),
  ]);
});
