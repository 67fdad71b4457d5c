// A game's pictures and sounds. Rules, states and saves hold only their paths.
import type { Ruleset } from '@turnwright/game-core';
import { imagesIn, MEDIA_LIMITS, soundsIn } from '@turnwright/game-core/internal/look';
import { messageOf, pathInFolder, quote } from '@turnwright/game-core/internal/text';
import type { Flaw } from '@turnwright/protocols/internal/wording';
import { filetypeextension } from 'magic-bytes.js';

export interface MediaFile {
  /** Its MIME type, by what it holds. */
  readonly type: string;
  readonly bytes: Uint8Array;
}

/** By path, as the rules write it. */
export type Media = ReadonlyMap<string, MediaFile>;

/** Gives a file of the game's folder. It throws an error that says why it cannot, and need not read past `most` bytes. */
export type ReadMedia = (path: string, most: number) => Uint8Array;

/** `types` goes by the endings that magic-bytes.js gives. */
const KINDS = [
  {
    mentions: imagesIn,
    most: MEDIA_LIMITS.pictureBytes,
    types: {
      png: 'image/png',
      jpeg: 'image/jpeg',
      gif: 'image/gif',
      webp: 'image/webp',
      svg: 'image/svg+xml',
    },
    mend: 'this is no picture that browsers show. Save it as PNG, JPEG, GIF, WebP, or SVG with its `xmlns`',
  },
  {
    mentions: soundsIn,
    most: MEDIA_LIMITS.soundBytes,
    types: {
      mp3: 'audio/mpeg',
      ogx: 'audio/ogg',
      wav: 'audio/wav',
      mp4: 'audio/mp4',
      flac: 'audio/flac',
    },
    mend: 'this is no sound that browsers play. Save it as MP3, Ogg, WAV, M4A or FLAC',
  },
];

/** An SVG is text, so no first bytes tell it. */
const SVG = /<svg\b[^<>]*\bxmlns=["']http:\/\/www\.w3\.org\/2000\/svg["']/;

function endingsOf(bytes: Uint8Array): string[] {
  const endings = filetypeextension(bytes.subarray(0, 100)).filter((ending) => ending !== 'svg');
  return SVG.test(String.fromCharCode(...bytes.subarray(0, 8192))) ? [...endings, 'svg'] : endings;
}

const megabytes = (bytes: number): string => `${bytes / 1e6} MB`;

/** Reads each file that the rules name. One that cannot be had is left out, with a flaw wherever it is named. */
export function readMedia(ruleset: Ruleset, read: ReadMedia): { media: Media; flaws: Flaw[] } {
  const media = new Map<string, MediaFile>();
  const flaws: Flaw[] = [];
  let total = 0;
  for (const { mentions, most, types, mend } of KINDS) {
    const problems = new Map<string, string | null>();
    const take = (path: string): string | null => {
      const bytes = read(pathInFolder(path)!, most);
      if (bytes.length > most) return `it may have ${megabytes(most)}. Make it smaller`;
      const endings = endingsOf(bytes);
      const [, type] = Object.entries(types).find(([ending]) => endings.includes(ending)) ?? [];
      if (!type) return mend;
      total += bytes.length;
      media.set(path, { type, bytes });
      return null;
    };
    for (const { path, value } of mentions(ruleset)) {
      try {
        if (!problems.has(value)) problems.set(value, take(value));
      } catch (error) {
        problems.set(value, messageOf(error));
      }
      const problem = problems.get(value);
      if (problem) flaws.push({ path, message: `cannot use ${quote(value)}: ${problem}` });
      if (total <= MEDIA_LIMITS.allBytes && problems.size <= MEDIA_LIMITS.files) continue;
      const limit = `${MEDIA_LIMITS.files} pictures and as many sounds, of ${megabytes(MEDIA_LIMITS.allBytes)} in all`;
      return {
        media,
        flaws: [...flaws, { path, message: `a game may have ${limit}. Use fewer, or smaller` }],
      };
    }
  }
  return { media, flaws };
}
