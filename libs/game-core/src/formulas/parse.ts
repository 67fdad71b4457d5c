import { TRUTHS } from '../format/values.js';
import { LIMITS } from '../limits.js';
import { decimal } from '../model/numbers.js';
import { quote } from '../text/words.js';
import { PLAIN, type DiceOptions } from './dice.js';
import { DICE, FormulaError, tokenize, type Token } from './tokens.js';

// Our own parser, since messages need each node's place and `2d6` is no JavaScript literal.

/** Operators, dice and functions are all calls. */
export type Node = { readonly at: number } & (
  | { readonly kind: 'value'; readonly value: number | boolean }
  | { readonly kind: 'text'; readonly text: string }
  /** `otherwise` is what it means unless the designer has given something that name, as with `D20`. */
  | { readonly kind: 'name'; readonly name: string; readonly otherwise?: Node }
  | { readonly kind: 'field'; readonly owner: Node; readonly name: string }
  | {
      readonly kind: 'call';
      readonly name: string;
      readonly args: readonly Node[];
      readonly dice?: DiceOptions;
    }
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

const valueOf = (value: number, at: number): Node => ({ kind: 'value', value, at });

/** `count` is given where an expression stands before the `d`. */
function rollOf({ text, at }: Token, count?: Node): Node {
  const { count: digits, sides, explodes, select, selected } = DICE.exec(text)!.groups!;
  const letters = select?.toLowerCase();
  const dice = {
    explodes: explodes !== undefined,
    select: letters
      ? { drops: letters[0] === 'd', high: letters[1] !== 'l', dice: Number(selected || 1) }
      : null,
  };
  const args = [
    count ?? valueOf(Number(digits || 1), at),
    valueOf(sides === '%' ? 100 : Number(sides), at),
  ];
  return { kind: 'call', name: 'dice', args, dice: explodes || select ? dice : PLAIN, at };
}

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
          'a percentage is a `%` straight after a number, as in 25%. For anything else, divide by 100',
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
      return this.asCount(inner);
    }
    if (kind === 'end' || kind === 'symbol' || BINDING.has(text)) {
      const found = kind === 'end' ? 'the formula ends here' : `found ${quote(text)}`;
      throw new FormulaError(`expected a number or a name, but ${found}`, at);
    }
    this.place++;
    if (kind === 'number') {
      const value = parseFloat(text);
      if (text.endsWith('%')) return valueOf(decimal(value / 100), at);
      return this.next.kind === 'dice' ? valueOf(value, at) : this.asCount(valueOf(value, at));
    }
    if (kind === 'text') return { kind: 'text', text: text.slice(1, -1), at };
    // Only `d6` and its like are reserved, so `D20` may be the designer's own word.
    const isWord = kind === 'word' || (/^[dD]\w+$/.test(text) && !/^d\d+$/.test(text));
    return isWord ? this.named(token) : rollOf(token);
  }

  /** `count` itself, or that many of the dice that follow it: `(level)d6`, `2d(sides)`. */
  private asCount(count: Node): Node {
    const token = this.next;
    if (!/^d/i.test(token.text)) return count;
    if (token.kind === 'dice') {
      this.place++;
      return rollOf(token, count);
    }
    const open = this.tokens[this.place + 1]!;
    if (token.text.length > 1 || open.text !== '(') return count;
    this.place += 2;
    const sides = this.nested(0);
    this.close(open);
    return { kind: 'call', name: 'dice', args: [count, sides], at: token.at };
  }

  private named(token: Token): Node {
    const { text: name, at } = token;
    const open = this.next;
    if (this.accept('(')) {
      const args: Node[] = [];
      if (this.next.text !== ')') {
        do args.push(this.nested(0));
        while (this.accept(','));
      }
      this.close(open);
      return this.asCount({ kind: 'call', name, args, at });
    }
    const truth = TRUTHS.get(name);
    if (truth !== undefined) return { kind: 'value', value: truth, at };
    if (!this.accept('.'))
      return {
        kind: 'name',
        name,
        at,
        otherwise: token.kind === 'dice' ? rollOf(token) : undefined,
      };
    const field = this.next;
    if (field.kind !== 'word' && !/^[dD]\w+$/.test(field.text))
      throw new FormulaError(`expected a stat after '${name}.'`, field.at);
    // JavaScript's `Math.max(a, b)`: the compiler names our form.
    if (name === 'Math' && this.tokens[this.place + 1]!.text === '(')
      return this.named({ ...this.tokens[this.place++]!, text: `Math.${field.text}`, at });
    this.place++;
    return { kind: 'field', owner: { kind: 'name', name, at }, name: field.text, at: field.at };
  }
}

/** The lab compiles much the same rules again and again, and parsing was a fifth of that. */
const parsed = new Map<string, Node>();
const MOST_KEPT = 5_000;

/** Throws a `FormulaError` at the first mistake in the syntax. */
export function parseFormula(source: string): Node {
  if (source.length > LIMITS.formulaLength) {
    const problem = `a formula may have ${LIMITS.formulaLength} characters, and this has ${source.length}`;
    throw new FormulaError(`${problem}. Split it with \`let\``, 0);
  }
  if (!parsed.has(source)) {
    if (parsed.size >= MOST_KEPT) parsed.clear();
    parsed.set(source, new Parser(tokenize(source)).whole());
  }
  return parsed.get(source)!;
}

/** The bare names that a formula reads. One that cannot be parsed reads none. */
export function namesIn(formula: unknown): string[] {
  const nodes: Node[] = [];
  try {
    if (typeof formula === 'string') nodes.push(parseFormula(formula));
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
  }
  for (const node of nodes) if (node.kind === 'call') nodes.push(...node.args);
  return nodes.flatMap((node) => (node.kind === 'name' ? [node.name] : []));
}
