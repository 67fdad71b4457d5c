import { loadRuleset, setValue } from '../../src/loading/index.js';

function read(
  sheet,
  table = './a.csv',
  { section = 'classes', rules = 'stats: { bite: 0 }' } = {},
) {
  const text = `format: 1\n${rules}\ntables: { ${section}: ${table} }`;
  const loaded = loadRuleset(text, { resolve: (file) => ({ file, contents: sheet }) });
  return loaded.ok ? loaded.ruleset.definition[section] : loaded.problems[0].message;
}

it('reads headers as `columns` says', () => {
  const table = '{ file: a.csv, columns: { nome: name, Vita: maxHealth, Autore: null } }';
  expect(read('Bestiario\nAutore;Nome;Vita\nio;Bue;50', table)).toEqual({
    bue: { name: 'Bue', stats: { maxHealth: 50 } },
  });
});

it.each([
  ['id,Name,Max HP,MP\nold-ox,Ox,50,–', { oldOx: { name: 'Ox', stats: { maxHealth: 50 } } }],
  ['ID,Name,hp\n17,3 Bears,5', { _3Bears: { name: '3 Bears', stats: { maxHealth: 5 } } }],
  ['id,bite\nOX,2', { OX: { stats: { bite: 2 } } }],
])('knows the usual words of %j', (sheet, classes) => expect(read(sheet)).toEqual(classes));

it('takes a stat of gear for what it adds', () => {
  expect(read('name,Bite,HP\nFang,3,10', './a.csv', { section: 'gear' }).fang.add).toEqual({
    bite: 3,
    maxHealth: 10,
  });
});

it('asks when dice are rolled, but not those of health', () => {
  expect(read('name,bite\nOx,1d6+1')).toMatch(/row 2, column B .*rolls: { bite: eachTime }/);
  expect(
    read('name,bite\nOx,1d6', './a.csv', { rules: 'stats: { bite: 0 }\nrolls: { bite: once }' }),
  ).toHaveProperty('ox');
  expect(read('name,HP\nOx,3d8')).toHaveProperty('ox');
});

it.each([
  [
    '{ file: a.csv, columns: { Vitta: maxHealth } }',
    "unknown header 'Vitta'. Did you mean 'Vita'?",
  ],
  ['{ file: a.csv, sheet: One }', 'only an .xlsx workbook has tabs'],
  ['{ file: a.csv, columns: [Vita] }', 'expected headers and what they mean'],
  ['{ path: a.csv }', 'expected'],
  ['./a.ods', 'Save it as .xlsx or CSV'],
])('refuses the table %s', (table, problem) =>
  expect(read('Name,Vita\nBue,5', table)).toContain(problem),
);

it('writes a value from a workbook into the rules file', () => {
  const resolve = (file) => ({ file, contents: 'Name,HP\nOx,50' });
  const result = setValue(
    'format: 1\ntables: { classes: ./a.xlsx }\n',
    'classes.ox.stats.maxHealth',
    60,
    { resolve },
  );
  expect(result).toEqual({ ok: true, contents: expect.stringContaining('maxHealth: 60') });
});
