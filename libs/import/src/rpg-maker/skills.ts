import { LIMITS } from '@turnwright/game-core/internal/format';
import type { Action, Effect, Formula, Item } from '../definition.js';
import { ATTACK, DAMAGE, EFFECT, HIT, SCOPE } from './codes.js';
import { translateCommonEvent } from './commands.js';
import { translateDamage } from './damage.js';
import { revivalOf, statesAddedBy, translateEffect } from './effects.js';
import { OWN } from './keys.js';
import type { Row, Usable } from './project.js';
import { allOf, labelOf, percent, times } from './text.js';
import { HIT_TAGS, type Note, type Translation } from './translation.js';

type Scope = Pick<Action, 'target' | 'area'> & { readonly draws?: number };

/** By RPG Maker's number. MZ adds the last three. */
const SCOPES: readonly Scope[] = [
  { target: 'self' },
  {},
  { area: 'all' },
  ...[1, 2, 3, 4].map((draws): Scope => ({ area: 'random', draws })),
  { target: 'ally' },
  { target: 'ally', area: 'all' },
  { target: 'fallenAlly' },
  { target: 'fallenAlly', area: 'all' },
  { target: 'self' },
  { target: 'ally' },
  { target: 'ally', area: 'all' },
  { target: 'anyone', area: 'all' },
];

const OCCASION = { always: 0, menu: 2, never: 3 };

function hitOf(t: Translation, { hitType, successRate }: Usable): string | undefined {
  const success = times(percent(successRate / 100), hitType === HIT.physical ? 'user.hit' : 1);
  const evasion =
    hitType === HIT.certain ? 0 : t.stat('target', hitType === HIT.physical ? 'eva' : 'mev');
  return allOf(success !== 1 && `chance(${success})`, evasion !== 0 && `not chance(${evasion})`);
}

/** In MV, a blow that ends a state cannot give it again. */
function keepingAwake(
  t: Translation,
  usable: Usable,
  effects: Effect[],
  lets: Record<string, Formula>,
): Effect[] {
  const wounds = usable.damage.type === DAMAGE.hp || usable.damage.type === DAMAGE.drainHp;
  const states = usable.effects.flatMap((effect) => statesAddedBy(t, effect));
  const frail = new Set(
    states
      .filter((id) => t.project.States.get(id)!.removeByDamage)
      .map((id) => t.keys.of('States', id)),
  );
  if (t.isMz || !wounds) return effects;
  return effects.map((effect) => {
    if (!frail.has(effect.apply) || effect.apply === undefined) return effect;
    const [has, had] = [`has(target, '${effect.apply}')`, `had_${effect.apply}`];
    lets[had] = has;
    return { ...effect, if: allOf(effect.if as string | undefined, `(${has} or not ${had})`) };
  });
}

function effectsOf(
  t: Translation,
  usable: Usable,
  scope: Scope,
  note: Note,
): Pick<Action, 'let' | 'effects' | 'after'> {
  const events = usable.effects.filter(({ code }) => code === EFFECT.commonEvent).slice(-1);
  const closing = events.flatMap(({ dataId }) => translateCommonEvent(t, dataId, note));
  if (
    'mpCost' in usable &&
    t.enemySkills.has(usable.id) &&
    /"(give|gold)":/.test(JSON.stringify(closing))
  )
    note(
      'when an enemy uses it, it changes the gold and the items of the enemies, and not of the party',
    );
  if (usable.scope === SCOPE.none) return { effects: [], after: closing };
  const isForAll = scope.area === 'all';
  const damage = translateDamage(t, usable, isForAll, note);
  const lets = { ...damage.let } as Record<string, Formula>;
  const listed = usable.effects.flatMap((effect) => translateEffect(t, usable, effect, note));
  const effects = [
    ...damage.effects,
    ...(isForAll ? listed : keepingAwake(t, usable, listed, lets)),
  ];
  if (scope.target === 'fallenAlly')
    effects.unshift(
      ...revivalOf(
        usable,
        effects.some(({ heal }) => heal !== undefined),
      ),
    );
  const tp = t.stats.has('tcr') ? `floor(${usable.tpGain} * user.tcr)` : usable.tpGain;
  if (t.hasTp && usable.tpGain > 0) effects.push({ gain: { tp }, to: 'user' });
  return { let: lets, effects, after: [...(damage.after ?? []), ...closing] };
}

