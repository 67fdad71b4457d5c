import { numberProblem, type NumberRange } from '../text/arguments.js';
import {
  addDiagnostic,
  CheckAborted,
  isWithin,
  REPORTED,
  unknownKey,
  type Diagnostic,
  type Path,
  type SlipCode,
} from '../format/problems.js';
import { FormulaCompiler } from '../formulas/compile.js';
import { parseFormula, type Node } from '../formulas/parse.js';
import { scopeOf, type Scope, type Vocabulary } from '../formulas/scope.js';
import { rangeSlips } from '../formulas/misread-ranges.js';
import { number, test, type NumberTerm, type Term, type TestTerm } from '../formulas/terms.js';
import { FormulaError } from '../formulas/tokens.js';
import { LIMITS } from '../limits.js';
import { FaultError } from '../model/fault.js';
import type { Frame } from '../model/frame.js';
import { quote, titleOf, withoutHyphens } from '../text/words.js';
import type { Amount, Label, Ruleset, Test, TraitKind } from '../model/ruleset.js';

export type Formula = number | boolean | string;

/** The kinds of thing that rules refer to by key. */
export type Kind = TraitKind | 'action' | 'damage type' | 'stat' | 'pool';

/** A vocabulary, with the index of everything that it names. */
export interface Glossary extends Vocabulary {
  readonly indexes: Readonly<Record<Kind, ReadonlyMap<string, number>>>;
  readonly tags: Readonly<Record<'all' | 'ofConditions', ReadonlyMap<string, readonly number[]>>>;
  /** Their keys are among the actions' too. */
  readonly items: ReadonlySet<string>;
  /** By action: whether a move names its target. */
  readonly aimed: readonly boolean[];
  /** By action: the keys of its params. */
  readonly params: readonly (readonly string[])[];
  /** Filled with the classes that a summon may be of, or become. */
  readonly summonable: Set<number>;
  /** The keys of the actions that may take their user's side out of a fight. */
  readonly flights: ReadonlySet<string>;
  readonly turns: 'free' | 'inTurn' | 'first' | 'timeline';
  /** Filled with the hooks that the rules need besides those of their traits. */
  readonly needs: { hooks: number };
  readonly defaultDamageType: string | undefined;
  readonly anyoneDeals: boolean;
  /** Each gives a slip or null, once the whole ruleset is known. */
  readonly slipChecks: ((ruleset: Ruleset) => Diagnostic | null)[];
  /** What the damage steps of each type read, by its index. */
  readonly stepsRead: Set<string>[];
  /** What is left of the budget for loading. */
  readonly budget: { left: number };
}

export function labelFor(
  key: string,
  given: { name?: string; description?: string; icon?: string; image?: string },
): Label {
  return {
    key,
    name: given.name ?? titleOf(key),
    description: given.description ?? null,
    icon: given.icon ?? null,
    ...(given.image !== undefined && { image: given.image }),
  };
}

/** A mapping that may be left out, as a list of its entries. */
export function entriesOf<T>(mapping: Readonly<Record<string, T>> | undefined): [string, T][] {
  return Object.entries(mapping ?? {});
}

/** Each so many characters of a formula count as one effect in a command's budget. */
const CHARACTERS_PER_EFFECT = 200;

function metered<T extends Term>(term: T, formula: Formula, path: string): T {
  const work = Math.floor(String(formula).length / CHARACTERS_PER_EFFECT);
  if (work === 0 || term.type === 'character' || term.constant !== undefined) return term;
  const { run } = term;
  return {
    ...term,
    run(frame: Frame) {
      // A value that is settled at load has no frame.
      frame?.scene.countWork(work, path);
      return run(frame);
    },
  };
}

/** `user.max-health` would be blamed as two unknown names, when the hyphen is the cause. */
function hyphenMistake(formula: string, { stats, constantKeys }: Glossary): FormulaError[] | null {
  for (const { 0: word, index } of formula
    .slice(0, LIMITS.formulaLength)
    .matchAll(/\p{L}[\p{L}\p{N}_]*(?:-[\p{L}\p{N}_]+)+/gu)) {
    const meant = withoutHyphens(word);
    if (![word, meant].some((key) => stats.has(key) || constantKeys.includes(key))) continue;
    return [
      new FormulaError(`the hyphen in ${quote(word)} is read as a minus. Write ${meant}`, index),
    ];
  }
  return null;
}

/** A place in the rules. It compiles what stands there, and blames mistakes on it. */
export class Context {
  constructor(
    readonly words: Glossary,
    readonly diagnostics: Diagnostic[],
    private readonly steps: Path = [],
  ) {}

  get path(): string {
    return this.steps.join('.');
  }

  at(...steps: Path): Context {
    return new Context(this.words, this.diagnostics, [...this.steps, ...steps]);
  }

  knowing(words: Glossary): Context {
    return new Context(words, this.diagnostics, this.steps);
  }

  /** For a second look at something whose mistakes are reported elsewhere. */
  silenced(): Context {
    return new Context({ ...this.words, slipChecks: [] }, [], this.steps);
  }

