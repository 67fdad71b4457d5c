import type { TranslationDefinition } from '../format/look.js';
import type { Path } from '../format/problems.js';
import { audioPath, icon, imagePath } from '../format/values.js';
import { findAll } from '../format/walk.js';
import type { Ruleset } from '../model/ruleset.js';

/** The language that a game is written in, and what it reads like in each. A ruleset's `definition` is one. */
export interface Languages {
  readonly language?: string | null;
  readonly translations?: Readonly<Record<string, string | TranslationDefinition>> | null;
}

/** A word of the rules, and where it stands. */
export interface Mention {
  readonly path: Path;
  readonly value: string;
}

export const imagesIn = ({ definition }: Ruleset): Mention[] => findAll(imagePath, definition);
export const soundsIn = ({ definition }: Ruleset): Mention[] => findAll(audioPath, definition);
export const iconsIn = ({ definition }: Ruleset): Mention[] => findAll(icon, definition);
