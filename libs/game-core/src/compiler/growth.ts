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

// The keys by which characters grow: a talent's, and a class's talents and rewards.

/** A talent that must be lacking is a rival, and no step on the way. */
const RULED_OUT = /\bnot\s+has\([^)]*\)|\bstacks\([^)]*\)\s*==\s*0\b/g;

export function compileTalent(
  key: string,
  { points, pick, needs }: TraitDefinition,
  context: Context,
): TalentTerms {
  const { indexes } = context.words;
  const rival = (['class', 'gear', 'style', 'condition'] as const).find((kind) =>
    indexes[kind].has(key),
  );
  if (rival)
    context.report(
      `\`has\` could not tell this from the ${rival} ${quote(key)}. Choose another key`,
      'key',
    );
  const tests = Array.isArray(needs)
    ? needs.map(({ test }) => test).join(' ')
    : String(needs ?? '');
  const named = wordsIn(tests.replace(RULED_OUT, ''));
  return {
    points: context.at('points').constant(points, 1, { whole: true }),
    pick: context.at('pick').optionalAmount(pick, scopeOf('`pick`', ['user'])),
    after: [...named].filter((word) => word !== key && indexes.talent.has(word)),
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
