// What is wrong with a game's translations. The engine cannot tell, since it does not know the catalogue.
import type { Ruleset } from '@turnwright/game-core';
import { textsOf, type TranslationDefinition } from '@turnwright/game-core/internal/look';
import { nearest, quote, unknownWord } from '@turnwright/game-core/internal/text';
import { ENGLISH } from './english/index.js';
import { NAMES } from './english/names.js';
import { bundleOf, type MessageId } from './language.js';
import { baseOf, languagesIn, SHIPPED, withoutEmpty } from './languages.js';
import { blanksOf, squeezed } from './phrasebook.js';

/** Something amiss in how a game looks or reads, at its place in the rules. A game with only warnings is fit to play. */
export interface Flaw {
  readonly path: readonly (string | number)[];
  readonly message: string;
  readonly isWarning?: true;
}

/** Those of a message, and of the messages that it includes. */
const valuesOf = (id: MessageId): string[] =>
  [...ENGLISH[id].matchAll(/\{(\$?)([\w-]+)/g)].flatMap(([, isValue, word]) =>
    isValue ? word! : valuesOf(word as MessageId),
  );

function messageProblem(language: string, id: string, text: string): string | null {
  if (!Object.hasOwn(ENGLISH, id)) return unknownWord('message', id, Object.keys(ENGLISH));
  if (!bundleOf(language, { [id]: text }).getMessage(id)?.value)
    return "this is not in Fluent's syntax. A value is written {$name}, and a choice needs a *[other]";
  const known = new Set(valuesOf(id as MessageId));
  for (const [, isValue, word] of text.matchAll(/\{\s*(\$?)([a-z][\w-]*)/g)) {
    if (isValue && !known.has(word!)) return unknownWord('value', word!, known);
    if (!isValue && (word === id || !Object.hasOwn(ENGLISH, word!)))
      return `${quote(word!)} is no other message. For a value, write {$${word}}`;
  }
  return null;
}

const translationIn = ({ definition }: Ruleset, language: string): TranslationDefinition =>
  (definition.translations?.[language] ?? {}) as TranslationDefinition;

/** The game's own texts that have no translation into a language. */
export function untranslated(ruleset: Ruleset, language: string): string[] {
  const given = Object.entries(translationIn(ruleset, language).texts ?? {});
  const done = new Set([
    ...Object.values<string>(NAMES),
    ...given.flatMap(([original, text]) => (text === '' ? [] : squeezed(original))),
  ]);
  return textsOf(ruleset).filter((text) => !done.has(squeezed(text)));
}

function flawsIn(ruleset: Ruleset, language: string, isOwn: boolean): Flaw[] {
  const { texts = {}, ...rest } = translationIn(ruleset, language);
  const messages = withoutEmpty(rest.messages);
  const at = (...path: string[]): Flaw['path'] => ['translations', language, ...path];
  const flaws: Flaw[] = [];
  for (const [id, text] of Object.entries(messages)) {
    const message = messageProblem(language, id, text);
    if (message) flaws.push({ path: at('messages', id), message });
  }
  for (const [original, text] of Object.entries(texts)) {
    const stray = blanksOf(text).find((blank) => !blanksOf(original).includes(blank));
    if (stray !== undefined)
      flaws.push({
        path: at('texts', original),
        message: `the original has no {{ ${quote(stray).slice(1, -1)} }}. Copy its blanks as they are`,
      });
  }
  const warn = (message: string): unknown =>
    flaws.push({ path: isOwn ? ['language'] : at(), message, isWarning: true });
  const mend = `\`turnwright translate ${language}\` lists them`;
  const unsaid = Object.keys(ENGLISH).filter((id) => !Object.hasOwn(messages, id));
  if (!SHIPPED.has(baseOf(language)) && unsaid.length > 0)
    warn(
      `${unsaid.length} of Turnwright's messages have no ${quote(language)}, and are shown in English. ${mend}`,
    );
  const [first, ...more] = isOwn ? [] : untranslated(ruleset, language);
  if (first !== undefined) {
    const meant = nearest(
      first,
      Object.keys(texts).filter((original) => original !== first),
    );
    const hint = meant === undefined ? '' : ` (but ${quote(meant)} has one)`;
    warn(
      `no translation of ${quote(first)}${hint}${more.length > 0 ? `, nor of ${more.length} more. ${mend}` : ''}`,
    );
  }
  return flaws;
}

export const translationFlaws = (ruleset: Ruleset): Flaw[] =>
  languagesIn(ruleset.definition).flatMap((language, i) => flawsIn(ruleset, language, i === 0));
