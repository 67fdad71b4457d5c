import type { TraitDefinition } from '../format/traits.js';
import { scopeOf, withRoles, type Role } from '../formulas/scope.js';
import { LIMITS } from '../limits.js';
import { HOOKS, TRIGGERS } from '../model/hooks.js';
import { compileGrants, compileRequires } from './actions.js';
import { entriesOf, labelFor, type Context } from './context.js';
import { requireStepFor } from './damage.js';
import { compileEffects, givesBack } from './effects.js';
import type { Amount, Modifier, Test, Trait, TraitKind, Trigger } from '../model/ruleset.js';
import { findConditions } from './tags.js';
import { compileTactics } from './tactics.js';
import { compileRewards, compileTalent, compileTalentsOffered } from './growth.js';
import { requireFight } from './turns.js';

/** No slot of gear can have this name. */
const STYLE_SLOT = '\0style';

type Moment = keyof typeof TRIGGERS;

export const MOMENTS: Record<Moment, TRIGGERS> = {
  battleStart: TRIGGERS.battleStart,
  roundStart: TRIGGERS.roundStart,
  turnStart: TRIGGERS.turnStart,
  turnEnd: TRIGGERS.turnEnd,
  damaged: TRIGGERS.damaged,
  struck: TRIGGERS.struck,
  dealt: TRIGGERS.dealt,
  healed: TRIGGERS.healed,
  defeated: TRIGGERS.defeated,
  won: TRIGGERS.won,
  entered: TRIGGERS.entered,
  roundEnd: TRIGGERS.roundEnd,
  battleEnd: TRIGGERS.battleEnd,
  applied: TRIGGERS.applied,
  parried: TRIGGERS.parried,
  ended: TRIGGERS.ended,
};

/** What a trigger sees besides its bearer. */
const TRIGGER_ROLES: Partial<Record<Moment, readonly Role[]>> = {
  damaged: ['target', 'amount'],
  struck: ['target', 'amount'],
  dealt: ['target', 'amount'],
  healed: ['target', 'amount'],
  defeated: ['target', 'amount'],
  parried: ['target'],
  ended: ['expired'],
};

function compileTriggers(
  trait: TraitDefinition,
  context: Context,
  bearer: readonly Role[],
): Map<number, Trigger> {
  const triggers = new Map<number, Trigger>();
  for (const [moment, effects] of entriesOf(trait.triggers) as [
    Moment,
    NonNullable<TraitDefinition['triggers']>[Moment],
  ][]) {
    const here = context.at('triggers', moment);
    if ((moment === 'ended' || moment === 'applied') && !bearer.includes('source'))
      here.report(
        `only a condition can ${moment === 'ended' ? 'end' : 'be applied'}. Move this to one`,
        'key',
      );
    if (moment === 'roundEnd' || moment === 'battleEnd') requireFight(here, `\`${moment}\``);
    const scope = scopeOf(`\`${moment}\``, [...bearer, ...(TRIGGER_ROLES[moment] ?? [])]);
    if (!effects?.length) continue;
    const ending = moment === 'ended' && { isEnded: true, alsoForFallen: givesBack };
    triggers.set(MOMENTS[moment], {
      path: here.path,
      effects: compileEffects(effects, here, { ...scope, ...ending }, 'user'),
    });
  }
  return triggers;
}

function compileTakes(
  trait: TraitDefinition,
  context: Context,
  bearer: readonly Role[],
): (Amount | undefined)[] {
  const takes: (Amount | undefined)[] = [];
  for (const [type, formula] of entriesOf(trait.takes)) {
    const here = context.at('takes', type);
    const index = here.find('damage type', type, 'key') ?? 0;
    requireStepFor('takes', index, here);
    takes[index] = here.amount(formula, scopeOf('`takes`', [...bearer, 'target']));
  }
  return takes;
}

function compileCatches(
  trait: TraitDefinition,
  context: Context,
  bearer: readonly Role[],
): Trait['catches'] {
  const scope = scopeOf('`catches`', [...bearer, 'target']);
  return new Map(
    entriesOf(trait.catches).flatMap(([word, formula]) => {
      const here = context.at('catches', word);
      const amount = here.amount(formula, scope, {});
      return findConditions(word, here).map((condition) => [condition, amount] as const);
    }),
  );
}

function checkClock({ clock, endsWith }: TraitDefinition, context: Context): void {
  if (clock === 'round') requireFight(context.at('clock'), '`clock: round`');
  else if (endsWith === 'turn')
    context
      .at('endsWith')
      .report(
        'without `clock: round` it ends with a turn already. Add that, or remove this',
        'key',
      );
}

