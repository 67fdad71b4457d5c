// What a team has, and the rules in which it alone lacks one such thing.
import type { RulesDefinition, Ruleset } from '@turnwright/game-core';
import { isMapping, replaced, type Path } from '@turnwright/game-core/internal/format';
import type { Matchup } from '../battles/matchup.js';
import { lineUpOf } from '../battles/report.js';
import { recompile } from './values.js';
import { isCombatant } from '@turnwright/game-core/internal/engine';

/** An action or an item, a talent, a piece of gear or a style that an ablation takes away. */
export interface Thing {
  readonly kind: 'action' | 'talent' | 'gear' | 'style';
  readonly key: string;
  readonly name: string;
}

type Trait = Ruleset['traits'][number];

/** What some part of the rules names under one key, such as the styles that it switches to. */
function namedIn(data: unknown, verb: 'style' | 'summon' | 'become' | 'grant'): string[] {
  if (Array.isArray(data)) return data.flatMap((item) => namedIn(item, verb));
  return Object.entries(isMapping(data) ? data : {}).flatMap(([key, part]) =>
    key === verb && typeof part === 'string' ? [part] : namedIn(part, verb),
  );
}

function actionDefinitions({
  ruleset: { definition },
  encounter,
}: Matchup): Map<string, { tags?: string[] }> {
  return new Map(
    Object.entries({
      ...definition.actions,
      ...definition.items,
      ...definition.encounters![encounter.key]!.actions,
    }),
  );
}

/** All that the team starts with, and all that comes with the styles that it can take and the classes that it can summon. */
export function thingsOf(matchup: Matchup, team: number): Thing[] {
  const { actions, items, traits, traitsByKey, definition } = matchup.ruleset;
  const definitions = actionDefinitions(matchup);
  const sections = {
    class: definition.classes,
    talent: definition.talents,
    gear: definition.gear,
    style: definition.styles,
    condition: definition.conditions,
  };
  const [held, known] = [new Set<Trait>(), new Set<number>()];
  const startsWith = new Set<Trait>();
  const follow = (part: unknown): void => {
    for (const key of namedIn(part, 'style')) gain(traitsByKey.style.get(key));
    for (const key of [...namedIn(part, 'summon'), ...namedIn(part, 'become')])
      gain(traitsByKey.class.get(key));
    for (const key of namedIn(part, 'grant')) gain(traitsByKey.talent.get(key));
  };
  const learn = (action: number): void => {
    if (known.has(action)) return;
    known.add(action);
    follow(definitions.get(actions[action]!.key));
  };
  const gain = (trait: Trait | undefined): void => {
    if (!trait || held.has(trait)) return;
    held.add(trait);
    for (const { action } of trait.actions) learn(action);
    follow(sections[trait.kind]?.[trait.key]);
  };
  for (const member of lineUpOf(matchup).filter((one) => one.team === team && isCombatant(one))) {
    member.actions.forEach(learn);
    for (const trait of member.held.map(({ trait }) => traits[trait]!)) {
      held.add(trait);
      startsWith.add(trait);
      follow(sections[trait.kind]?.[trait.key]?.triggers);
    }
  }
  for (const key of matchup.encounter.teams[team]!.bag.keys()) {
    const item = items.get(key);
    if (item?.item!.isUsable) learn(item.index);
  }
  return [
    ...[...known].map((action): Thing => ({ ...actions[action]!, kind: 'action' })),
    ...[...held].filter(
      (trait): trait is Trait & Thing =>
        trait.kind !== 'class' &&
        trait.kind !== 'condition' &&
        (trait.kind !== 'talent' || startsWith.has(trait)),
    ),
  ];
}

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
    return { if: `has(user, '${MARK}')`, then: [{ ...item, summon: twin }], else: [item] };
  });
}

export function without(matchup: Matchup, team: string, { kind, key }: Thing): Ruleset {
  const { summonable, traits } = matchup.ruleset;
  const twins = new Map(summonable.map((trait) => [traits[trait]!.key, `${BAN}${trait}`]));
  const definition = summoningTwins(matchup.ruleset.definition, twins) as RulesDefinition;
  const actions = actionDefinitions(matchup);
  const switchers = [...actions]
    .filter(([, action]) => namedIn(action, 'style').includes(key))
    .map(([action]) => action);
  const banned = kind === 'action' ? [key] : kind === 'style' ? switchers : [];
  const ban = banned.length === 0 || `not is('${BAN}')`;
  const restyled = (style: string | undefined): object =>
    kind === 'style' && style === key ? { style: BAN } : {};
  const members = definition.encounters![matchup.encounter.key]!.teams[team]!.map((member) => ({
    ...member,
    gear: [...(member.gear ?? []).filter((piece) => kind !== 'gear' || piece !== key), BAN],
    talents: (member.talents ?? []).filter((talent) => kind !== 'talent' || talent !== key),
    ...restyled(member.style ?? definition.classes![member.class]!.style),
  }));
  const twinning = [...twins].map(([own, twin]): [Path, unknown] => {
    const original = definition.classes![own]!;
    const tags = [...(original.tags ?? []), own, MARK];
    const requires = [original.requires ?? [], ban]
      .flat()
      .map((test) => (isMapping(test) ? test : { test }));
    return [['classes', twin], { ...original, tags, requires, ...restyled(original.style) }];
  });
  const encounter = ['encounters', matchup.encounter.key];
  const tagging = banned.map((action): [Path, unknown] => {
    const section = (['actions', 'items'] as const).find((one) =>
      Object.hasOwn(definition[one] ?? {}, action),
    );
    const home = section ? [section] : [...encounter, 'actions'];
    return [
      [...home, action, 'tags'],
      [...(actions.get(action)!.tags ?? []), BAN],
    ];
  });
  const changes: [Path, unknown][] = [
    ...tagging,
    ...twinning,
    [['gear', BAN], { requires: ban, tags: [MARK] }],
    [['styles', BAN], { actions: kind === 'style' ? definition.styles![key]!.actions : [] }],
    [[...encounter, 'teams', team], members],
  ];
  const changed = changes.reduce<unknown>(
    (rules, [path, value]) => replaced(rules, path, value),
    definition,
  );
  return recompile(changed, `${key} taken away`);
}