/** What skills and items have alike. `own` is what only one of them has, and goes in the middle. */
function translateUsable(
  t: Translation,
  usable: Usable,
  key: string,
  own: Partial<Item>,
  note: Note,
): Action {
  const { draws = 1, ...scope } = SCOPES[usable.scope] ?? {};
  if (SCOPE.livingOrFallen.includes(usable.scope)) note('it reaches only the living');
  if (!SCOPES[usable.scope])
    note(`its scope of the unknown kind ${usable.scope} counts as one enemy`);
  if (draws > 1 && usable.repeats > 1) note('each repeat draws a target of its own');
  if (t.isTimeline && usable.speed !== 0) note('on a timeline its speed does not count');
  const isAttack = 'mpCost' in usable && usable.id === ATTACK;
  const withAttacks = (value: number, stat: string, neutral: number): Formula | undefined => {
    if (isAttack && t.stats.has(stat))
      return value === 0
        ? `user.${stat}`
        : `${value} + ${neutral ? `max(0, user.${stat})` : `user.${stat}`}`;
    return value === neutral ? undefined : value;
  };
  const tag = HIT_TAGS.get(usable.hitType);
  return {
    ...labelOf(t.project, key, usable.name, usable.description),
    ...scope,
    blind: draws * usable.repeats > 1 && scope.area === 'random' ? true : undefined,
    ...own,
    tags: [...(tag ? [tag] : []), ...(own.tags ?? [])],
    betweenFights:
      usable.occasion === OCCASION.always || usable.occasion === OCCASION.menu
        ? scope.target !== undefined || undefined
        : undefined,
    requires: allOf(
      own.requires as string | undefined,
      usable.occasion === OCCASION.menu && 'count(enemies) == 0',
    ),
    priority: t.isTimeline ? undefined : withAttacks(usable.speed, 'attackSpeed', 0),
    strikes: withAttacks(Math.min(draws * usable.repeats, LIMITS.strikes), 'extraAttacks', 1),
    hit: usable.scope === SCOPE.none ? undefined : hitOf(t, usable),
    ...effectsOf(t, usable, scope, note),
  };
}

/** Only an actor needs the weapon. */
function weaponsFor(t: Translation, skill: Row<'Skills'>): string | undefined {
  const types = [skill.requiredWtypeId1, skill.requiredWtypeId2].filter((id) => id > 0);
  if (types.length === 0) return undefined;
  const tags = [
    ...types.flatMap((id) => t.weaponTypeTag(id) ?? []),
    ...(t.enemySkills.has(skill.id) ? [OWN.enemy] : []),
  ];
  const test = tags.map((tag) => `has(user, '${tag}')`).join(' or ') || 'false';
  return tags.length > 1 ? `(${test})` : test;
}

export function translateSkill(
  t: Translation,
  skill: Row<'Skills'>,
  key: string,
  note: Note,
): Action {
  const { mpCost, tpCost, stypeId } = skill;
  const type = t.skillTypeTag(stypeId);
  const own = {
    tags: type ? [type] : [],
    cost: mpCost <= 0 ? undefined : t.stats.has('mcr') ? `floor(${mpCost} * user.mcr)` : mpCost,
    spends: tpCost > 0 ? { tp: tpCost } : undefined,
    requires: weaponsFor(t, skill),
  };
  return translateUsable(t, skill, key, own, note);
}

export function translateItem(t: Translation, item: Row<'Items'>, key: string, note: Note): Item {
  const price = item.price > 0 ? item.price : undefined;
  if (item.occasion < OCCASION.never)
    return translateUsable(t, item, key, { price, reusable: !item.consumable || undefined }, note);
  // So that a rule which asks about its kind of hit still finds that word.
  const tag = HIT_TAGS.get(item.hitType);
  return { ...labelOf(t.project, key, item.name, item.description), price, tags: tag ? [tag] : [] };
}
