// The languages that a game is played in, and which of them a player gets.
import type { GameEvent, Ruleset } from '@turnwright/game-core';
import type { Languages, TranslationDefinition } from '@turnwright/game-core/internal/look';
import { ITALIAN } from './italian/index.js';
import { inEnglish, inLanguage, Language, type Catalogue } from './language.js';
import { narrate } from './narrate.js';
import { translated } from './translate.js';

/** The catalogues that come with Turnwright. English is under every language. */
export const SHIPPED: ReadonlyMap<string, Catalogue> = new Map<string, Catalogue>([
  ['en', {}],
  ['it', ITALIAN],
]);

/** `pt` of `pt-BR`, and of a terminal's `pt_BR.UTF-8`. */
export const baseOf = (tag: string): string => tag.toLowerCase().split(/[-_.]/)[0]!;

/** Its own first. */
export const languagesIn = ({ language, translations }: Languages): string[] => [
  ...new Set([language ?? 'en', ...Object.keys(translations ?? {})]),
];

/** The first of `wanted` that is on offer, if need be as spoken elsewhere. */
export function bestLanguage(
  offered: readonly string[],
  wanted: readonly string[],
): string | undefined {
  return wanted
    .flatMap((tag) => [
      offered.find((one) => one.toLowerCase() === tag.toLowerCase()),
      offered.find((one) => baseOf(one) === baseOf(tag)),
    ])
    .find(Boolean);
}

/** A message that is left empty is still to be translated. */
export const withoutEmpty = (messages: Catalogue = {}): Catalogue =>
  Object.fromEntries(Object.entries(messages).filter(([, text]) => text !== ''));

const made = new WeakMap<Languages, Map<string, Language>>();

/** The first of `wanted` that a game has, or else its own. */
export function languageFor(game: Languages, wanted: readonly string[] = []): Language {
  const offered = languagesIn(game);
  const tag = bestLanguage(offered, wanted) ?? offered[0]!;
  if (!made.has(game)) made.set(game, new Map());
  const known = made.get(game)!;
  if (!known.has(tag)) {
    const { messages, texts } = (game.translations?.[tag] ?? {}) as TranslationDefinition;
    const shipped = SHIPPED.get(baseOf(tag));
    const ours = shipped ? new Language(tag, shipped) : inEnglish();
    known.set(tag, new Language(tag, withoutEmpty(messages), texts, ours));
  }
  return known.get(tag)!;
}

/** A game's words in one of its languages. */
export interface Translator {
  readonly language: string;
  /** All that the game has, its own first. */
  readonly languages: readonly string[];
  /** A copy of a view, an event or a refusal, with its names and texts translated. Keys and ids stay. */
  translate<Value>(value: Value): Value;
  /** One line about an event as the engine gave it. */
  narrate(event: GameEvent): string;
}

/** Speaks the first of `wanted` that the game has, or else the game's own language. */
export function translatorOf({ definition }: Ruleset, ...wanted: string[]): Translator {
  const language = languageFor(definition, wanted);
  return {
    language: language.locale,
    languages: languagesIn(definition),
    translate: (value) => inLanguage(language, () => translated(value)),
    narrate: (event) => inLanguage(language, () => narrate(translated(event))),
  };
}
