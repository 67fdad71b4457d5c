import { LIMITS } from '@turnwright/game-core/internal/format';
import { quote } from '@turnwright/game-core/internal/text';
import {
  parse,
  type AnyNode,
  type BinaryExpression,
  type CallExpression,
  type MemberExpression,
} from 'acorn';
import { fieldOf, having, mathOf, methodOf } from './script-words.js';
import {
  asNumber,
  call,
  choice,
  depthOf,
  divisor,
  infix,
  not,
  number,
  power,
  RANK,
  test,
  Untranslatable,
  within,
  type Term,
} from './terms.js';
import type { Note, Translation } from './translation.js';

// JavaScript to a formula. It is parsed, and never run.

const OPERATORS = new Map<string, [operator: string, rank: number]>([
  ...['+', '-'].map((one): [string, [string, number]] => [one, [one, RANK.sum]]),
  ...['*', '/', '%'].map((one): [string, [string, number]] => [one, [one, RANK.product]]),
  ...['<', '<=', '>', '>=', '==', '!=', '===', '!=='].map((one): [string, [string, number]] => [
    one,
    [one.slice(0, 2), RANK.compare],
  ]),
  ['**', ['^', RANK.power]],
]);

/** Room is left for what an action writes around it. */
const LONGEST = LIMITS.formulaLength / 2;
const DEEPEST = LIMITS.formulaDepth / 2;

type Locals = Map<string, Term>;

const nameOf = (node: AnyNode): string => (node.type === 'Identifier' ? node.name : '');
const numberIn = (node?: AnyNode): number =>
  node?.type === 'Literal' && typeof node.value === 'number' ? node.value : NaN;

class Script {
  private depth = 0;

  /** `battlers` says who `a` and `b` are. */
  constructor(
    private readonly t: Translation,
    private readonly source: string,
    private readonly battlers: ReadonlyMap<string, string>,
    private readonly note: Note,
  ) {}

  private quoted({ start, end }: AnyNode): string {
    return quote(this.source.slice(start, end));
  }

  private refuse(node: AnyNode): never {
    throw new Untranslatable(`no formula can say ${this.quoted(node)}`);
  }

  /** As `eval` has it, the value is that of the last statement that has one. */
  statements(list: readonly AnyNode[], locals: Locals, value = number(0)): Term {
    for (const [i, node] of list.entries()) {
      const rest = list.slice(i + 1);
      if (node.type === 'BlockStatement')
        return this.statements([...node.body, ...rest], locals, value);
      if (node.type === 'IfStatement') {
        const question = this.term(node.test, locals);
        const branch = (taken?: AnyNode | null): Term =>
          this.statements(taken ? [taken, ...rest] : rest, new Map(locals));
        return this.nested(() => choice(question, branch(node.consequent), branch(node.alternate)));
      }
      if (node.type === 'VariableDeclaration')
        for (const { id, init } of node.declarations)
          this.assign(nameOf(id), init ? this.term(init, locals) : number(0), locals);
      else if (node.type === 'ExpressionStatement')
        value =
          rest.length > 0
            ? this.aside(node.expression, locals)
            : this.term(node.expression, locals);
      else if (node.type !== 'EmptyStatement') this.refuse(node);
    }
    return value;
  }

  /** A part that may be there only for what it does. */
  private aside(node: AnyNode, locals: Locals): Term {
    if (node.type === 'AssignmentExpression' && node.left.type === 'Identifier')
      return this.term(node, locals);
    try {
      return this.term(node, locals);
    } catch (error) {
      if (!(error instanceof Untranslatable)) throw error;
      this.note(`${this.quoted(node)} in its formula is not run`);
      return number(0);
    }
  }

