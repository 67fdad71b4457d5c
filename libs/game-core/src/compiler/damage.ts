import { quote } from '../text/words.js';
import type { DamageStepsDefinition, RulesDefinition } from '../format/schema.js';
import { scopeOf, type Scope } from '../formulas/scope.js';
import { entriesOf, labelFor, type Context } from './context.js';
import type { DamageKind, DamageStep } from '../model/ruleset.js';

const DEFAULT_STEPS: DamageStepsDefinition = [{ round: 'max(0, round(amount * takes))' }];

function compileSteps(steps: DamageStepsDefinition, context: Context, scope: Scope): DamageStep[] {
  return steps.flatMap((step, i) => {
    const entries = entriesOf(step);
    if (entries.length !== 1)
      context
        .at(i)
        .reportUnlessBlamed(`${scope.place} is one \`name: formula\`. Start each with its own -`);
    return entries.map(([name, formula]) => ({
      name,
      amount: context.at(i, name).amount(formula, scope),
    }));
  });
}

export function compileHealing({ healing = [] }: RulesDefinition, context: Context): DamageStep[] {
  return compileSteps(
    healing,
    context.at('healing'),
    scopeOf('a healing step', ['amount', 'user', 'target']),
  );
}

const damageScope = (used: Set<string>): Scope =>
  scopeOf('a damage step', ['amount', 'user', 'target', 'critical', 'takes'], { used });

export function compileDamageTypes(definition: RulesDefinition, context: Context): DamageKind[] {
  const commonRead = new Set<string>();
  const common = compileSteps(
    definition.damage ?? DEFAULT_STEPS,
    context.at('damage'),
    damageScope(commonRead),
  );
  if (definition.defaultDamageType !== undefined)
    context.at('defaultDamageType').find('damage type', definition.defaultDamageType);
  const given = new Map(entriesOf(definition.damageTypes));
  return [...context.words.indexes['damage type']].map(([key, index]) => {
    const type = given.get(key) ?? {};
    const read = (context.words.stepsRead[index] = type.damage ? new Set() : commonRead);
    const steps = type.damage
      ? compileSteps(type.damage, context.at('damageTypes', key, 'damage'), damageScope(read))
      : common;
    return { ...labelFor(key, type), index, steps };
  });
}

/** The index of the type that an effect names, or else of the default. */
export function findDamageType(key: string | undefined, context: Context): number {
  const { indexes, defaultDamageType, warnings } = context.words;
  const types = indexes['damage type'];
  if (key !== undefined) return context.at('type').find('damage type', key) ?? 0;
  if (defaultDamageType !== undefined) return types.get(defaultDamageType) ?? 0;
  if (types.size > 1 && !warnings.some(({ code }) => code === 'RELIES_ON_ORDER')) {
    const [first] = types.keys();
    const message = `this is ${first} damage only because that type is listed first, and JSON tools may sort keys. Add "defaultDamageType": "${first}" at the top`;
    context.at('damage').warn('RELIES_ON_ORDER', message, 'key');
  }
  return 0;
}

const STEP_FOR = {
  takes: 'resistance: amount * takes',
  critical: 'critical: if(critical, amount * 2, amount)',
};

/** `takes` and `critical` count only where a damage step reads them. */
export function warnIfUnread(name: keyof typeof STEP_FOR, type: number, context: Context): void {
  if (context.words.stepsRead[type]!.has(name)) return;
  const key = [...context.words.indexes['damage type'].keys()][type]!;
  context.warn(
    name === 'takes' ? 'TAKES_IGNORED' : 'CRITICAL_IGNORED',
    `no damage step for ${quote(key)} reads \`${name}\`, so this changes no damage. Under \`damage\`, add a step such as \`- ${STEP_FOR[name]}\``,
    'key',
  );
}
