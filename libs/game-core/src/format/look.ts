// The keys of a rules file that change how a game looks, sounds and reads, and nothing of how it plays.
import * as z from 'zod/mini';
import { hyphenatedKey, label, music, oneOf, optional, prose, text } from './values.js';

function isLanguageTag(tag: string): boolean {
  try {
    return /^[a-z]{2,3}(-|$)/.test(tag) && Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

export const languageTag = text.check(
  z.refine(isLanguageTag, "expected a language's code, such as it or pt-BR"),
);

export const translation = z.strictObject({
  texts: optional(
    z.record(text, text),
    "The game's own names and texts, each with its translation.",
  ),
  messages: optional(z.record(text, text), "Turnwright's messages, by id, in Fluent's syntax."),
});

export const lookKeys = {
  icon: label.icon,
  image: label.image,
  music,
  accent: optional(
    text.check(z.regex(/^#([\da-f]{3}){1,2}$/i, "expected a colour in quotes, such as '#2a9d8f'")),
    "The colour of buttons and headings, such as '#2a9d8f'.",
  ),
  credits: optional(prose, 'Who made the game. It stands at the foot of every screen.'),
  speakers: optional(
    z.record(hyphenatedKey, z.strictObject(label)),
    "Who may be a step's `speaker`, besides the members.",
  ),
  language: optional(languageTag, 'The language that the game is written in. The default is en.'),
  translations: optional(
    z.record(languageTag, oneOf('a path, or { texts, messages }', [z.string(), translation])),
    'By language: what players read in it, or the path of a YAML file that holds that.',
  ),
};

export type TranslationDefinition = z.infer<typeof translation>;