  private assign(name: string, value: Term, locals: Locals): Term {
    if (name === '') throw new Untranslatable('it takes a value apart');
    if (/between\(|chance\(/.test(value.text))
      this.note(`${quote(name)} in its formula is rolled anew wherever it is read`);
    locals.set(name, value);
    return value;
  }

  /** A part that runs only when a test passes, as does what it assigns. */
  private onlyIf(question: Term, node: AnyNode, locals: Locals): Term {
    const changed = new Map(locals);
    const term = this.term(node, changed);
    for (const [name, value] of changed)
      if (value !== locals.get(name))
        this.assign(name, choice(question, value, locals.get(name) ?? number(0)), locals);
    return term;
  }

  private nested(translate: () => Term): Term {
    try {
      const term = ++this.depth > DEEPEST ? undefined : translate();
      if (term && term.text.length <= LONGEST && depthOf(term) <= DEEPEST) return term;
      throw new Untranslatable('it is too long');
    } finally {
      this.depth--;
    }
  }

  private term(node: AnyNode, locals: Locals): Term {
    return this.nested(() => this.translate(node, locals) ?? this.refuse(node));
  }

  private translate(node: AnyNode, locals: Locals): Term | undefined {
    const of = (inner: AnyNode): Term => this.term(inner, locals);
    switch (node.type) {
      case 'Literal':
        if (typeof node.value === 'boolean') return test(node.value);
        return /^[\d.]+$/.test(String(numberIn(node))) ? number(numberIn(node)) : undefined;
      case 'Identifier':
        return locals.get(node.name);
      case 'UnaryExpression':
        if (node.operator === '!') return not(of(node.argument));
        if (node.operator === '+') return asNumber(of(node.argument));
        return node.operator === '-'
          ? { ...number(`-${within(asNumber(of(node.argument)), RANK.atom)}`), rank: RANK.negative }
          : undefined;
      case 'BinaryExpression':
        return this.identity(node) ?? this.operate(of(node.left), node.operator, of(node.right));
      case 'LogicalExpression': {
        const [left, isOr] = [of(node.left), node.operator !== '&&'];
        const right = this.onlyIf(isOr ? not(left) : left, node.right, locals);
        if (left.isTest && right.isTest)
          return infix(left, isOr ? 'or' : 'and', right, isOr ? RANK.or : RANK.and);
        return isOr ? choice(left, left, right) : choice(left, right, number(0));
      }
      case 'ConditionalExpression': {
        const question = of(node.test);
        return choice(
          question,
          this.onlyIf(question, node.consequent, locals),
          this.onlyIf(not(question), node.alternate, locals),
        );
      }
      case 'SequenceExpression':
        for (const part of node.expressions.slice(0, -1)) this.aside(part, locals);
        return of(node.expressions.at(-1)!);
      case 'AssignmentExpression': {
        if (node.left.type !== 'Identifier') return undefined;
        const value =
          node.operator === '='
            ? of(node.right)
            : this.operate(of(node.left), node.operator.slice(0, -1), of(node.right));
        return value && this.assign(node.left.name, value, locals);
      }
      case 'MemberExpression':
        return this.member(node, locals);
      case 'CallExpression':
        return this.call(node, locals);
      default:
        return undefined;
    }
  }

  private operate(left: Term, written: string, right: Term): Term | undefined {
    const [operator, rank] = OPERATORS.get(written) ?? [];
    if (operator === undefined) return undefined;
    if (operator === '^') return power(left, right);
    if (left.text === mathOf('random', [])!.text && operator.startsWith('<'))
      return test(call('chance', right).text);
    return infix(left, operator, '/%'.includes(operator) ? divisor(asNumber(right)) : right, rank!);
  }

  /** `b.enemyId() == 3`, or the same of an actor. */
  private identity({ left, operator, right }: BinaryExpression): Term | undefined {
    const asked = left.type === 'CallExpression' ? left.callee : left;
    if (asked.type !== 'MemberExpression' || !/^[=!]==?$/.test(operator)) return undefined;
    const [, kind] = /^_?(enemy|actor)Id$/.exec(nameOf(asked.property)) ?? [];
    const who = this.battlers.get(nameOf(asked.object));
    if (!kind || !who || Number.isNaN(numberIn(right))) return undefined;
    const is = having(
      who,
      this.t.keys.of(kind === 'enemy' ? 'Enemies' : 'Actors', numberIn(right)),
    );
    return operator.startsWith('!') ? not(is) : is;
  }

  private member(
    { object, property, computed }: MemberExpression,
    locals: Locals,
  ): Term | undefined {
    const owner = locals.has(nameOf(object)) ? '' : nameOf(object);
    if (computed)
      return owner === 'v' && numberIn(property) > 0
        ? number(this.t.read('variable', numberIn(property)))
        : undefined;
    const who = this.battlers.get(owner);
    return who === undefined ? undefined : fieldOf(this.t, who, nameOf(property));
  }

  private call({ callee, arguments: args }: CallExpression, locals: Locals): Term | undefined {
    if (callee.type !== 'MemberExpression' || callee.computed) return undefined;
    const [owner, name, id] = [nameOf(callee.object), nameOf(callee.property), numberIn(args[0])];
    const terms = (): Term[] => args.map((arg) => this.term(arg, locals));
    if (owner === 'Math') return mathOf(name, terms());
    if (name === 'clamp' && args.length === 2)
      return call(name, this.term(callee.object, locals), ...terms());
    if (name === 'value' && id > 0 && owner === '$gameVariables')
      return number(this.t.read('variable', id));
    if (name === 'value' && id > 0 && owner === '$gameSwitches')
      return test(this.t.read('switch', id));
    if (owner === '$gameTroop' && name === 'turnCount') return number('game.round');
    const who = this.battlers.get(owner);
    return who === undefined ? undefined : methodOf(this.t, who, name, id);
  }
}

/** The script as a formula, or else why it has none. */
export function translateScript(
  t: Translation,
  source: string,
  battlers: ReadonlyMap<string, string>,
  note: Note,
): Term | string {
  if (source.length > 10 * LONGEST) return 'it is too long';
  try {
    return new Script(t, source, battlers, note).statements(
      parse(source, { ecmaVersion: 2020 }).body,
      new Map(),
    );
  } catch (error) {
    if (error instanceof Untranslatable) return error.message;
    if (error instanceof SyntaxError || error instanceof RangeError)
      return `${quote(source)} is no JavaScript`;
    throw error;
  }
}
