import { compileRuleset, type RulesDefinition, type Ruleset } from '@turnwright/game-core';
import { replaced, resolvePath } from '@turnwright/game-core/internal/format';
import { quote } from '@turnwright/game-core/internal/text';
import { matchupOf, type Matchup } from '../battles/matchup.js';
import type { SimulateOptions } from '../battles/simulate.js';
import { LabError, type Variant } from '../errors.js';
import { pathProblem } from './paths.js';

/** `what` names the change, for the error if the rules no longer load. */
export function recompile(definition: unknown, what: string): Ruleset {
  const result = compileRuleset(definition);
  if (result.ok) return result.ruleset;
  throw new LabError(
    `with ${what}: ${result.problems.map(({ path, message }) => `${path}: ${message}`).join('; ')}`,
  );
}

/** The rules with other values at some dotted paths, in which a member goes by its id. */
export function withValues(ruleset: Ruleset, values: Readonly<Record<string, unknown>>): Ruleset {
  const changes = Object.entries(values);
  if (changes.length === 0) return ruleset;
  let { definition } = ruleset;
  for (const [dotted, value] of changes) {
    const found = resolvePath(definition, dotted);
    const problem = pathProblem(definition, dotted);
    if (problem || !found.ok) throw new LabError(problem!);
    definition = replaced(definition, found.path, value) as RulesDefinition;
  }
  return recompile(
    definition,
    changes.map(([path, value]) => `${quote(path)} set to ${JSON.stringify(value)}`).join(' and '),
  );
}

type Values = NonNullable<Variant['values']>;

/** The rules at some values, and how a fault is to name them. */
export function variantAt(
  ruleset: Ruleset,
  values: Values,
): { ruleset: Ruleset; variant: Variant } {
  const changes = Object.entries(values).map((entry) => entry.join(' = '));
  return {
    ruleset: withValues(ruleset, values),
    variant: { about: `with ${changes.join(' and ')}`, values },
  };
}

/** The matchup that a sweep or a tuning plays at some values. */
export function matchupAt(ruleset: Ruleset, options: SimulateOptions, values: Values): Matchup {
  const { ruleset: varied, variant } = variantAt(ruleset, values);
  return { ...matchupOf(varied, options.encounter, options), variant };
}
