// The words that a player types in plain lines.
import { MOST_LISTED, nearest, quote } from '@turnwright/game-core/internal/text';
import {
  formatList,
  inEnglish,
  language,
  say,
  type MessageId,
} from '@turnwright/protocols/internal/wording';

export interface Named {
  /** As it is shown. */
  readonly name: string;
  /** What else may be typed for it, such as a key or the English word. */
  readonly aliases?: readonly string[];
}

type Word = Extract<MessageId, `terminal-word-${string}`>;

const simplify = (text: string): string =>
  text
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]/g, '');

/** What has this id, or else is called so in any case and spacing. */
export function findByWord<Thing extends Named & { readonly id: string }>(
  things: readonly Thing[],
  word: string,
): Thing | undefined {
  const isAmong = (names: readonly string[]): boolean =>
    names.map(simplify).includes(simplify(word));
  return (
    things.find(({ id }) => id === word) ??
    things.find(({ id, name }) => isAmong([id, name])) ??
    things.find(({ aliases = [] }) => isAmong(aliases))
  );
}

/** A command in the language in use and in English. One that names a thing takes its key too. */
export function command(
  word: Word,
  thing?: { readonly name: string; readonly key: string },
): Required<Named> {
  const names = thing ? [thing.name, thing.key] : [''];
  const [name, ...aliases] = [language(), inEnglish()].flatMap((spoken) =>
    names.map((one) => spoken.message(word, { name: one })),
  );
  return { name: name!, aliases };
}

export function isCommand(line: string, word: Word): boolean {
  const { name, aliases } = command(word);
  return [name, ...aliases].map(simplify).includes(simplify(line));
}

/** What to tell a player whose word is none of `known`. */
export function mistyped(
  kind: Extract<MessageId, `terminal-unknown-${string}`>,
  word: string,
  known: readonly string[],
): string {
  const problem = say(kind, { word: quote(word) });
  const guess = nearest(word, known);
  if (guess !== undefined) return say('terminal-did-you-mean', { problem, guess: quote(guess) });
  if (known.length > MOST_LISTED)
    return say('terminal-choose-from-many', { problem, count: known.length });
  const choices = formatList(known.map((one) => quote(one).slice(1, -1)));
  return say('terminal-choose-from', { problem, choices });
}
