import { TRUTHS } from '../format/values.js';
import { LIMITS } from '../limits.js';
import { quote } from '../text/words.js';
import { FormulaError, tokenize, type Token } from './tokens.js';

// Our own parser, since messages need each node's place and `2d6` is no JavaScript literal.

/** Operators, dice and functions are all calls. */
export type Node = { readonly at: number } & (
  | { readonly kind: 'value'; readonly value: number | boolean }
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'field'; readonly owner: Node; readonly name: string }
  | { readonly kind: 'call'; readonly name: string; readonly args: readonly Node[] }
);

const BINDING = new Map<string, number>([
  ['or', 1],
  ['and', 2],
  ...['<', '<=', '>', '>=', '==', '!='].map((operator) => [operator, 4] as const),
  ...['+', '-'].map((operator) => [operator, 5] as const),
  ...['*', '/', '%'].map((operator) => [operator, 6] as const),
  ['^', 8],
]);
const NOT_BINDING = 3;
const SIGN_BINDING = 7;

export const isInfix = (name: string): boolean => BINDING.has(name);

export const KEYWORDS: readonly string[] = ['and', 'or', 'not', ...TRUTHS.keys()];

class Parser {
  private place = 0;
  private depth = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  whole(): Node {
    const node = this.expression(0);
    if (this.next.kind !== 'end') throw this.leftOver();
    return node;
  }

  private get next(): Token {
    return this.tokens[this.place]!;
  }

  private accept(text: string): boolean {
    if (this.next.text !== text) return false;
    this.place++;
    return true;
  }

  private leftOver(): FormulaError {
    const { text, at } = this.next;
    if (text === ')') return new FormulaError("this ')' closes nothing", at);
    if (text === ',') return new FormulaError('a number takes no comma. Write 12.5 or 1000', at);
    const mend = BINDING.has(text.toLowerCase())
      ? `Write ${quote(text.toLowerCase())}`
      : 'Put an operator before it';
    return new FormulaError(`unexpected ${quote(text)}. ${mend}`, at);
  }

  private close(open: Token): void {
    if (this.accept(')')) return;
    if (this.next.kind !== 'end') throw this.leftOver();
    throw new FormulaError(
      "this '(' is never closed. Inside [ ] or { }, put quotes round a formula with commas",
      open.at,
    );
  }

  /** A level is a bracket, a call, a sign, a `not` or a power. */
  private nested(weakest: number): Node {
    if (++this.depth > LIMITS.formulaDepth) {
      throw new FormulaError(
        `a formula may nest ${LIMITS.formulaDepth} levels deep. Split it with \`let\``,
        this.next.at,
      );
    }
    const node = this.expression(weakest);
    this.depth--;
    return node;
  }

  private expression(weakest: number): Node {
    let left = this.operand();
    for (;;) {
      const { text: name, at } = this.next;
      const binding = BINDING.get(name);
      if (binding === undefined || binding <= weakest) break;
      this.place++;
      if (name === '%' && (this.next.kind === 'end' || this.next.text === ')'))
        throw new FormulaError(
          '`%` gives a remainder. Write 25% as 0.25, or in a test as chance(0.25)',
          at,
        );
      const right = name === '^' ? this.nested(binding - 1) : this.expression(binding);
      left = { kind: 'call', name, args: [left, right], at };
    }
    return left;
  }

  private operand(): Node {
    const token = this.next;
    const { kind, text, at } = token;
    if (this.accept('not'))
      return { kind: 'call', name: 'not', args: [this.nested(NOT_BINDING)], at };
    if (this.accept('-'))
      return { kind: 'call', name: 'negative', args: [this.nested(SIGN_BINDING)], at };
    if (this.accept('+')) return this.nested(SIGN_BINDING);
    if (this.accept('(')) {
      const inner = this.nested(0);
      this.close(token);
      return inner;
    }
    if (kind === 'end' || kind === 'symbol' || BINDING.has(text)) {
      const found = kind === 'end' ? 'the formula ends here' : `found ${quote(text)}`;
      throw new FormulaError(`expected a number or a name, but ${found}`, at);
    }
    this.place++;
    if (kind === 'number') return { kind: 'value', value: Number(text), at };
    if (kind === 'text') return { kind: 'text', text: text.slice(1, -1), at };
    if (kind === 'word') return this.named(token);
    const args = text
      .split(/d/i)
      .map((digits): Node => ({ kind: 'value', value: Number(digits || 1), at }));
    return { kind: 'call', name: 'dice', args, at };
  }

  private named({ text: name, at }: Token): Node {
    const open = this.next;
    if (this.accept('(')) {
      const args: Node[] = [];
      if (this.next.text !== ')') {
        do args.push(this.nested(0));
        while (this.accept(','));
      }
      this.close(open);
      return { kind: 'call', name, args, at };
    }
    const truth = TRUTHS.get(name);
    if (truth !== undefined) return { kind: 'value', value: truth, at };
    if (!this.accept('.')) return { kind: 'name', name, at };
    const field = this.next;
    if (field.kind !== 'word') throw new FormulaError(`expected a stat after '${name}.'`, field.at);
    this.place++;
    return { kind: 'field', owner: { kind: 'name', name, at }, name: field.text, at: field.at };
  }
}

/** Throws a `FormulaError` at the first mistake in the syntax. */
export function parseFormula(source: string): Node {
  if (source.length > LIMITS.formulaLength) {
    const problem = `a formula may have ${LIMITS.formulaLength} characters, and this has ${source.length}`;
    throw new FormulaError(`${problem}. Split it with \`let\``, 0);
  }
  return new Parser(tokenize(source)).whole();
}
