// Parts of a formula as text, with brackets only where they are needed.

export const RANK = {
  or: 1,
  and: 2,
  not: 3,
  compare: 4,
  sum: 5,
  product: 6,
  negative: 7,
  power: 8,
  atom: 9,
} as const;

export interface Term {
  readonly text: string;
  readonly rank: number;
  readonly isTest: boolean;
}

/** JavaScript that no formula can stand for. The message is the part at fault. */
export class Untranslatable extends Error {}

export const number = (text: string | number): Term => ({
  text: String(text),
  rank: Number(text) < 0 ? RANK.negative : RANK.atom,
  isTest: false,
});

export const test = (text: string | boolean, rank: number = RANK.atom): Term => ({
  text: String(text),
  rank,
  isTest: true,
});

export const within = ({ text, rank }: Term, least: number): string =>
  rank < least ? `(${text})` : text;

export const call = (name: string, ...args: readonly Term[]): Term =>
  number(`${name}(${args.map((arg) => asNumber(arg).text).join(', ')})`);

export const asNumber = (term: Term): Term =>
  term.isTest ? number(`if(${term.text}, 1, 0)`) : term;

export const asTest = (term: Term): Term =>
  term.isTest ? term : infix(term, '!=', number(0), RANK.compare);

export function infix(left: Term, operator: string, right: Term, rank: number): Term {
  const isLogic = rank <= RANK.and;
  const [a, b] = [left, right].map(isLogic ? asTest : asNumber) as [Term, Term];
  const isLeftToRight = rank !== RANK.power && rank !== RANK.compare;
  const text = `${within(a, isLeftToRight ? rank : rank + 1)} ${operator} ${within(b, rank + 1)}`;
  return { text, rank, isTest: rank <= RANK.compare };
}

export const not = (term: Term): Term => test(`not ${within(asTest(term), RANK.atom)}`, RANK.not);

export function choice(question: Term, yes: Term, no: Term): Term {
  const isTest = yes.isTest && no.isTest;
  const [a, b] = isTest ? [yes, no] : [asNumber(yes), asNumber(no)];
  return { text: `if(${asTest(question).text}, ${a.text}, ${b.text})`, rank: RANK.atom, isTest };
}

/** A division by 0 is a fault here, while JavaScript goes on. The six parameters are never below 1. */
export function divisor(term: Term): Term {
  const isSafe =
    Number(term.text) || /^\w+\.(maxHealth|atk|def|mat|mdf|agi|luk|level)$/.test(term.text);
  return isSafe ? term : choice(infix(term, '==', number(0), RANK.compare), number(1), term);
}

/** A fraction of a power of a negative number is a fault here, and comes to nothing there. */
export function power(base: Term, exponent: Term): Term {
  return infix(
    Number.isInteger(Number(exponent.text)) ? base : call('max', number(0), base),
    '^',
    exponent,
    RANK.power,
  );
}

/** How deep its brackets go. */
export function depthOf({ text }: Term): number {
  let [depth, deepest] = [0, 0];
  for (const [bracket] of text.matchAll(/[()]/g))
    deepest = Math.max(deepest, (depth += bracket === '(' ? 1 : -1));
  return deepest;
}
