import { decodeText } from '../../src/text/decode.js';

const TEXT = 'name: Zoë, who keeps the café by the bridge\n';

it.each([
  ['UTF-8', Buffer.from(TEXT), TEXT],
  ['Windows-1252', Buffer.from(TEXT, 'latin1'), TEXT],
  ['UTF-16 LE with no BOM', Buffer.from(TEXT, 'utf16le'), TEXT],
  ['UTF-16 BE with no BOM', Buffer.from(TEXT, 'utf16le').swap16(), TEXT],
  ['UTF-8 with an escape', Buffer.from(`${TEXT}\x1b`), `${TEXT}\x1b`],
  ['UTF-8 that ends in zeros', Buffer.from(`${TEXT}\0\0\0`), `${TEXT}\0\0\0`],
  ['nothing', Buffer.from(''), ''],
])('reads %s', (_, bytes, text) => expect(decodeText(bytes)).toBe(text));
