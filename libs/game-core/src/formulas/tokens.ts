import { quote } from '../text/words.js';

/** A mistake in a formula, `at` characters from its start. */
export class FormulaError extends Error {
  constructor(
    message: string,
    readonly at: number,
  ) {
    super(message);
  }
}

export interface Token {
  readonly kind: 'dice' | 'number' | 'word' | 'text' | 'symbol' | 'end';
  readonly text: string;
  readonly at: number;
}

const WORD_PART = String.raw`[\p{L}\p{M}\p{N}_]`;
const TOKEN = new RegExp(
  [
    String.raw`(?<dice>(?:\d+[dD]|d)\d+(?!${WORD_PART}))`,
    String.raw`(?<number>(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)`,
    String.raw`(?<word>[\p{L}_]${WORD_PART}*)`,
    String.raw`(?<text>'[^']*'|"[^"]*")`,
    String.raw`(?<symbol>[<>=!]=(?!=)|\*(?!\*)|<(?!>)|[-+/%^>(),.])`,
  ].join('|'),
  'uy',
);

/** What people bring from other languages, and what to write here. */
const HABITS: readonly (readonly [string, string])[] = [
  ['&', 'Write `and`'],
  ['|', 'Write `or`'],
  ['?', 'Write `if(test, a, b)`'],
  ['!=', 'Write `!=`'],
  ['≠', 'Write `!=`'],
  ['≤', 'Write `<=`'],
  ['≥', 'Write `>=`'],
  ['!', 'Write `not`'],
  ['=', 'Compare with `==`, and start a formula with no `=`'],
  ['<>', 'Write `!=`'],
  ['**', 'Write `^`'],
  ['×', 'Write `*`'],
  ['÷', 'Write `/`'],
  ['−', 'Write a plain `-`'],
  ['–', 'Write a plain `-`'],
  [';', 'Separate arguments with commas'],
  ['‘', "Use plain quotes, as in 'poisoned'"],
  ['“', "Use plain quotes, as in 'poisoned'"],
  ["'", 'Close the quote'],
  ['"', 'Close the quote'],
];

function stray(source: string, at: number): FormulaError {
  const seen = /^(?:&&|\|\||\*\*|<>|[=!]==|.)/su.exec(source.slice(at))![0];
  const mend = HABITS.find(([habit]) => source.startsWith(habit, at))?.[1] ?? 'Remove it';
  return new FormulaError(`${quote(seen)} has no meaning in a formula. ${mend}`, at);
}

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < source.length;) {
    if (/\s/.test(source[at]!)) {
      at++;
      continue;
    }
    TOKEN.lastIndex = at;
    const groups = TOKEN.exec(source)?.groups;
    if (!groups) throw stray(source, at);
    const [kind, text] = Object.entries(groups).find(([, found]) => found !== undefined)!;
    tokens.push({ kind: kind as Token['kind'], text, at });
    at += text.length;
  }
  tokens.push({ kind: 'end', text: '', at: source.trimEnd().length });
  return tokens;
}
