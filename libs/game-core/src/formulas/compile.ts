import type { Amount } from '../model/ruleset.js';
import { REPORTED, unknownKey } from '../format/problems.js';
import { TOO_LARGE, unlessFault } from '../model/fault.js';
import type { Frame } from '../model/frame.js';
import { DECIMAL } from '../model/numbers.js';
import { quote, unknownWord } from '../text/words.js';
import { PLAIN } from './dice.js';
import { FUNCTIONS, OPERATORS, type NumberFunction } from './functions.js';
import { GROUP_FUNCTIONS, GROUPS, GroupWalk } from './groups.js';
import { stacksOf } from '../mechanics/traits/traits.js';
import { drawProblem, FORMS, mismatch, unknownFunction } from './error-messages.js';
import { boundsSlip, type Slip } from './misread-ranges.js';
import {
  resolveVariable,
  resolveField,
  resolveGameField,
  resolveName,
  unknownName,
} from './names.js';
import { COMPARISONS } from './operators.js';
import { isInfix, type Node } from './parse.js';
import { type Scope, type Vocabulary, MOMENT } from './scope.js';
import { BROKEN, constant, number, read, test, truth, type Term } from './terms.js';
import { FormulaError } from './tokens.js';
import { isAlive, isFielded } from '../state/presence.js';
import { countCarried } from '../mechanics/bags/bags.js';

type Call = Extract<Node, { kind: 'call' }>;
type Typed<Type extends Term['type']> = Extract<Term, { type: Type }>;

const MOST_MISTAKES = 10;

const STAND_INS: { [Type in Term['type']]: Typed<Type> } = {
  number: number(() => 0),
  test: test(() => false),
  character: { type: 'character', run: (frame) => frame.user },
};

/** Turns one parsed formula into closures, and collects every mistake in it. */
export class FormulaCompiler {
  readonly mistakes: FormulaError[] = [];
  readonly slips: Slip[] = [];
  /** The innermost group function that is being compiled. */
  private walk: GroupWalk | null = null;
  private readonly done = new Map<Node, Term | null>();

  constructor(
    private readonly path: string,
    private readonly words: Vocabulary,
    private readonly scope: Scope,
  ) {}

  /** The term, whatever its type. Null follows a mistake. */
  attempt(node: Node): Term | null {
    if (this.done.has(node)) return this.done.get(node)!;
    // `a + b + c …` nests to the left as deep as it is long, too deep for the call stack.
    const chain = [node];
    for (const link of chain)
      if (link.kind === 'call' && isInfix(link.name)) chain.push(link.args[0]!);
    for (const link of chain.reverse()) this.done.set(link, this.compile(link));
    return this.done.get(node)!;
  }

  private compile(node: Node): Term | null {
    if (this.mistakes.length >= MOST_MISTAKES) return null;
    try {
      const term = this.term(node);
      if (term === BROKEN) throw new FormulaError(REPORTED, node.at);
      return term;
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      this.mistakes.push(error);
      return null;
    }
  }

  typed<Type extends Term['type']>(node: Node, type: Type): Typed<Type> {
    let term = this.attempt(node);
    // A designer's own number called `each` stands wherever a number does.
    if (
      type === 'character' &&
      term?.type === 'number' &&
      node.kind === 'name' &&
      node.name === 'each'
    )
      term = this.walk?.each ?? term;
    if (term?.type === type) return term as Typed<Type>;
    if (term) this.mistakes.push(new FormulaError(mismatch(type, term), node.at));
    return STAND_INS[type];
  }

  private term(node: Node): Term | null {
    const { words, scope } = this;
    switch (node.kind) {
      case 'value':
        if (node.value === Infinity) throw new FormulaError(TOO_LARGE, node.at);
        return typeof node.value === 'number' ? constant(node.value) : truth(node.value);
      case 'text':
        throw new FormulaError(
          'quoted text belongs only in has, stacks, carried and is. Remove the quotes',
          node.at,
        );
      case 'name':
        return this.named(node);
      case 'field':
        if (node.owner.kind === 'name' && node.owner.name === 'game')
          return resolveGameField(node.name, node.at, scope);
        // A member may have the id `story`, and is then meant.
        if (
          node.owner.kind === 'name' &&
          node.owner.name === 'story' &&
          !words.members.has('story')
        )
          return resolveVariable(node.name, node.at, words, scope);
        return resolveField(this.typed(node.owner, 'character'), node.name, node.at, words, scope);
      case 'call':
        return this.call(node);
    }
  }

