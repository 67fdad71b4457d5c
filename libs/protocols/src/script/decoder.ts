import { decodeUtf8, decodeWindows1252, sniffEncoding } from '@turnwright/game-core/internal/text';
import type { Script } from './types.js';

// These are in every JavaScript runtime, but in none of the language's own type libraries.
interface Decoder {
  decode(bytes: Uint8Array, options: { stream: boolean }): string;
}
declare const TextDecoder: new (encoding: string) => Decoder;
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const NO_BYTES = new Uint8Array();

/** A byte that is no part of valid UTF-8 travels as the lone surrogate this far above it. */
const STRAY = 0xdc00;
const STRAY_BYTE = /([\udc80-\udcff])/u;

/** How many bytes the character that starts with `lead` has, were it valid. */
const sizeOf = (lead: number): number => (lead < 0xc0 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4);

const continues = (byte: number): boolean => (byte & 0xc0) === 0x80;

/** Where the last character starts if it is cut short, else the length. */
function wholeLength(bytes: Uint8Array): number {
  let lead = bytes.length - 1;
  while (lead >= 0 && bytes.length - lead < 4 && continues(bytes[lead]!)) lead--;
  return lead >= 0 && lead + sizeOf(bytes[lead]!) > bytes.length ? lead : bytes.length;
}

function decodeWithStrays(bytes: Uint8Array): string {
  let text = '';
  for (let i = 0; i < bytes.length;) {
    const lead = bytes[i]!;
    const size = sizeOf(lead);
    const valid =
      size > 1 && continues(bytes[i + 1] ?? 0) && decodeUtf8(bytes.subarray(i, i + size));
    text += valid || String.fromCharCode(lead < 0x80 ? lead : STRAY + lead);
    i += valid ? size : 1;
  }
  return text;
}

function joinBytes(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

/**
 * Turns pieces of a script into text, wherever they were cut. Whether a command is Windows-1252 shows
 * only once all of it is here, so invalid bytes are kept in the text until `mend` is given the command.
 */
export class ScriptDecoder {
  private held: Uint8Array = NO_BYTES;
  /** Undefined until the first two bytes have come, and null for UTF-8. */
  private utf16: Decoder | null | undefined;
  private hasStrays = false;

  write(piece: Script): string {
    if (typeof piece !== 'string') return this.decode(joinBytes(this.held, piece), true);
    return this.held.length === 0 ? piece : this.end() + piece;
  }

  end(): string {
    return this.decode(this.held, false);
  }

  /** A command that was not valid UTF-8, read again as Windows-1252. Any other is returned as it is. */
  mend(command: string): string {
    if (!this.hasStrays || !STRAY_BYTE.test(command)) return command;
    const bytesOf = (part: string, i: number): Uint8Array =>
      i % 2 === 1 ? Uint8Array.of(part.charCodeAt(0) - STRAY) : new TextEncoder().encode(part);
    return command.split(STRAY_BYTE).map(bytesOf).map(decodeWindows1252).join('');
  }

  private decode(bytes: Uint8Array, more: boolean): string {
    if (this.utf16 === undefined && bytes.length >= 2) {
      const { encoding } = sniffEncoding(bytes);
      this.utf16 = encoding === 'utf-8' ? null : new TextDecoder(encoding);
    }
    this.held = NO_BYTES;
    if (this.utf16) return this.utf16.decode(bytes, { stream: more });
    const length = more ? wholeLength(bytes) : bytes.length;
    // A copy, since the caller may fill its buffer again.
    this.held = Uint8Array.from(bytes.subarray(length));
    if (length > 0) this.utf16 = null;
    const whole = bytes.subarray(0, length);
    const text = decodeUtf8(whole);
    if (text !== null) return text;
    this.hasStrays = true;
    return decodeWithStrays(whole);
  }
}
