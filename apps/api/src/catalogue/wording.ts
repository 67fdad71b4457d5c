import type { Ruleset } from '@turnwright/game-core';
import {
  inLanguage,
  languageFor,
  translated,
  type Language,
} from '@turnwright/protocols/internal/wording';

export interface Reader {
  /** Those that it asked for, the most wanted first. */
  readonly languages: readonly string[];
}

interface Rules {
  readonly ruleset: Ruleset;
}

export const languageOf = ({ ruleset }: Rules, { languages }: Reader): Language =>
  languageFor(ruleset.definition, languages);

/** An answer in its reader's language. One who asks for none gets the names as the rules write them. */
export const worded = <Answer>(answer: Answer, rules: Rules, reader: Reader): Answer =>
  reader.languages.length === 0
    ? answer
    : inLanguage(languageOf(rules, reader), () => translated(answer));
