import { allEffectsIn, type EffectDefinition } from '../format/effects.js';
import { namesIn } from '../formulas/parse.js';
import { scopeOf, withRoles } from '../formulas/scope.js';
import type { PartyEffect } from '../model/campaign.js';
import type { Pool } from '../model/ruleset.js';
import { entriesOf, type Context } from './context.js';
import { compileEffect, reachesFallen } from './effects.js';
import type { EffectScope } from './verb.js';

// An effect of a step, an event or a referee runs for each member of a party. The parts that are for a shared pool, the bag or a variable, or have a `to` run only
// once, unless they, or an `if` around them, ask about the member.

/** A condition cannot stay on the fallen, but it gives back what came with it. */
const MEMBER: EffectScope = {
  ...scopeOf("a step's effect", ['user']),
  alsoForFallen: (effect) =>
    (['set', 'change', 'style', 'apply', 'grant', 'become'] as const).some(
      (verb) => verb in effect,
    ),
};

const NOTHING: EffectDefinition = { if: false, then: [] };

/** `user.gold` is the party's gold, whoever is asked. */
function asksAboutMember(formulas: readonly unknown[], shared: ReadonlySet<string>): boolean {
  return formulas.some((formula) => {
    if (typeof formula !== 'string') return false;
    const plain = formula.replace(/\buser\s*\.\s*([\p{L}\p{M}\p{N}_]+)/gu, (_, field: string) =>
      shared.has(field) ? '0' : 'user',
    );
    return namesIn(plain).includes('user');
  });
}

function formulasOf({
  damage,
  heal,
  mana,
  revive,
  stacks,
  duration,
  critical,
  chance,
  gain,
  set,
  change,
  remember,
  give,
}: EffectDefinition): unknown[] {
  const amounts = [gain, set, change, remember, give].flatMap((mapping) =>
    Object.values(mapping ?? {}),
  );
  return [damage, heal, mana, revive, stacks, duration, critical, chance, ...amounts];
}

/** The effect without the parts that run only once. */
function forOthers(effect: EffectDefinition, shared: ReadonlySet<string>): EffectDefinition {
  if (asksAboutMember([effect.if], shared)) return effect;
  if (effect.say !== undefined || effect.summon || effect.enter) return NOTHING;
  if (effect.remember || effect.give || (effect.to !== undefined && effect.to !== 'user'))
    return asksAboutMember(formulasOf(effect), shared) ? effect : NOTHING;
  const { gain, then, else: otherwise } = effect;
  const isEachOnes = ([pool, amount]: [string, unknown]): boolean =>
    !shared.has(pool) || asksAboutMember([amount], shared);
  return {
    ...effect,
    ...(gain && { gain: Object.fromEntries(entriesOf(gain).filter(isEachOnes)) }),
    ...(then && { then: then.map((inner) => forOthers(inner, shared)) }),
    ...(otherwise && { else: otherwise.map((inner) => forOthers(inner, shared)) }),
  };
}

/** `place` is what a message calls it. */
export function compilePartyEffect(
  effect: EffectDefinition,
  context: Context,
  pools: readonly Pool[],
  place = MEMBER.place,
): PartyEffect {
  const shared = new Set(pools.filter((pool) => pool.shared).map(({ key }) => key));
  const member = { ...MEMBER, place };
  // The party's pools take a gain even where the one member that it runs for has fallen.
  const once: EffectScope = {
    ...member,
    alsoForFallen: (part) =>
      MEMBER.alsoForFallen!(part) ||
      (part.to !== 'allies' && part.give !== undefined) ||
      (part.to !== 'allies' && Object.keys(part.gain ?? {}).some((pool) => shared.has(pool))),
  };
  const { to = 'user' } = effect;
  const forFallen = reachesFallen(effect, MEMBER);
  if (to === 'allies') {
    const each = compileEffect(
      { ...effect, to: 'user' },
      context,
      withRoles(member, 'target'),
      'user',
    );
    return { to, forFirst: each, forOthers: each, forFallen };
  }
  const rest = to === 'user' ? forOthers(effect, shared) : NOTHING;
  return {
    to,
    forFirst: compileEffect(effect, context, once, 'user'),
    forOthers: compileEffect(rest, context.silenced(), member, 'user'),
    forFallen,
  };
}

export function compileStepEffects(
  effects: readonly EffectDefinition[],
  context: Context,
  pools: readonly Pool[],
): PartyEffect[] {
  return effects.map((effect, i) => {
    const here = context.at(i);
    if (effect.summon !== undefined)
      here
        .at('summon')
        .report('only an action or a trigger can summon. Between fights, use `join`', 'key');
    for (const part of allEffectsIn([effect])) {
      const verb = ['swap', 'flee', 'enter', 'delay', 'interrupt'].find((key) => key in part);
      if (verb)
        here.report(
          `\`${verb}\` works only in a fight. Move it to the encounter's \`events\``,
          'key',
        );
    }
    return compilePartyEffect(effect, here, pools);
  });
}