  report(message: string, at?: Diagnostic['at']): void {
    addDiagnostic(this.diagnostics, { path: this.steps, message, at });
  }

  /** For what is surely wrong, yet could run. The rules of a stored game may hold it. */
  reportSlip(code: SlipCode, message: string, at?: Diagnostic['at']): void {
    this.suspectSlip(code, () => message, at);
  }

  /** The same where only the finished ruleset can tell. `judge` gives the message, or null. */
  suspectSlip(
    code: SlipCode,
    judge: (ruleset: Ruleset) => string | null,
    at?: Diagnostic['at'],
  ): void {
    this.words.slipChecks.push((ruleset) => {
      const message = judge(ruleset);
      return message === null ? null : { code, path: this.steps, message, at };
    });
  }

  /** Counts names that are copied here, which a small file could make very many of. */
  spend(names: number): void {
    if ((this.words.budget.left -= names) >= 0) return;
    const problem = `loading would copy over ${LIMITS.loadBudget} stats and other names`;
    this.diagnostics.push({ path: this.steps, message: `${problem}. Split the rules`, at: 'key' });
    throw new CheckAborted();
  }

  /** For something that is missing, which may only follow from a mistake already found here. */
  reportUnlessBlamed(message: string): void {
    const isHere = ({ path }: Diagnostic): boolean => isWithin(path, this.steps);
    if (!this.diagnostics.some(isHere)) this.report(message, 'key');
  }

  /** The index of what `key` names. Undefined follows a mistake. */
  find(kind: Kind, key: string, at?: 'key'): number | undefined {
    const known = this.words.indexes[kind];
    if (!known.has(key)) this.report(unknownKey(kind, key, known.keys()), at);
    return known.get(key);
  }

  private compile<T extends Term>(
    formula: Formula,
    scope: Scope,
    build: (compiler: FormulaCompiler, node: Node) => T | null,
  ): T | null {
    if (formula === REPORTED) return null;
    const compiler = new FormulaCompiler(this.path, this.words, scope);
    let term: T | null = null;
    try {
      term = build(
        compiler,
        typeof formula === 'string'
          ? parseFormula(formula)
          : { kind: 'value', value: formula, at: 0 },
      );
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      compiler.mistakes.push(error);
    }
    if (compiler.mistakes.length > 0) {
      for (const { message, at } of hyphenMistake(String(formula), this.words) ?? compiler.mistakes)
        if (message !== REPORTED) this.report(message, at);
      return null;
    }
    for (const { code, message, at } of [...rangeSlips(String(formula)), ...compiler.slips])
      this.reportSlip(code, message, at);
    return term && metered(term, formula, this.path);
  }

  private numberTerm(formula: Formula, scope: Scope): NumberTerm | null {
    return this.compile(formula, scope, (compiler, node) => compiler.typed(node, 'number'));
  }

  /** A number worked out in play. `range` is checked now if the formula is a constant. */
  amount(formula: Formula, scope: Scope, range?: NumberRange): Amount {
    const term = this.numberTerm(formula, scope) ?? number(() => 0);
    if (range && term.constant !== undefined) this.inRange(term.constant, range);
    return term.run;
  }

  optionalAmount(formula: Formula | undefined, scope: Scope, range?: NumberRange): Amount | null {
    return formula === undefined ? null : this.amount(formula, scope, range);
  }

  test(formula: Formula, scope: Scope): Test {
    const term = this.compile(formula, scope, (compiler, node): TestTerm =>
      compiler.typed(node, 'test'),
    );
    return (term ?? test(() => false)).run;
  }

  optionalTest(formula: Formula | undefined, scope: Scope): Test | null {
    return formula === undefined ? null : this.test(formula, scope);
  }

  /** A number or a test, whichever the formula is. Null follows a mistake. */
  either(formula: Formula, scope: Scope): Term | null {
    const term = this.compile(formula, scope, (compiler, node) => compiler.attempt(node));
    if (term?.type !== 'character') return term;
    this.report('expected a number or a test, but this is a character');
    return null;
  }

  /** A number that is settled when the rules load. `fallback` also follows a mistake. */
  constant<T extends number | null>(
    formula: Formula | undefined,
    fallback: T,
    range: NumberRange,
  ): number | T {
    const scope = scopeOf('this value', [], { chance: false, sight: 'own' });
    const term = formula === undefined ? null : this.numberTerm(formula, scope);
    if (!term) return fallback;
    try {
      // With nothing but constants in sight, the formula never looks at its frame.
      const value = term.run(undefined as never) + 0;
      return this.inRange(value, range) ? value : fallback;
    } catch (error) {
      if (!(error instanceof FaultError)) throw error;
      this.report(error.fault.message);
      return fallback;
    }
  }

  private inRange(value: number, range: NumberRange): boolean {
    const name = this.steps.findLast((step) => typeof step === 'string')!;
    const problem = numberProblem(name, value, range);
    if (problem) this.report(problem);
    return !problem;
  }
}
