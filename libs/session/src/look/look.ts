import type { Ruleset } from '@turnwright/game-core';
import { toBase64 } from '@turnwright/game-core/internal/decode';
import type { Languages } from '@turnwright/game-core/internal/look';
import { languagesIn } from '@turnwright/protocols/internal/wording';
import type { Media } from './media.js';

/** Where a browser gets a picture or a sound. */
export interface MediaAddress {
  /** As the rules write it. */
  readonly path: string;
  readonly url: string;
}

/** All that a page needs to show a game as its own, beside its views. */
export interface Look extends Languages {
  readonly icon: string | null;
  readonly image: string | null;
  readonly music: string | null;
  readonly accent: string | null;
  readonly credits: string | null;
  /** Its own first. */
  readonly languages: readonly string[];
  /** A path that is not among these has gone. */
  readonly files: readonly MediaAddress[];
}

export function lookOf({ definition }: Ruleset, files: readonly MediaAddress[] = []): Look {
  const { icon = null, image = null, music = null, accent = null, credits = null } = definition;
  const { language = null, translations = null } = definition;
  const languages = languagesIn(definition);
  return { icon, image, music, accent, credits, language, languages, translations, files };
}

/** Each file inside its own address, for a page that has no server. */
export const inlined = (media: Media): MediaAddress[] =>
  [...media].map(([path, { type, bytes }]) => ({
    path,
    url: `data:${type};base64,${toBase64(bytes)}`,
  }));
