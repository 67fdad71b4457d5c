import { quote } from '../text/words.js';
import { symbolHint } from './foreign-syntax.js';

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
/** A `%` that no number, name or bracket follows, and so is no remainder. */
const PERCENT = String.raw`%(?!\s*(?:[\d(]|\.\d|(?!(?:and|or)(?!${WORD_PART}))[\p{L}_]))`;
const ROLL = String.raw`(?<count>\d*)[dD](?<sides>\d+|${PERCENT})(?<explodes>!(?!=))?(?:(?<select>[kK][hHlL]?|[dD][hHlL])(?<selected>\d*))?(?!${WORD_PART})`;

/** A whole roll, such as `4d6kh3`, with a named group for each part. */
export const DICE = new RegExp(`^${ROLL}$`, 'u');

const TOKEN = new RegExp(
  [
    `(?<dice>${ROLL.replace(/\?<\w+>/g, '?:')})`,
    String.raw`(?<number>(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?(?:${PERCENT})?)`,
    String.raw`(?<word>[\p{L}_]${WORD_PART}*)`,
    String.raw`(?<text>'[^']*'|"[^"]*")`,
    String.raw`(?<symbol>[<>=!]=(?!=)|\*(?!\*)|<(?!>)|[-+/%^>(),.])`,
  ].join('|'),
  'uy',
);

function stray(source: string, at: number): FormulaError {
  const seen = /^(?:&&|\|\||\*\*|<>|[=!]==|.)/su.exec(source.slice(at))![0];
  const mend = symbolHint(source.slice(at));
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
