import { parseColon, parsePipe, runScript } from '../src/index.js';

const SETTINGS = {
  pipe: ['hero mage|Ada\nlearn Ada|Zap|1|1', 'cast Ada|1|Ada\nstatus Ada'],
  colon: ['CREATE_MAGE:Ada:80:7:12:50\nATTACK:Ada:Ada', 'STATUS:Ada'],
};

it.each([
  ['pipe', 'atack Ada|Ada', 1, "unknown verb 'atack'. Did you mean 'attack'?"],
  ['pipe', 'dance', 1, 'Choose from: hero, learn, attack, cast, level, status'],
  ['pipe', 'HEAL:Ada:5', 1, 'it belongs to the colon protocol'],
  ['colon', 'STATUS;Ada', 1, "After 'STATUS' comes a colon"],
  ['pipe', '|Ada', 1, 'missing verb'],
  ['pipe', 'level|Ada', 6, 'a space must follow the verb. Write level NAME'],
  ['pipe', 'hero mgae|Ada', 6, "unknown class 'mgae'. Did you mean 'mage'?"],
  ['pipe', '  attack Ada| ada', 15, "unknown name 'ada'. Did you mean 'Ada'?"],
  ['pipe', 'cast Ada|9|constructor', 12, "unknown name 'constructor'"],
  ['pipe', 'attack Ada', 11, 'missing TARGET. Write attack NAME|TARGET'],
  ['pipe', 'level', 6, 'missing NAME'],
  ['pipe', 'level Ada|2', 11, "extra field '|2'. Write level NAME"],
  ['pipe', 'hero mage|', 11, 'NAME is empty. Write hero CLASS|NAME'],
  ['pipe', 'learn Ada|Zap|ten|1', 15, "COST must be a whole number, not 'ten'"],
  ['pipe', 'learn Ada|Zap|1.5|1', 15, "COST must be a whole number, not '1.5'"],
  ['pipe', 'learn Ada|Zap|1.000|1', 15, "COST is ambiguous: '1.000'. Write 1000 or 1"],
  ['pipe', 'learn Ada|Zap|1|12,500', 17, "DAMAGE is ambiguous: '12,500'. Write 12500 or 12.5"],
  ['pipe', 'learn Ada|Zap|1|-0.5', 17, 'DAMAGE must not be negative'],
  ['pipe', 'learn Ada|Zap|1|1e3', 17, "DAMAGE must be a number, not '1e3'"],
  ['pipe', 'learn Ada|Zap|1|1,000,000', 17, 'Leave out the thousands separators'],
  ['pipe', 'learn Ada|Zap|1|1000000000.5', 17, 'DAMAGE must be at most 1000000000'],
  ['pipe', 'cast Ada|0x0|Ada', 10, 'INDEX must be a whole number'],
  ['colon', 'CREATE_WARIOR:Ada:1:1:1', 1, "Did you mean 'CREATE_WARRIOR'?"],
  ['colon', 'HEAL Ada:5', 5, 'a colon must follow the verb. Write HEAL:name:amount'],
  ['colon', 'CREATE_MAGE:Ada:1:1', 20, 'missing intelligence, mana. Write CREATE_MAGE:name:'],
  ['colon', 'STATUS:Ada:', 12, 'extra field'],
  ['colon', 'CREATE_ARCHER::1:1:1', 15, 'name is empty'],
  ['colon', 'CREATE_ARCHER:R2,2:1:1:1', 15, 'name must not hold a comma'],
  ['colon', 'CREATE_ARCHER:Ada:1:-1:1', 21, 'level must not be negative'],
  ['colon', 'HEAL:Ada:1,000', 10, "amount is ambiguous: '1,000'"],
  ['colon', 'HEAL:Ada:1000000001', 10, 'amount must be at most 1000000000'],
  ['colon', ', ,ATTACK:Ada:\x1b[2J', 15, "unknown name '\\u001b[2J'"],
] as const)('%s: %j changes nothing, and is placed', (protocol, command, column, message) => {
  const [before, after] = SETTINGS[protocol];
  expect(runScript(`${before}\r\n${command}\r\n${after}`)).toEqual({
    ...runScript(`${before}\n${after}`),
    errors: [{ line: 3, column, message: expect.stringContaining(message) }],
    errorCount: 1,
  });
});

it('takes a command of 10,000 characters and no more, however many units they need', () => {
  for (const letter of ['a', '🐉']) {
    const creation = (length: number) => `CREATE_ARCHER:${letter.repeat(length - 20)}:1:1:1`;
    expect(runScript(creation(10_000)).errors).toEqual([]);
    for (const length of [10_001, 50_000]) {
      const { errors, characters } = runScript(`${creation(length)},oops,CREATE_ARCHER:B:1:1:1`);
      expect(errors).toMatchObject([
        { column: 1, message: expect.stringContaining('10000 characters') },
        { column: creation(length).length + 2 },
      ]);
      expect(characters).toMatchObject([{ name: 'B' }]);
    }
  }
  expect(runScript(`#${'a'.repeat(50_000)}`).errors).toEqual([]);
});

it('keeps 100 errors and counts the rest', () => {
  const { errors, errorCount, output } = runScript(`${'oops\n'.repeat(250)}hero mage|A\nlevel A`);
  expect([errors.length, errorCount, output]).toEqual([100, 250, 'A reached level 2!\n']);
});

it.each([
  ['CRATE_MAGE:A:1:1:1:1,CREATE_ARCHER:B:1:1:1', 'colon', ['B']],
  ['hreo mage|A, B\nhero mage|C, D', 'pipe', ['C, D']],
  ['status A, B\nhero mage|A: B', 'pipe', ['A: B']],
  ['status : A\ncreate_archer:A|B:1:1:1', 'colon', ['A|B']],
  ['oops', null, []],
])('finds the protocol of %j past its one mistake', (script, protocol, names) => {
  const characters = names.map((name) => ({ name }));
  expect(runScript(script)).toMatchObject({ protocol, characters, errorCount: 1 });
});

it('parses typed commands with their positions', () => {
  expect(parsePipe('\n learn Ada | Zap|+5|0,125\noops')).toMatchObject({
    commands: [
      {
        type: 'learn',
        name: 'Ada',
        ability: 'Zap',
        cost: 5,
        damage: 0.125,
        at: { line: 2, column: 2, fields: [8, 14, 18, 21] },
      },
    ],
    errors: [{ line: 3, column: 1 }],
  });
  expect(parseColon('STATUS:A,CREATE_MAGE:B:1:2:3:4').commands[1]).toEqual({
    type: 'create',
    class: 'mage',
    name: 'B',
    level: 2,
    stats: { maxHealth: 1, intelligence: 3, maxMana: 4 },
    at: { line: 1, column: 10, fields: [22, 24, 26, 28, 30] },
  });
});

it('refuses a bad argument by name', () => {
  expect(() => runScript(null as never)).toThrow(/^script must be text or bytes/);
  expect(() => runScript('', { protocol: 'PIPE' as never })).toThrow(/^protocol must be/);
});
