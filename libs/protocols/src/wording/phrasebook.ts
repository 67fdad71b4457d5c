// Translates a game's own words by what they say, so that it serves stored events as well as views.

const BLANK = /\{\{([^{}]*)\}\}/;

/** How a text is broken into lines makes no difference. */
export const squeezed = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** A text's words at the even places, and what its `{{ … }}` hold at the odd ones. */
const partsOf = (text: string): string[] =>
  text.split(BLANK).map((part, i) => (i % 2 ? part.trim() : part));

export const blanksOf = (text: string): string[] => partsOf(text).filter((_, i) => i % 2);

const NUMBER = '-?\\d+(?:\\.\\d+)?';
/** A name is a few words, so that a pattern does not swallow some other sentence. */
const NAME = '[^ ]{1,40}?(?: [^ ]{1,40}?){0,3}?';

/** A lone word is a member, or else a constant. Anything longer is a formula. */
const mayBeName = (blank: string): boolean => /^[^.\s(+*/]+(\.name)?$/.test(blank);

const literal = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** One for each blank with the words after it. No later one makes an earlier one try again, so a long text stays quick. */
function stepsOf(parts: readonly string[]): [blank: string, RegExp][] {
  return parts.flatMap((blank, i): [string, RegExp][] => {
    if (i % 2 === 0) return [];
    const following = parts[i + 2];
    const ahead = following === undefined ? '$' : mayBeName(following) ? '' : `(?=${NUMBER})`;
    const filling = mayBeName(blank) ? NAME : NUMBER;
    return [[blank, new RegExp(`(${filling})${literal(parts[i + 1]!)}${ahead}`, 'y')]];
  });
}

/** A text with blanks, and its translation. */
interface Pattern {
  readonly start: string;
  readonly steps: ReturnType<typeof stepsOf>;
  readonly to: readonly string[];
  readonly words: number;
}

/** What fills each blank in a text that was told, or null if it is another text. */
function fillings({ start, steps }: Pattern, told: string): Map<string, string> | null {
  if (!told.startsWith(start)) return null;
  const found = new Map<string, string>();
  let at = start.length;
  for (const [blank, step] of steps) {
    step.lastIndex = at;
    const match = step.exec(told);
    if (!match) return null;
    found.set(blank, match[1]!);
    at = step.lastIndex;
  }
  return found;
}

export class Phrasebook {
  private readonly plain = new Map<string, string>();
  /** The texts with blanks, the wordiest first. */
  private readonly patterns: Pattern[] = [];

  constructor(
    pairs: readonly (readonly [original: string, translation: string])[],
    private readonly writeNumber: (value: number) => string,
  ) {
    for (const [original, translation] of pairs) {
      if (translation === '') continue;
      const from = partsOf(squeezed(original));
      const words = from.filter((_, i) => i % 2 === 0).join('').length;
      if (from.length === 1) this.plain.set(from[0]!, translation);
      else if (words > 0)
        this.patterns.push({
          start: from[0]!,
          steps: stepsOf(from),
          to: partsOf(translation),
          words,
        });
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
    for (const pattern of this.patterns) {
      const found = fillings(pattern, told);
      if (!found) continue;
      const fill = (value = '?'): string =>
        /^-?\d+(\.\d+)?$/.test(value)
          ? this.writeNumber(Number(value))
          : (this.name(value) ?? value);
      return pattern.to.map((part, i) => (i % 2 ? fill(found.get(part)) : part)).join('');
    }
    return undefined;
  }
}
