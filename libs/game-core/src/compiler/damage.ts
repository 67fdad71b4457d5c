import type { DamageStepsDefinition, RulesDefinition } from '../format/schema.js';
import { scopeOf } from '../formulas/scope.js';
import { entriesOf, labelFor, type Context } from './context.js';
import type { DamageKind, DamageStep } from '../model/ruleset.js';

const DEFAULT_STEPS: DamageStepsDefinition = [{ round: 'max(0, round(amount * takes))' }];

function compileSteps(steps: DamageStepsDefinition, context: Context): DamageStep[] {
  const scope = scopeOf('a damage step', ['amount', 'user', 'target', 'critical', 'takes']);
  return steps.flatMap((step, i) => {
    const entries = entriesOf(step);
    if (entries.length !== 1)
      context
        .at(i)
        .reportUnlessBlamed('a damage step is one `name: formula`. Start each with its own -');
    return entries.map(([name, formula]) => ({
      name,
      amount: context.at(i, name).amount(formula, scope),
    }));
  });
}

export function compileDamageTypes(definition: RulesDefinition, context: Context): DamageKind[] {
  const common = compileSteps(definition.damage ?? DEFAULT_STEPS, context.at('damage'));
  const given = new Map(entriesOf(definition.damageTypes));
  return [...context.words.indexes['damage type']].map(([key, index]) => {
    const type = given.get(key) ?? {};
    const steps = type.damage
      ? compileSteps(type.damage, context.at('damageTypes', key, 'damage'))
      : common;
    return { ...labelFor(key, type), index, steps };
  });
}
