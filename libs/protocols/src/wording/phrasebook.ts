// Translates a game's own words by what they say, so that it serves stored events as well as views.

const BLANK = /\{\{([^{}]*)\}\}/;

/** How a text is broken into lines makes no difference. */
export const squeezed = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** A text's words at the even places, and what its `{{ … }}` hold at the odd ones. */
const partsOf = (text: string): string[] =>
  text.split(BLANK).map((part, i) => (i % 2 ? part.trim() : part));

export const blanksOf = (text: string): string[] => partsOf(text).filter((_, i) => i % 2);

/** What fills each blank of `parts` in a text that was told, or null if it is another text. */
function fillings(parts: readonly string[], told: string): Map<string, string> | null {
  if (!told.startsWith(parts[0]!) || !told.endsWith(parts.at(-1)!)) return null;
  const found = new Map<string, string>();
  for (let i = 1, at = parts[0]!.length; i < parts.length; i += 2) {
    const next = parts[i + 1]!;
    const end = i + 2 === parts.length ? told.length - next.length : told.indexOf(next, at + 1);
    if (end <= at) return null;
    found.set(parts[i]!, told.slice(at, end));
    at = end + next.length;
  }
  return found;
}

export class Phrasebook {
  private readonly plain = new Map<string, string>();
  /** The texts with blanks, the wordiest first. */
  private readonly patterns: { from: string[]; to: string[]; words: number }[] = [];

  constructor(
    pairs: readonly (readonly [original: string, translation: string])[],
    private readonly writeNumber: (value: number) => string,
  ) {
    for (const [original, translation] of pairs) {
      if (translation === '') continue;
      const from = partsOf(squeezed(original));
      const words = from.filter((_, i) => i % 2 === 0).join('').length;
      if (from.length === 1) this.plain.set(from[0]!, translation);
      else if (words > 0) this.patterns.push({ from, to: partsOf(translation), words });
    }
    this.patterns.sort((a, b) => b.words - a.words);
  }

  translate(original: string): string {
    const told = squeezed(original);
    return this.name(told) ?? this.filled(told) ?? original;
  }

  /** The copies of a member are numbered, as `Goblin 2` is. */
  private name(told: string): string | undefined {
    const space = told.lastIndexOf(' ');
    const number = told.slice(space);
    const copied = /^ \d+$/.test(number) ? this.plain.get(told.slice(0, space)) : undefined;
    return this.plain.get(told) ?? (copied && copied + number);
  }

  private filled(told: string): string | undefined {
    for (const { from, to } of this.patterns) {
      const found = fillings(from, told);
      if (!found) continue;
      const fill = (value = '?'): string =>
        /^-?\d+(\.\d+)?$/.test(value)
          ? this.writeNumber(Number(value))
          : (this.name(value) ?? value);
      return to.map((part, i) => (i % 2 ? fill(found.get(part)) : part)).join('');
    }
    return undefined;
  }
}
