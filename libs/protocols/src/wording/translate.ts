import type { Phrase, Refusal } from '@turnwright/game-core';
import { PHRASES } from '@turnwright/game-core/internal/text';
import { formatList } from './format.js';
import { language, type MessageId } from './language.js';

/** The fields of views and events that hold a game's own words. */
const WORDS =
  /^(names?|\w+Name|description|damageDescription|text|words|title|speaker|story|ending|difficulty|detail|message)$/;

/** What is no view, and may have fields of any name. */
export const OPAQUE: readonly string[] = ['phrase', 'look'];

function sayPhrase({ id, values }: Phrase): string {
  const word = (value: Phrase['values'][string]): string | number => {
    if (typeof value === 'object') return formatList(value.map(sayPhrase));
    return typeof value === 'string' ? language().text(value) : value;
  };
  const worded = Object.entries(values).map(([name, value]) => [name, word(value)]);
  return language().message(id as MessageId, Object.fromEntries(worded));
}

function copy(value: unknown, isWords: boolean): unknown {
  if (typeof value === 'string') return isWords ? language().text(value) : value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => copy(item, isWords));
  const fields = Object.entries(value).map(([key, part]) => [
    key,
    OPAQUE.includes(key) ? part : copy(part, WORDS.test(key)),
  ]);
  const { phrase } = value as Partial<Refusal>;
  // A later server may know more phrases.
  if (phrase && Object.hasOwn(PHRASES, phrase.id)) fields.push(['message', sayPhrase(phrase)]);
  return Object.fromEntries(fields);
}

/** A copy of anything that the engine shows or reports, in the language in use. Keys and ids stay as they are. */
export const translated = <Value>(value: Value): Value => copy(value, false) as Value;
