import type { TraitDefinition } from '../format/traits.js';
import { scopeOf } from '../formulas/scope.js';
import { LIMITS } from '../limits.js';
import type { Rewards, TalentTerms, Trait } from '../model/ruleset.js';
import { quote } from '../text/words.js';
import type { Context } from './context.js';
import { wordsIn } from './glossary.js';
import { compileWareAmounts } from './items.js';
import { compilePoolAmounts } from './pools.js';
import { statScope } from './stats.js';
import { readNeeds } from './talent-needs.js';

// The keys by which characters grow: a talent's, and a class's talents and rewards.

export function compileTalent(
  key: string,
  { points, pick, needs, requires, tags = [] }: TraitDefinition,
  context: Context,
): TalentTerms {
  const { indexes, stacksRead } = context.words;
  context.at('ranks').suspectSlip('RANKS_UNREAD', ({ traitsByKey }) => {
    const { maxStacks, absorbs } = traitsByKey.talent.get(key)!;
    return maxStacks === 1 || absorbs || [key, ...tags].some((word) => stacksRead.has(word))
      ? null
      : `a second rank would cost a point and change nothing. Multiply what it gives by stacks(user, '${key}'), or remove \`ranks\``;
  });
  const rival = (['class', 'gear', 'style', 'condition'] as const).find((kind) =>
    indexes[kind].has(key),
  );
  if (rival)
    context.report(
      `\`has\` could not tell this from the ${rival} ${quote(key)}. Choose another key`,
      'key',
    );
  const testsOf = (given: typeof needs): unknown[] =>
    Array.isArray(given) ? given.map(({ test }) => test) : [given];
  const words = wordsIn(testsOf(requires).join(' '));
  if (requires !== undefined && !words.has('target') && !words.has('is'))
    context
      .at('requires')
      .report(
        "`requires` would bar all of its bearer's actions. For what must be true before it is taken, write `needs`",
        'key',
      );
  return {
    points: context.at('points').constant(points, 1, { whole: true }),
    pick: context.at('pick').optionalAmount(pick, scopeOf('`pick`', ['user'])),
    ...readNeeds(testsOf(needs), (word) => word !== key && indexes.talent.has(word)),
  };
}

export function compileTalentsOffered(
  { talents = [], talentPoints }: TraitDefinition,
  context: Context,
): Pick<Trait, 'talents' | 'talentPoints'> {
  if (talents.length > LIMITS.talents)
    context.at('talents').report(`a class may offer ${LIMITS.talents} talents`, 'key');
  const offered = talents.flatMap((key, i) => context.at('talents', i).find('talent', key) ?? []);
  const scope = { ...statScope(context.words), place: '`talentPoints`' };
  const points = context
    .at('talentPoints')
    .optionalAmount(talentPoints ?? (talents.length > 0 ? 'level - 1' : undefined), scope, {});
  return { talents: [...new Set(offered)], talentPoints: talents.length > 0 ? points : null };
}

export function compileRewards({ rewards }: TraitDefinition, outer: Context): Rewards | null {
  if (!rewards) return null;
  const context = outer.at('rewards');
  const scope = { ...statScope(context.words), place: 'a reward', chance: true };
  return {
    experience: context.at('experience').optionalAmount(rewards.experience, scope, {}),
    gain: compilePoolAmounts(rewards.gain, context.at('gain'), scope),
    drops: compileWareAmounts(rewards.drops, context.at('drops'), scope, { max: 1 }),
  };
}
