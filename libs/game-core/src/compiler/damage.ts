import { quote } from '../text/words.js';
import type { RulesDefinition } from '../format/definition.js';
import type { DamageStepsDefinition } from '../format/schema.js';
import { scopeOf, type Scope, MOMENT } from '../formulas/scope.js';
import { entriesOf, labelFor, type Context } from './context.js';
import type { DamageKind, DamageStep } from '../model/ruleset.js';

const DEFAULT_STEPS: DamageStepsDefinition = [{ round: 'max(0, round(amount * takes))' }];

function compileSteps(steps: DamageStepsDefinition, context: Context, scope: Scope): DamageStep[] {
  const { used = new Set<string>() } = scope;
  return steps.flatMap((step, i) => {
    const entries = entriesOf(step);
    if (entries.length !== 1)
      context
        .at(i)
        .reportUnlessBlamed(`${scope.place} is one \`name: formula\`. Start each with its own -`);
    return entries.map(([name, formula]) => {
      const amount = context.at(i, name).amount(formula, { ...scope, used });
      return { name, amount, readsMoment: used.has(MOMENT) };
    });
  });
}

export function compileHealing({ healing = [] }: RulesDefinition, context: Context): DamageStep[] {
  return compileSteps(
    healing,
    context.at('healing'),
    scopeOf('a healing step', ['amount', 'user', 'target']),
  );
}

export function compileCatching(
  { catching = [{ resistance: 'amount * takes' }] }: RulesDefinition,
  context: Context,
): DamageStep[] {
  const scope = scopeOf('a catching step', ['amount', 'user', 'target', 'takes']);
  return compileSteps(catching, context.at('catching'), scope);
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

const reliesOnOrder = new WeakSet<object>();

/** The index of the type that an effect names, or else of the default. */
export function findDamageType(key: string | undefined, context: Context): number {
  const { indexes, defaultDamageType } = context.words;
  const types = indexes['damage type'];
  if (key !== undefined) return context.at('type').find('damage type', key) ?? 0;
  if (defaultDamageType !== undefined) return types.get(defaultDamageType) ?? 0;
  // One line mends every such effect, so the first is blamed for all.
  if (types.size > 1 && !reliesOnOrder.has(types)) {
    reliesOnOrder.add(types);
    const [first] = types.keys();
    const message = `this is ${first} damage only because that type is listed first, and JSON tools may sort keys. Add "defaultDamageType": "${first}" at the top`;
    context.at('damage').reportSlip('RELIES_ON_ORDER', message, 'key');
  }
  return 0;
}

const UNREAD = {
  takes: {
    code: 'TAKES_IGNORED',
    step: 'resistance: amount * takes',
    idleStep: 'ignored: amount + 0 * takes',
  },
  critical: {
    code: 'CRITICAL_IGNORED',
    step: 'critical: if(critical, amount * 2, amount)',
    idleStep: 'ignored: if(critical, amount, amount)',
  },
} as const;

/** `takes` and `critical` count only where a damage step reads them. */
export function requireStepFor(name: keyof typeof UNREAD, type: number, context: Context): void {
  const { code, step, idleStep } = UNREAD[name];
  context.suspectSlip(
    code,
    ({ damageTypes }) =>
      context.words.stepsRead[type]!.has(name)
        ? null
        : `no damage step for ${quote(damageTypes[type]!.key)} reads \`${name}\`, so this changes no damage. Under \`damage\`, add a step such as \`- ${step}\`, or \`- ${idleStep}\` if that is meant`,
    'key',
  );
}
