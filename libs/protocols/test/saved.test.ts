import { runScript } from '../src/index.js';

const PIPE = [
  'hero mage|Niccolò d’Or',
  'hero warrior|Orc',
  'learn Niccolò d’Or|Velocità|5|12.5',
  'cast Niccolò d’Or|0|Orc',
  'status Orc',
  '',
].join('\n');
const COLON = 'CREATE_MAGE:Zoë d’Or:80:7:12:5,ATTACK:Zoë d’Or:Zoë d’Or\nHEAL:Zoë d’Or:5\n';

const windows1252 = (text: string) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1');
const spaced = (space: string) => (text: string) =>
  text.replace(/[|:,]/g, `${space}$&${space}`).replace(/^(\w+) |^|$/gm, `${space}$1${space}`);

const FORMS: Record<string, (text: string) => string | Uint8Array> = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'no final newline': (text) => text.trimEnd(),
  'a BOM in text': (text) => `\ufeff${text}`,
  'a UTF-8 BOM': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': windows1252,
  'UTF-16LE with no BOM': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16BE with no BOM': (text) => Buffer.from(text, 'utf16le').swap16(),
  'UTF-8 after much ASCII': (text) => Buffer.from(`${'# plain\n'.repeat(40_000)}${text}`),
  'Windows-1252 after much ASCII': (text) => windows1252(`${'# plain\n'.repeat(40_000)}${text}`),
  NFD: (text) => text.replace(/ò|ë/, (letter) => letter.normalize('NFD')),
  'blank lines and comments': (text) => text.replace(/^/gm, '\n \t\n # STATUS:a, b|c\n'),
  spaces: spaced(' '),
  tabs: spaced('\t'),
  'no-break spaces': spaced('\u00a0'),
  'no-break spaces in Windows-1252': (text) => windows1252(spaced('\u00a0')(`# a, b\n${text}`)),
  'any case': (text) =>
    text
      .replace(/^(hero \w+|[a-z]+)/gm, (word) => word.toUpperCase())
      .replace('CREATE_M', 'Create_m'),
  'other ways to write numbers': (text) =>
    text.replace('12.5', '12,5').replace(/([|:])5\b/g, '$1+005.0'),
};

describe.each([
  ['pipe', PIPE, 'Niccolò d’Or casts Velocità on Orc\nOrc takes 18.5 damage (HP 131.5)\n'],
  ['colon', COLON, 'Zoë d’Or channels healing magic! Health: 61/80\n'],
])('a %s script', (_, script, part) => {
  it('runs clean', () => {
    expect(runScript(script)).toMatchObject({ output: expect.stringContaining(part), errors: [] });
  });

  it.each(Object.keys(FORMS))('is the same with %s', (form) => {
    expect(runScript(FORMS[form](script))).toEqual(runScript(script));
  });
});

it('lets commas lead, trail and double', () => {
  expect(runScript(`,${COLON.replace(',', ',, ,').replaceAll('\n', ',\n')},`)).toEqual(
    runScript(COLON),
  );
});

it('lets a stray byte after a UTF-8 BOM spoil nothing but itself', () => {
  const script = Buffer.from('\xef\xbb\xbfhero mage|Zo\xc3\xab \xe9 x\n', 'latin1');
  expect(runScript(script).characters[0].name).toBe('Zoë \ufffd x');
});

it.each(['', '\n', '\r\n'])('reads any one accent before the line end %j', (end) => {
  for (const letter of 'àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßÀÁÂÃÄÅÆÇÈÉÑÖØÜ’') {
    for (const name of [`Zo${letter}`, `${letter}a`, `Zo${letter}lla`]) {
      const script = `hero mage|${name}${end}`;
      for (const bytes of [Buffer.from(script), windows1252(script)])
        expect(runScript(bytes).characters[0].name).toBe(name);
    }
  }
});

it.each(['\n', '\r\n', '\r'])('stops at a blank line ended by %j, if asked', (end) => {
  const script = ['hero mage|A', '# on', 'level A', ' ', 'level A', 'oops'].join(end);
  expect(runScript(script, { stopAtBlank: true })).toMatchObject({
    output: 'A reached level 2!\n',
    errorCount: 0,
  });
});
