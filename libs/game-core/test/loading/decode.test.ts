import { loadRuleset, setValue } from '../../src/loading/index.js';
import { decodeText } from '../../src/text/decode.js';

const TEXT = 'name: Zoë, who keeps the café by the bridge\n';

it.each([
  ['UTF-8', Buffer.from(TEXT), TEXT],
  ['Windows-1252', Buffer.from(TEXT, 'latin1'), TEXT],
  ['UTF-16 LE with no BOM', Buffer.from(TEXT, 'utf16le'), TEXT],
  ['UTF-16 BE with no BOM', Buffer.from(TEXT, 'utf16le').swap16(), TEXT],
  ['UTF-8 with an escape', Buffer.from(`${TEXT}\x1b`), `${TEXT}\x1b`],
  [
    'ASCII with a stray zero',
    Buffer.from('Name,Bite\nGiant\0Rat,2\n'),
    'Name,Bite\nGiant\0Rat,2\n',
  ],
  ['nothing', Buffer.from(''), ''],
])('reads %s', (_, bytes, text) => expect(decodeText(bytes)).toBe(text));

describe.each([
  ['cp1250', 'Żółw Wąż Niedźwiedź Pająk', 'aff3b377 57b9bf 4e6965649f776965649f 50616ab96b'],
  ['cp1251', 'Волк Крыса', 'c2eeebea caf0fbf1e0'],
  ['cp1252', 'Kröte Bär', '4b72f67465 42e472'],
  ['cp1253', 'Λύκος', 'cbfdeaeff2'],
  ['cp932', 'スライム 魔法使い', '8358838983438380 968296408e6782a2'],
  ['gbk', '哥布林战士', 'b8e7b2bcc1d6d5bdcabf'],
  ['cp949', '고블린', 'b0edbaedb8b0'],
])('a sheet in %s', (_, names, hex) => {
  const RULES = 'format: 1\ntables: { classes: ./a.csv }';
  const sheet = (health) =>
    Buffer.concat([
      Buffer.from(`Key;Name;Max Health\r\n`),
      ...hex
        .split(' ')
        .flatMap((name, i) => [
          Buffer.from(`m${i};`),
          Buffer.from(name, 'hex'),
          Buffer.from(`;${i === 0 ? health : 5}\r\n`),
        ]),
    ]);
  const options = { resolve: (file) => ({ file, contents: sheet(12) }) };

  it('keeps its names', () => {
    const classes = Object.values(loadRuleset(RULES, options).ruleset.definition.classes);
    expect(classes.map(({ name }) => name)).toEqual(names.split(' '));
  });

  it('is written back with one number changed, and no other byte', () => {
    const { contents } = setValue(RULES, 'classes.m0.stats.maxHealth', 345, options).sheet;
    expect(sheet(345).equals(contents)).toBe(true);
  });
});

it.each(['Araña', 'Crâne', 'Grå', 'Chimère', 'Kæmpe', 'Zoë'])(
  'reads %s in Windows-1252 rightly, or asks for UTF-8',
  (name) => {
    const contents = Buffer.from(`Key;Name;Max Health\r\nbeast;${name};5\r\n`, 'latin1');
    const { ruleset, problems } = loadRuleset('format: 1\ntables: { classes: ./a.csv }', {
      resolve: (file) => ({ file, contents }),
    });
    if (ruleset) expect(ruleset.definition.classes.beast.name).toBe(name);
    else
      expect(problems[0].message).toMatch(
        new RegExp(`may say '${name}' or '.+'. Save it as UTF-8`),
      );
  },
);
