import { loadRuleset, setValue } from '../../src/loading/index.js';

const RULES = 'format: 1\nstats: { bite: 1 }\ntables: { classes: ./a.csv }\n';
const beside = (contents) => ({ resolve: (file) => ({ file, contents }) });
function read(sheet, more = '') {
  const result = loadRuleset(RULES + more, beside(sheet));
  return result.ok
    ? result.ruleset.definition.classes
    : result.problems.map(({ message }) => message).join();
}

it.each([
  [
    'Name,Max Health\nRat,10\n,\nBosses,\nDragon,900',
    "row 4, column A ('Name'): 'Bosses' looks like a heading",
  ],
  ['Key,Name,Max Health\nBOSSES,,\nrat,Rat,10', "'BOSSES' looks like a heading"],
  ['Name,Max Health\nRat,10\n#Bat,5', "'#Bat' is no name"],
  ['Name,Max Health\nRat,10\n#REF!,5', "'#REF!'"],
  ['Key,Name,Max Health\nrat,#BEZUG!,10', "'#BEZUG!' is a spreadsheet's error"],
  ['Name,Max Health\nRat,10\nRazem:,10', "'Razem:' looks like a row of totals"],
  ['Name,Max Health\nRat,10\n合计,10', 'a row of totals'],
  ['Name,Max Health,Bite\nRat,10,1\nBat,5,2\nOx,50,\nAll of them,65,3', 'a row of totals'],
  ['Name,Max Health\nDrache,1.200\nRatte,24', "'1.200' is ambiguous. Write 1200 or 1.2000"],
  ['Name\tMax Health\nDrache\t1.200', "'1.200' is ambiguous"],
  ['Name,Max Health\nDrache,"900, 1.200"', "'1.200' is ambiguous"],
])('refuses %j', (sheet, problem) => expect(read(sheet)).toContain(problem));

it.each([
  ['# notes,Name,Max Health\n# check this,Rat,30\n# Bosses,,\n,Ox,500', '', ['rat', 'ox']],
  ['# notes,Name,Max Health\nold,# Rat,30\n,Ox,500', '', ['ox']],
  ['Name,Max Health\nRat,10\nWolf,20\nOrc,30', '', ['rat', 'wolf', 'orc']],
  ['Name\nRat\nWolf', '', ['rat', 'wolf']],
  ['Key,Max Health\nrat,10\nguard,', '', ['rat', 'guard']],
  [
    'Name,Max Health\nRat,10\nGuard,',
    'actions: { a: { effects: [{ summon: guard }] } }',
    ['rat', 'guard'],
  ],
  [
    'Name,Max Health\nRat,10\nGuard,',
    'classes: { guard: { stats: { bite: 2 } } }',
    ['rat', 'guard'],
  ],
])('reads the entries of %j %s', (sheet, more, keys) =>
  expect(Object.keys(read(sheet, more))).toEqual(keys),
);

it('reads full-width headers and digits', () => {
  expect(read('Name,Ｂｉｔｅ\nRat,２．５').rat.stats.bite).toBe(2.5);
});

it.each(['2.5', '"1,200.5"'])('takes a point as decimal where %s shows that it is', (other) => {
  expect(read(`Name,Bite\nRat,1.125\nBat,${other}`).rat.stats.bite).toBe(1.125);
});

it.each([
  ['Name,Bite\nRat,2\n', 1.125, 'Name,Bite\nRat,1.1250\n'],
  ['Name,Bite\nRat,2.5\nBat,1.125\n', 3, 'Name,Bite\nRat,3.0\nBat,1.125\n'],
])('leaves no number of %j in doubt by writing %d', (sheet, value, written) => {
  expect(setValue(RULES, 'classes.rat.stats.bite', value, beside(sheet)).sheet.contents).toBe(
    written,
  );
});