  private named({ name, at, otherwise }: Extract<Node, { kind: 'name' }>): Term | null {
    const term = resolveName(name, this.words, this.scope);
    if (term) return term;
    if (name === 'each' && this.walk) return this.walk.each;
    if (name === 'each' || GROUPS.has(name))
      throw new FormulaError(
        `${quote(name)} belongs in a group function, as in count(allies, each.health < 10)`,
        at,
      );
    if (otherwise) return this.term(otherwise);
    const form = FORMS.get(name);
    const problem = form
      ? `write it as ${name}(${form.join(', ')})`
      : unknownName(name, this.words, this.scope);
    throw new FormulaError(problem, at);
  }

  private call(node: Call): Term | null {
    const { args, at } = node;
    const name = node.name.toLowerCase();
    const [first, second] = args as [Node, Node];
    const numeric = FUNCTIONS.get(name) ?? OPERATORS.get(name);
    if (numeric) return this.numeric({ ...node, name }, numeric);
    if (name === '==' || name === '!=') return this.equality(first, second, name);
    const compare = COMPARISONS.get(name);
    if (compare) {
      const operands = [this.typed(first, 'number'), this.typed(second, 'number')] as const;
      return fold(compare(...operands), operands);
    }
    if (name === 'and' || name === 'or' || name === 'not') return this.logic({ ...node, name });
    if (GROUP_FUNCTIONS.has(name)) return this.group({ ...node, name });
    const form = FORMS.get(name);
    if (!form) throw new FormulaError(unknownFunction(node.name), at);
    const takesSource = (name === 'has' || name === 'stacks') && args.length === 3;
    if (args.length !== form.length && !takesSource)
      throw new FormulaError(`write it as ${name}(${form.join(', ')})`, at);
    this.scope.used?.add(`${name}()`);
    if (name === 'if') return this.choice(node);
    if (name === 'has' || name === 'stacks') return this.having(name, first, second, args[2]);
    if (this.scope.sight !== 'game')
      throw new FormulaError(`${this.scope.place} cannot use ${name}()`, at);
    if (name === 'is') return this.atHand(first);
    if (name === 'carried') return this.carried(first);
    const who = this.typed(first, 'character').run;
    if (name === 'fielded') return test((frame) => isFielded(who(frame)));
    return test((frame) => isAlive(who(frame)));
  }

  private numeric(call: Call, { form, arity, draws, build }: NumberFunction): Term {
    const { name, args, at, dice = PLAIN } = call;
    if (args.length < arity[0] || args.length > arity[1])
      throw new FormulaError(`write it as ${form}`, at);
    const operands = args.map((arg) => this.typed(arg, 'number'));
    const term = build(
      { path: this.path, isDecimal: this.words.arithmetic === DECIMAL, dice },
      ...operands,
    );
    if (!draws) return fold(term, operands);
    const [a, b] = operands.map((operand) => operand.constant);
    const problem = this.scope.chance
      ? drawProblem(name, a, b, dice)
      : `${this.scope.place} may not use chance`;
    if (problem) throw new FormulaError(problem, at);
    const slip = name === 'between' && boundsSlip(args, [a, b], at);
    if (slip) this.slips.push(slip);
    this.scope.used?.add('chance()');
    return term;
  }

  private group({ name, args: [group, inner, ...more], at }: Call): Term {
    const { form, combine } = GROUP_FUNCTIONS.get(name)!;
    const { sight, names, place, groups } = this.scope;
    if (sight !== 'game' || !(names.has('user') || groups))
      throw new FormulaError(
        `${place} cannot use ${name}(), which needs a user whose health may be read`,
        at,
      );
    if (group?.kind !== 'name' || more.length > 0 || (!inner && name !== 'count'))
      throw new FormulaError(`write it as ${form}`, at);
    const belongs = GROUPS.get(group.name);
    if (!belongs) throw new FormulaError(unknownWord('group', group.name, GROUPS.keys()), group.at);
    this.scope.used?.add(MOMENT);
    const [outer, walk] = [this.walk, new GroupWalk(belongs, this.path)];
    this.walk = walk;
    const passes = inner && name === 'count' ? this.typed(inner, 'test').run : () => true;
    const valueOf: Amount =
      name === 'count' ? (frame) => (passes(frame) ? 1 : 0) : this.typed(inner!, 'number').run;
    this.walk = outer;
    return walk.term(valueOf, combine(this.words.arithmetic));
  }

