import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { chardet } from 'jschardet';
import { quote } from './words.js';

export interface Decoder {
  readonly encoding: string;
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

type Encoder = (text: string) => Uint8Array;

const single = (label: string): [string, Encoder] => [
  label,
  (text) => createSinglebyteEncoder(label)(text),
];
const multi = (label: string): [string, Encoder] => [
  label,
  (text) => createMultibyteEncoder(label)(text),
];

/** Unicode, and what Windows saves plain text in around the world: the detector's name, the web's, and the way back. */
const ENCODINGS = new Map<string, [label: string, encode: Encoder]>([
  ['utf-8', ['utf-8', (text) => utf8fromStringLoose(text)]],
  ['utf-16-le', ['utf-16le', (text) => utf16fromStringLoose(text, 'uint8-le')]],
  ['utf-16-be', ['utf-16be', (text) => utf16fromStringLoose(text, 'uint8-be')]],
  ...[874, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257].map(
    (page): [string, [string, Encoder]] => [`cp${page}`, single(`windows-${page}`)],
  ),
  ['cp932', multi('shift_jis')],
  ['cp949', multi('euc-kr')],
  ['gb18030', multi('gb18030')],
  ['big5hkscs', multi('big5')],
]);

/** For text that comes a few words at a time, which is too little to tell one code page from another. */
export const UNICODE_OR_WESTERN = ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252'];

/** A word or two fit several code pages about as well. */
const NEAR_TIE = 0.75;

/** The bytes could as well be other words. */
export class UnclearEncoding extends Error {}

/** A decoder for the text that these bytes are. It keeps a BOM. Throws an `UnclearEncoding`. */
export function decoderFor(
  bytes: Uint8Array,
  includeEncodings: Iterable<string> = ENCODINGS.keys(),
): Decoder {
  const options = {
    includeEncodings,
    compatNames: false,
    ignoreThreshold: true,
    maxBytes: Math.max(1, bytes.length),
  };
  const [best, ...others] = chardet.detectAll(bytes, options);
  const label = getBOMEncoding(bytes) ?? ENCODINGS.get(best!.encoding!)?.[0];
  const western = others.find(({ encoding }) => encoding === 'cp1252');
  if (
    label?.startsWith('windows-') &&
    western &&
    western.confidence >= NEAR_TIE * best!.confidence
  ) {
    const [one, other] = [label, 'windows-1252'].map((page) =>
      new TextDecoder(page).decode(bytes).split(/[\t-@]+/),
    );
    const place = one!.findIndex((word, i) => word !== other![i]);
    if (place >= 0)
      throw new UnclearEncoding(
        `it is not UTF-8, and may say ${quote(other![place]!)} or ${quote(one![place]!)}. Save it as UTF-8`,
      );
  }
  return new TextDecoder(label, { ignoreBOM: true });
}

/** A whole file's text, without its BOM. */
export function decodeText(bytes: Uint8Array, includeEncodings?: Iterable<string>): string {
  const text = decoderFor(bytes, includeEncodings).decode(bytes);
  return text.replace(/^\ufeff/, '');
}

/** `text` in an encoding that `decoderFor` has named. Null if that lacks one of its characters. */
export function encodeText(text: string, encoding: string): Uint8Array | null {
  try {
    const [, encode] = [...ENCODINGS.values()].find(([label]) => label === encoding)!;
    return encode(text);
  } catch {
    return null;
  }
}

/**
 * `text` in the encoding of the file `original`, and with its BOM. Null if something would be lost:
 * a byte of the file that does not come back as it was, or a character that the encoding lacks.
 */
export function encodeLike(original: Uint8Array, text: string): Uint8Array | null {
  const decoder = decoderFor(original);
  const before = decoder.decode(original);
  const again = encodeText(before, decoder.encoding);
  if (again?.length !== original.length || again.some((byte, i) => byte !== original[i]))
    return null;
  return encodeText(before.startsWith('\ufeff') ? `\ufeff${text}` : text, decoder.encoding);
}
