// The rules in which one team alone lacks one thing.
import type { RulesDefinition, Ruleset } from '@turnwright/game-core';
import { isMapping, replaced, type Path } from '@turnwright/game-core/internal/format';
import type { Matchup } from '../battles/matchup.js';
import { actionDefinitions, namedIn, type Thing } from './things.js';
import { recompile } from './values.js';

type Member = NonNullable<RulesDefinition['encounters']>[string]['teams'][string][number];
type Change = [Path, unknown];

/**
 * An ablation is only data. The team wears gear of this key, which forbids the actions with this
 * tag, and a plain style of this key stands in for another. It summons twins of the usual classes.
 */
const BAN = '_ablation';
/** Marks the team: its gear for a member, and its class for a summon. */
const MARK = '_ablated';

/** The other team may summon the same class by the same action, so the summoner decides which comes. */
function summoningTwins(data: unknown, twins: ReadonlyMap<string, string>): unknown {
  if (!Array.isArray(data) && !isMapping(data)) return data;
  if (isMapping(data))
    return Object.fromEntries(
      Object.entries(data).map(([key, part]) => [key, summoningTwins(part, twins)]),
    );
  return data.map((item: unknown) => {
    const twin = isMapping(item) && twins.get(item.summon as string);
    if (!twin) return summoningTwins(item, twins);
    // An event has no `user` until `to` names one.
    const { to, ...summon } = item;
    const choice = {
      if: `has(user, '${MARK}')`,
      then: [{ ...summon, summon: twin }],
      else: [summon],
    };
    return to === undefined ? choice : { to, ...choice };
  });
}

/** The party cannot learn, wear or choose it, and is not sold or taught it. */
function changesOnRoad(
  { campaigns }: RulesDefinition,
  campaign: string,
  { kind, key }: Thing,
  marked: (members: readonly Member[]) => Member[],
): Change[] {
  const isWare = kind === 'gear' || kind === 'item';
  const isOffer = (offer: unknown): boolean =>
    isWare && (isMapping(offer) ? offer.ware : offer) === key;
  const isLesson = (effect: unknown): boolean =>
    kind === 'talent' && isMapping(effect) && effect.grant === key;
  const changed = (data: unknown, under: string): unknown => {
    if (isMapping(data))
      return Object.fromEntries(
        Object.entries(data).map(([name, part]) => [name, changed(part, name)]),
      );
    if (!Array.isArray(data)) return data;
    if (under === 'party' || under === 'join') return marked(data as Member[]);
    const kept = data.filter((item) => !(under === 'sells' ? isOffer(item) : isLesson(item)));
    return kept.map((item) => changed(item, ''));
  };
  const closed: Partial<Record<Thing['kind'], Path>> = {
    talent: ['talents', key, 'needs'],
    gear: ['gear', key, 'wornBy'],
    option: [
      ...key.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step)),
      'requires',
    ],
  };
  const road: Change = [['campaigns', campaign], changed(campaigns![campaign], '')];
  return closed[kind] ? [road, [closed[kind], false]] : [road];
}

export function without(matchup: Matchup, team: string, thing: Thing): Ruleset {
  const { kind, key } = thing;
  const { summonable, traits } = matchup.ruleset;
  const twins = new Map(summonable.map((trait) => [traits[trait]!.key, `${BAN}${trait}`]));
  const definition = summoningTwins(matchup.ruleset.definition, twins) as RulesDefinition;
  const actions = actionDefinitions(matchup);
  const switchers = [...actions]
    .filter(([, action]) => namedIn(action, 'style').includes(key))
    .map(([action]) => action);
  const banned = kind === 'action' || kind === 'item' ? [key] : kind === 'style' ? switchers : [];
  const ban = banned.length === 0 || `not is('${BAN}')`;
  const restyled = (style: string | undefined): object =>
    kind === 'style' && style === key ? { style: BAN } : {};
  const marked = (members: readonly Member[]): Member[] =>
    members.map((member) => ({
      ...member,
      gear: [...(member.gear ?? []).filter((piece) => kind !== 'gear' || piece !== key), BAN],
      talents: (member.talents ?? []).filter((talent) => kind !== 'talent' || talent !== key),
      ...restyled(member.style ?? definition.classes![member.class]!.style),
    }));
  const twinning = [...twins].map(([own, twin]): Change => {
    const original = definition.classes![own]!;
    const tags = [...(original.tags ?? []), own, MARK];
    const requires = [original.requires ?? [], ban]
      .flat()
      .map((test) => (isMapping(test) ? test : { test }));
    return [['classes', twin], { ...original, tags, requires, ...restyled(original.style) }];
  });
  const encounter = ['encounters', matchup.encounter.key];
  const tagging = banned.map((action): Change => {
    const section = (['actions', 'items'] as const).find((one) =>
      Object.hasOwn(definition[one] ?? {}, action),
    );
    const home = section ? [section] : [...encounter, 'actions'];
    return [
      [...home, action, 'tags'],
      [...(actions.get(action)!.tags ?? []), BAN],
    ];
  });
  const changes: Change[] = [
    ...tagging,
    ...twinning,
    [['gear', BAN], { requires: ban, tags: [MARK], fixed: true }],
    [['styles', BAN], { actions: kind === 'style' ? definition.styles![key]!.actions : [] }],
    ...(matchup.encounter.kind === 'campaign'
      ? changesOnRoad(definition, matchup.encounter.key, thing, marked)
      : [
          [
            [...encounter, 'teams', team],
            marked(definition.encounters![matchup.encounter.key]!.teams[team]!),
          ] as Change,
        ]),
  ];
  const changed = changes.reduce<unknown>(
    (rules, [path, value]) => replaced(rules, path, value),
    definition,
  );
  return recompile(changed, `${key} taken away`);
}
