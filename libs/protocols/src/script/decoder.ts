import {
  decoderFor,
  UNICODE_OR_WESTERN,
  type Decoder,
} from '@turnwright/game-core/internal/decode';
import type { Script } from './types.js';

/** How many bytes on each side of the first that is not ASCII may tell the encoding. */
const SAMPLE = 256;

const NO_BYTES = new Uint8Array();
const STREAM = { stream: true };

const endsCommand = (byte: number): boolean => byte === 10 || byte === 13 || byte === 44;

/** How many bytes at the start are ASCII, which reads the same in UTF-8 and Windows-1252. */
function asciiLength(bytes: Uint8Array): number {
  let i = 0;
  while (i < bytes.length && bytes[i]! > 0 && bytes[i]! < 128) i++;
  return i;
}

/** A full sample may end inside a character, and would then not pass for UTF-8. */
function withoutCutCharacter(sample: Uint8Array): Uint8Array {
  const last = sample.findLastIndex((byte) => byte < 0x80 || byte >= 0xc0);
  return last >= SAMPLE - 4 ? sample.subarray(0, last) : sample;
}

function join(first: Uint8Array, second: Uint8Array): Uint8Array {
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

// TextDecoder is in every JavaScript runtime, but in none of the language's own type libraries.
declare const TextDecoder: new () => Decoder;

/**
 * Turns pieces of a script into text, wherever they were cut. A script cannot wait for its end to
 * learn its encoding, so the first command that is not ASCII stands for all of it.
 */
export class ScriptDecoder {
  private decoder: Decoder | null = null;
  /** Until there is a decoder: the last ASCII that was passed on, and the bytes that wait. */
  private passed: Uint8Array = NO_BYTES;
  private held: Uint8Array = NO_BYTES;

  write(piece: Script): string {
    if (typeof piece === 'string') return this.end() + piece;
    return this.decoder?.decode(piece, STREAM) ?? this.sample(join(this.held, piece), false);
  }

  end(): string {
    const text = this.held.length > 0 ? this.sample(this.held, true) : '';
    return text + (this.decoder?.decode() ?? '');
  }

  private sample(bytes: Uint8Array, isLast: boolean): string {
    const ascii = asciiLength(bytes);
    // A script's first byte may be half of a UTF-16 character.
    const mayBeHalf = this.passed.length === 0 && ascii === 1 && !(bytes[1] ?? isLast);
    const ready = mayBeHalf ? 0 : ascii;
    const text = new TextDecoder().decode(bytes.subarray(0, ready));
    const latest = bytes.subarray(Math.max(0, ready - SAMPLE), ready);
    this.passed = join(this.passed, latest).subarray(-SAMPLE);
    this.held = bytes.subarray(ready);

    const ahead = this.held.subarray(0, SAMPLE);
    // In UTF-16 with no BOM, one command is too little to go by.
    const end = bytes[ascii] === 0 ? -1 : ahead.findIndex(endsCommand);
    const isEnough = end >= 0 || ahead.length === SAMPLE || isLast;
    if (ascii === bytes.length || !isEnough) return text;
    const whole = end < 0 ? withoutCutCharacter(ahead) : ahead.subarray(0, end + 1);
    this.decoder = decoderFor(join(this.passed, whole), UNICODE_OR_WESTERN);
    const rest = this.decoder.decode(this.held, STREAM);
    this.held = NO_BYTES;
    return text + rest;
  }
}
