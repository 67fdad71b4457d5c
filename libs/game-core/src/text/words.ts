import { distance } from 'fastest-levenshtein';

/** `shieldBash` and `shield-bash` both become `Shield Bash`. */
export function titleOf(key: string): string {
  const words = key.replace(/(\p{Ll})(\p{Lu}|\d)/gu, '$1 $2').split(/[\s_-]+/);
  return (
    words
      .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
      .join(' ')
      .trim() || key
  );
}

/** `max-health` becomes `maxHealth`. */
export function withoutHyphens(key: string): string {
  return key.replace(/-+(.?)/gu, (_, letter: string) => letter.toUpperCase());
}

/** Guessing takes time, so it looks only this far, and only for a word of a sane length. */
const MOST_COMPARED = 5_000;
const LONGEST_GUESSED = 100;

/** `Max HP`, `hit_points` and the like give `maxHealth`, and `mp` gives `maxMana`. */
export function vitalMeantBy(word: string): 'maxHealth' | 'maxMana' | undefined {
  const bare = word
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace(/^(max(imum)?|base|m(?=[hm]p$))|max$/, '');
  if (/^(hp|health|(hit|health|life)points)$/.test(bare)) return 'maxHealth';
  return /^(mp|mana|(mana|magic)points)$/.test(bare) ? 'maxMana' : undefined;
}

/** What people call things in other games and tools, and what they are called here. */
const SYNONYMS = new Map(
  Object.entries({
    hp: 'health',
    mp: 'mana',
    mana: 'cost',
    manacost: 'cost',
    enemies: 'enemy',
    allies: 'ally',
  }),
);

const lettersOf = (word: string): string => [...word].sort().join('');

/** As `lvl` is for `level`. */
function isShortFor(typed: string, known: string): boolean {
  let found = 0;
  for (const letter of known) if (letter === typed[found]) found++;
  return found === typed.length && typed[0] === known[0];
}

/** Two edits turn one short word into another, so there only one slip of the finger counts. */
function isLikely(typed: string, known: string, edits: number): boolean {
  if (edits >= typed.length) return false;
  if (typed.length > 5 || lettersOf(typed) === lettersOf(known)) return true;
  return isShortFor(typed, known) || (edits === 1 && (typed.length > 3 || typed[0] === known[0]));
}

/** The known word that `word` was most likely meant to be, if any is close. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  if (word.length > LONGEST_GUESSED) return undefined;
  const typed = word.toLowerCase();
  let compared = 0;
  let best: string | undefined;
  const candidates = [...known];
  const synonym = [SYNONYMS.get(typed), vitalMeantBy(typed)].find(
    (meant) => meant !== undefined && candidates.includes(meant),
  );
  if (synonym !== undefined) return synonym;
  let bestDistance = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) >= bestDistance) continue;
    if (++compared > MOST_COMPARED) break;
    const edits = distance(typed, candidate.toLowerCase());
    if (edits < bestDistance && isLikely(typed, candidate.toLowerCase(), edits))
      [best, bestDistance] = [candidate, edits];
  }
  return best;
}

/** A user's text for a message: quoted, short, and with control characters spelled out. */
export function quote(text: string): string {
  return `'${shortened(text)}'`;
}

function shortened(text: string): string {
  return printable(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

/** Spells out the characters that could drive a terminal, forge a line or reverse the text. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Past this many, a list helps nobody, and a part of one would mislead. */
export const MOST_LISTED = 500;

export function listOf(choices: readonly string[]): string {
  if (choices.length > MOST_LISTED) return `any of ${choices.length}, which are too many to list`;
  return choices.map(shortened).join(', ');
}

/** `unknown class 'mgae'. Did you mean 'mage'?`, or the choices when none is close. */
export function unknownWord(kind: string, word: string, known: Iterable<string>): string {
  const choices = [...known];
  const guess = nearest(word, choices);
  const problem = `unknown ${kind} ${quote(word)}`;
  if (guess !== undefined) return `${problem}. Did you mean ${quote(guess)}?`;
  if (choices.length === 0) return `${problem}. There are none yet`;
  return `${problem}. Choose from: ${listOf(choices)}`;
}

/** `printable` for several lines. Its escapes are also JSON's, so JSON keeps its meaning. */
export const printableLines = (text: string): string => text.replace(/[^\n]+/g, printable);

/** Any value, as a message shows it. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'a mapping' : String(value);
}

/** What was thrown, which need not be an `Error`. */
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** For a file that the rules name, when fetching it threw. */
export const cannotRead = (path: string, error: unknown): string =>
  `cannot read ${quote(path)}: ${messageOf(error)}`;
