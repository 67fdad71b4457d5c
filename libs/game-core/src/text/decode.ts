import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { chardet } from 'jschardet';

export interface Decoder {
  readonly encoding: string;
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

/** The encodings that we read: chardet's name for each, and the Encoding Standard's. */
const ENCODINGS = new Map([
  ['ascii', 'utf-8'],
  ['utf-8', 'utf-8'],
  ['utf-16-le', 'utf-16le'],
  ['utf-16-be', 'utf-16be'],
  ['cp1252', 'windows-1252'],
]);

/** A decoder for the text that these bytes are, or begin. It keeps a BOM. */
export function decoderFor(bytes: Uint8Array): Decoder {
  const options = { includeEncodings: ENCODINGS.keys(), compatNames: false, maxBytes: 2 ** 31 };
  const name = getBOMEncoding(bytes) ?? ENCODINGS.get(chardet.detect(bytes, options).encoding!);
  return new TextDecoder(name, { ignoreBOM: true });
}

/** A whole file's text, without its BOM. */
export function decodeText(bytes: Uint8Array): string {
  const text = decoderFor(bytes).decode(bytes);
  return text.replace(/^\ufeff/, '');
}

const ENCODERS: Readonly<Record<string, (text: string) => Uint8Array>> = {
  'utf-8': (text) => utf8fromStringLoose(text),
  'utf-16le': (text) => utf16fromStringLoose(text, 'uint8-le'),
  'utf-16be': (text) => utf16fromStringLoose(text, 'uint8-be'),
  'windows-1252': windows1252fromString,
};

/**
 * `text` in the encoding of the file `original`, and with its BOM. Null if something would be lost:
 * a byte of the file that stands for no character, or a character that the encoding lacks.
 */
export function encodeLike(original: Uint8Array, text: string): Uint8Array | null {
  const decoder = decoderFor(original);
  const encode = ENCODERS[decoder.encoding]!;
  const before = decoder.decode(original);
  const again = encode(before);
  if (again.length !== original.length || again.some((byte, i) => byte !== original[i]))
    return null;
  try {
    return encode(before.startsWith('\ufeff') ? `\ufeff${text}` : text);
  } catch {
    return null;
  }
}
