import { parseFormula, type Node } from '../formulas/parse.js';
import { FormulaError } from '../formulas/tokens.js';
import type { TalentTerms } from '../model/ruleset.js';

// What a talent's `needs` plainly ask for, so that a tree can draw it and a refusal can say it.

/** Those that it would be enough, or needful, to pass. What lies under a `not` is a rival. */
function testsIn(node: Node): Node[] {
  const isJoin = node.kind === 'call' && (node.name === 'and' || node.name === 'or');
  return isJoin ? node.args.flatMap(testsIn) : [node];
}

function parsed(formula: unknown): Node[] {
  try {
    return typeof formula === 'string' ? testsIn(parseFormula(formula)) : [];
  } catch (error) {
    if (error instanceof FormulaError) return [];
    throw error;
  }
}

/** What a test holds to a least value, and that value. */
function leastIn(test: Node): [Node, number] {
  if (test.kind !== 'call' || !['>=', '>', '=='].includes(test.name))
    return [test, test.kind === 'call' && test.name === 'has' ? 1 : 0];
  const [held, bound] = test.args as [Node, Node];
  const least = bound.kind === 'value' ? Number(bound.value) + Number(test.name === '>') : 1;
  return [held, held.kind === 'field' && bound.kind !== 'value' ? 0 : least];
}

export function readNeeds(
  formulas: readonly unknown[],
  isTalent: (key: string) => boolean,
): Pick<TalentTerms, 'after' | 'level'> {
  const after = new Map<string, number>();
  let level = 0;
  for (const [held, least] of formulas.flatMap(parsed).map(leastIn)) {
    if (held.kind === 'field' && held.name === 'level') level = Math.max(level, least);
    const key = held.kind === 'call' ? held.args[1] : undefined;
    if (least > 0 && key?.kind === 'text' && isTalent(key.text)) after.set(key.text, least);
  }
  return { after, level };
}