export function compileTrait(
  kind: TraitKind,
  key: string,
  index: number,
  trait: TraitDefinition,
  context: Context,
): Trait {
  const bearer: readonly Role[] = kind === 'condition' ? ['user', 'source'] : ['user'];
  const used = new Set<string>();
  const modifying = scopeOf('a modifier', ['user', 'level'], { chance: false, sight: 'own', used });
  const modifiers = (verb: 'add' | 'multiply'): Modifier[] =>
    entriesOf(trait[verb]).map(([stat, formula]) => ({
      stat: context.at(verb, stat).find('stat', stat, 'key')!,
      amount: context.at(verb, stat).amount(formula, modifying),
    }));
  const [add, multiply] = [modifiers('add'), modifiers('multiply')];
  const watches = used.has('has()') || used.has('stacks()');
  const takes = compileTakes(trait, context, bearer);
  const requires = compileRequires(
    trait.requires,
    context.at('requires'),
    withRoles(scopeOf('`requires`', bearer), 'target'),
  );
  const triggers = compileTriggers(trait, context, bearer);
  const shielding = scopeOf('`absorbs`', [...bearer, 'target', 'amount', 'critical'], { used });
  const absorbs = context.at('absorbs').optionalTest(trait.absorbs, shielding);
  // Through such a shield, a critical hit differs from another whatever the steps say.
  if (used.has('critical')) for (const read of context.words.stepsRead) read.add('critical');
  const [covers, parries, reflects] = (['covers', 'parries', 'reflects'] as const).map((way) =>
    context
      .at(way)
      .optionalTest(trait[way] || undefined, scopeOf(`\`${way}\``, [...bearer, 'target'])),
  ) as [Test | null, Test | null, Test | null];
  checkClock(trait, context);
  const hooks = [
    ...triggers.keys(),
    takes.length > 0 ? HOOKS.takes : 0,
    requires.length > 0 ? HOOKS.requires : 0,
    absorbs ? HOOKS.absorbs : 0,
    covers ? HOOKS.covers : 0,
    parries || reflects ? HOOKS.deflects : 0,
    trait.clock === 'round' ? HOOKS.roundClock : 0,
    trait.copies === 'perSource' ? HOOKS.perSource : 0,
    trait.endsWith === 'source' ? HOOKS.endsWithSource : 0,
    trait.skipsTurn ? HOOKS.skipsTurn : 0,
    trait.clock === 'source' ? HOOKS.sourceClock : 0,
    watches ? HOOKS.watches : 0,
  ];
  const [needsKey, stacksKey] =
    kind === 'talent' ? (['needs', 'ranks'] as const) : (['wornBy', 'maxStacks'] as const);
  const { talents, talentPoints } = compileTalentsOffered(trait, context);
  return {
    index,
    path: context.path,
    kind,
    hooks: hooks.reduce((all, hook) => all | hook),
    add,
    multiply,
    takes,
    deals: (trait.deals ?? []).flatMap(
      (type, i) => context.at('deals', i).find('damage type', type) ?? [],
    ),
    catches: compileCatches(trait, context, bearer),
    immune: (trait.immune ?? []).flatMap((word, i) =>
      findConditions(word, context.at('immune', i)),
    ),
    actions: compileGrants(trait.actions, context.at('actions')),
    requires,
    triggers,
    tactics: compileTactics(trait.tactics, context.at('tactics')),
    style: trait.style === undefined ? undefined : context.at('style').find('style', trait.style),
    slots: kind === 'gear' ? [trait.slot ?? key].flat() : kind === 'style' ? [STYLE_SLOT] : [],
    needs: compileRequires(
      trait[needsKey],
      context.at(needsKey),
      scopeOf(`\`${needsKey}\``, ['user']),
    ),
    talent: kind === 'talent' ? compileTalent(key, trait, context) : null,
    talents,
    talentPoints,
    rewards: compileRewards(trait, context),
    duration: context
      .at('duration')
      .optionalAmount(trait.duration, scopeOf('a duration', bearer), { min: 1 }),
    maxStacks: context.at(stacksKey).constant(trait[stacksKey], absorbs ? LIMITS.number : 1, {
      min: 1,
      whole: true,
      max: kind === 'talent' ? LIMITS.talents : LIMITS.number,
    }),
    absorbs,
    covers,
    parries,
    reflects,
    retargetsFirst: trait.retargets === 'first',
    endsWithTurn: trait.endsWith === 'turn',
    startsAnew: trait.again === 'anew',
    lasts: kind !== 'condition' || trait.lasts === true,
    fixed: trait.fixed === true,
    tags: trait.tags ?? [],
    // Last, since V8 is slow to add fields to an object that began as a spread.
    ...labelFor(key, trait),
  };
}
