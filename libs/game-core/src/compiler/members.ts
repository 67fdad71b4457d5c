import { identify } from '../text/identify.js';
import type { MemberDefinition } from '../format/encounters.js';
import { LIMITS } from '../limits.js';
import { TOO_MUCH_HELD } from '../mechanics/traits/holding.js';
import { slotProblem } from '../mechanics/traits/traits.js';
import { compileGrants } from './actions.js';
import type { Context, Kind } from './context.js';
import type { Parts } from './parts.js';
import type { Member, StartingCondition, Trait } from '../model/ruleset.js';
import { compilePoolAmounts } from './pools.js';
import { overlayStats, statScope, statsOf } from './stats.js';
import { requireHealth } from './vitals.js';
import { MANA } from '../state/state.js';
import { ranksProblem } from '../mechanics/traits/talents.js';
import { requireFight } from './turns.js';
import { portraitKey } from '../model/portraits.js';

export interface Identity {
  readonly id: string;
  readonly name: string;
}

/** One identity for each copy that the member's `count` makes. */
export function identitiesOf(member: MemberDefinition, context: Context, parts: Parts): Identity[] {
  const count = context.at('count').constant(member.count, 1, { whole: true, max: LIMITS.members });
  const className = parts.traits[context.words.indexes.class.get(member.class) ?? -1]?.name;
  const { id, name } = identify(member, member.class, className);
  if (id.trim() === '') context.report('a member needs a name or an id that is not empty');
  if (count === 1) return [{ id, name }];
  return Array.from({ length: count }, (_, i) => ({
    id: `${id}${i + 1}`,
    name: `${name} ${i + 1}`,
  }));
}

function findTrait(kind: Kind, key: string, context: Context, parts: Parts): Trait | undefined {
  return parts.traits[context.find(kind, key) ?? -1];
}

function compileOutfit(member: MemberDefinition, context: Context, parts: Parts): Trait[] {
  const worn: Trait[] = [];
  member.gear?.slice(0, LIMITS.held).forEach((key, i) => {
    const piece = findTrait('gear', key, context.at('gear', i), parts);
    const problem = piece && slotProblem(parts.slots, worn, piece);
    if (problem) context.at('gear', i).report(problem);
    if (piece) worn.push(piece);
  });
  const style =
    member.style === undefined
      ? undefined
      : findTrait('style', member.style, context.at('style'), parts);
  return style ? [...worn, style] : worn;
}

function compileTalents(
  { talents = [] }: MemberDefinition,
  context: Context,
  parts: Parts,
): Trait[] {
  const ranks = talents.flatMap(
    (key, i) => findTrait('talent', key, context.at('talents', i), parts) ?? [],
  );
  const problem = ranksProblem(ranks);
  if (problem) context.at('talents').report(problem, 'key');
  return ranks;
}

function compileConditions(
  member: MemberDefinition,
  context: Context,
  parts: Parts,
): StartingCondition[] {
  return (member.conditions ?? []).map((given, i) => {
    const here = context.at('conditions', i);
    const { condition, stacks, duration } =
      typeof given === 'string' ? { condition: given } : given;
    return {
      condition: findTrait(
        'condition',
        condition,
        typeof given === 'string' ? here : here.at('condition'),
        parts,
      )!,
      stacks: here.at('stacks').constant(stacks, 1, { whole: true }),
      duration: here.at('duration').constant(duration, null, { whole: true }),
    };
  });
}

function compileOrigin(member: MemberDefinition, context: Context, parts: Parts): number {
  const index = context.at('class').find('class', member.class);
  if (index === undefined) compileGrants(member.actions, context.at('actions'));
  if (index === undefined || (!member.stats && !member.actions)) return index ?? 0;
  const stats = statsOf(
    overlayStats(parts.sheets[index]!, member.stats, context),
    parts.poolMaximums,
  );
  const actions = compileGrants(member.actions, context.at('actions'));
  const [first] = identitiesOf(member, context.silenced(), parts);
  const path = context.path.replace(/\d+$/, (place) => first?.id ?? place);
  return parts.origins.push({ path, class: parts.traits[index]!, ...stats, actions }) - 1;
}

/** All that the copies of a member share. */
export function compileMember(
  member: MemberDefinition,
  context: Context,
  parts: Parts,
): Omit<Member, keyof Identity> {
  const scope = statScope(context.words);
  const { gear = [], conditions = [], style } = member;
  if (gear.length + conditions.length + (style === undefined ? 0 : 1) > LIMITS.held)
    context.report(TOO_MUCH_HELD);
  if (member.arrives) requireFight(context.at('arrives'), 'a latecomer');
  const mana = context.at('mana').optionalAmount(member.mana, scope, {});
  const compiled = {
    origin: compileOrigin(member, context, parts),
    level: context.at('level').constant(member.level, 1, { whole: true }),
    bystander: member.bystander === true,
    arrivesLater: member.arrives !== undefined,
    traits: [...compileOutfit(member, context, parts), ...compileTalents(member, context, parts)],
    conditions: compileConditions(member, context, parts),
    health: context.at('health').optionalAmount(member.health, scope, {}),
    pools: [
      ...(mana ? [{ pool: MANA, amount: mana }] : []),
      ...compilePoolAmounts(member.pools, context.at('pools'), scope, {}),
    ],
  };
  const copies = identitiesOf(member, context.silenced(), parts);
  const [section, key] = context.path.split('.');
  if (member.image !== undefined)
    for (const copy of copies)
      parts.portraits.set(portraitKey(section === 'encounters' ? key! : null, copy), member.image);
  const [first] = copies;
  if (first) requireHealth(member, { ...first, ...compiled }, context);
  return compiled;
}
