import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import Encoding from 'encoding-japanese';

export interface Decoder {
  readonly encoding: string;
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

/** The detector takes any zero byte for UTF-16, so it gets only the start: a crash can pad a file with zeros. */
const START = 32;

/** It also rules out UTF-8 at an escape, in favour of an encoding that we do not read. */
const withoutEscapes = (bytes: Uint8Array): Uint8Array =>
  bytes.includes(0x1b) ? bytes.filter((byte) => byte !== 0x1b) : bytes;

/** A decoder for the text that these bytes are. It keeps a BOM. */
export function decoderFor(bytes: Uint8Array): Decoder {
  // This library goes by structure alone, and so has no language models to load at each start.
  const found =
    getBOMEncoding(bytes) ||
    Encoding.detect(bytes.subarray(0, START), ['UTF16LE', 'UTF16BE']) ||
    Encoding.detect(withoutEscapes(bytes), 'UTF8');
  return new TextDecoder(found ? found.replace('UTF', 'utf-') : 'windows-1252', {
    ignoreBOM: true,
  });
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

/** `text` in an encoding that `decoderFor` has named. Null if that lacks one of its characters. */
export function encodeText(text: string, encoding: string): Uint8Array | null {
  try {
    return ENCODERS[encoding]!(text);
  } catch {
    return null;
  }
}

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
  return encodeText(before.startsWith('\ufeff') ? `\ufeff${text}` : text, decoder.encoding);
}
