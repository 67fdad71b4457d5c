// TextDecoder is in every JavaScript runtime, but in none of the language's own type libraries.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal?: boolean; ignoreBOM?: boolean },
) => { decode(bytes?: Uint8Array, options?: { stream?: boolean }): string };

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** Windows-1252's bytes 0x80 to 0x9F. Node 20's own decoder treats them as Latin-1. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** What a text's first three bytes say: its encoding, and how many of them are a BOM. */
export function sniffEncoding(bytes: Uint8Array): { encoding: Encoding; bom: number } {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return { encoding: 'utf-16le', bom: 2 };
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return { encoding: 'utf-16be', bom: 2 };
  return {
    encoding: 'utf-8',
    bom: bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0,
  };
}

/** Null when the bytes are not valid UTF-8. */
export function decodeUtf8(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }
}

export function decodeWindows1252(bytes: Uint8Array): string {
  let text = '';
  for (const byte of bytes)
    text += byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252[byte - 0x80] : String.fromCharCode(byte);
  return text;
}

/** How a whole file is written. As YAML asks, a zero in its first character means UTF-16. */
function encodingOf(bytes: Uint8Array): Encoding | 'windows-1252' {
  const { encoding } = sniffEncoding(bytes);
  if (encoding !== 'utf-8') return encoding;
  if ((bytes[0] === 0) !== (bytes[1] === 0)) return bytes[0] === 0 ? 'utf-16be' : 'utf-16le';
  return decodeUtf8(bytes) === null ? 'windows-1252' : 'utf-8';
}

/** A whole file's text, without its BOM. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  const body = bytes.subarray(sniffEncoding(bytes).bom);
  if (encoding === 'windows-1252') return decodeWindows1252(body);
  return new TextDecoder(encoding, { ignoreBOM: true }).decode(body);
}

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

function encode(text: string, encoding: ReturnType<typeof encodingOf>): ArrayLike<number> {
  if (encoding === 'utf-8') return new TextEncoder().encode(text);
  const units = text.split('');
  if (encoding === 'windows-1252') {
    return units.map((unit) =>
      WINDOWS_1252.includes(unit) ? 0x80 + WINDOWS_1252.indexOf(unit) : unit.charCodeAt(0),
    );
  }
  return units.flatMap((unit) => {
    const pair = [unit.charCodeAt(0) >> 8, unit.charCodeAt(0) & 0xff];
    return encoding === 'utf-16be' ? pair : pair.reverse();
  });
}

/** `text` in the encoding of the file `original`, and with its BOM. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const bom = original.subarray(0, sniffEncoding(original).bom);
  return Uint8Array.from([...bom, ...Array.from(encode(text, encodingOf(original)))]);
}