  private equality(first: Node, second: Node, operator: string): Term | null {
    const left = this.attempt(first);
    if (!left) return this.alongside(second);
    const right = this.typed(second, left.type);
    if (left.type === 'number')
      return fold(COMPARISONS.get(operator)!(left, right as typeof left), [left, right]);
    const [a, b, equal] = [left.run, right.run, operator === '=='];
    return fold(
      test((frame) => (a(frame) === b(frame)) === equal),
      [left, right],
    );
  }

  /** Finds the mistakes in a part whose type is unknown, since the part beside it has one. */
  private alongside(node: Node): null {
    this.attempt(node);
    return null;
  }

  private logic({ name, args, at }: Call): Term {
    if (args.length !== (name === 'not' ? 1 : 2))
      throw new FormulaError(`write it as ${name === 'not' ? 'not a' : `a ${name} b`}`, at);
    const operands = args.map((arg) => this.typed(arg, 'test'));
    const [a, b] = [operands[0]!.run, operands[1]?.run];
    if (!b)
      return fold(
        test((frame) => !a(frame)),
        operands,
      );
    return fold(
      test(name === 'and' ? (frame) => a(frame) && b(frame) : (frame) => a(frame) || b(frame)),
      operands,
    );
  }

  private choice({ args }: Call): Term | null {
    const question = this.typed(args[0]!, 'test');
    const yes = this.attempt(args[1]!);
    if (!yes) return this.alongside(args[2]!);
    const no = this.typed(args[2]!, yes.type);
    if (question.constant !== undefined) return question.constant ? yes : no;
    const [ask, a, b] = [question.run, yes.run, no.run];
    if (yes.type === 'number')
      return number((frame) => read(ask(frame) ? yes : (no as typeof yes), frame));
    return { type: yes.type, run: (frame: Frame) => (ask(frame) ? a(frame) : b(frame)) } as Term;
  }

  private quoted(
    node: Node,
    kind: string,
    known: Pick<ReadonlySet<string>, 'has' | 'keys'>,
  ): string {
    if (node.kind !== 'text') {
      throw new FormulaError(
        `put the ${kind} in quotes, as in '${node.kind === 'name' ? node.name : 'poisoned'}'`,
        node.at,
      );
    }
    if (!known.has(node.text))
      throw new FormulaError(unknownKey(kind, node.text, known.keys()), node.at + 1);
    return node.text;
  }

  private having(name: 'has' | 'stacks', owner: Node, key: Node, source?: Node): Term {
    const { traitsByWord } = this.words;
    if (key.kind === 'text' && this.words.wares.has(key.text) && !traitsByWord.has(key.text))
      throw new FormulaError(
        `${quote(key.text)} is an item. Write carried('${key.text}') > 0`,
        key.at,
      );
    const { run: who, role } = this.typed(owner, 'character');
    const word = this.quoted(key, 'condition, style, gear, class or tag', traitsByWord);
    const traits = traitsByWord.get(word)!;
    if (name === 'stacks') this.words.stacksRead.add(word);
    const from = source && this.typed(source, 'character').run;
    const stacks: Amount = (frame) =>
      stacksOf(
        role === 'target' ? frame.target : role ? frame.user : who(frame),
        traits,
        from?.(frame),
      );
    return name === 'stacks' ? number(stacks) : test((frame) => stacks(frame) > 0);
  }

  private carried(node: Node): Term {
    const { names, groups, place } = this.scope;
    if (!names.has('user') && !groups)
      throw new FormulaError(
        `${place} cannot use carried(), which needs a user whose team it asks about`,
        node.at,
      );
    const key = this.quoted(node, 'item or gear', this.words.wares);
    this.words.waresCounted.add(key);
    this.scope.used?.add(MOMENT);
    return number(({ scene, user }) =>
      countCarried(scene, user.team, scene.ruleset.wares.get(key)!),
    );
  }

  private atHand(node: Node): Term {
    const word = this.quoted(node, 'action, tag or damage type', this.words.kinds);
    return test(
      ({ action, damageType }) =>
        damageType?.key === word ||
        (action !== null && (action.key === word || action.tags.includes(word))),
    );
  }
}

/** A term of constants becomes one. Its closure never looks at the frame. */
function fold(term: Term, operands: readonly Term[]): Term {
  if (operands.some((operand) => operand.type === 'character' || operand.constant === undefined))
    return term;
  // A fault waits for play, since `if(n > 0, 6 / n, 0)` is sound even when the constant n is 0.
  const value = unlessFault(() => term.run(undefined as never), null);
  if (value === null) return term;
  return typeof value === 'number' ? constant(value) : truth(value as boolean);
}
