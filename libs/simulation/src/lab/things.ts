// What a team has that an ablation can take away.
import type { Ruleset } from '@turnwright/game-core';
import { isCombatant, type Campaign } from '@turnwright/game-core/internal/engine';
import { isMapping } from '@turnwright/game-core/internal/format';
import { titleOf, unknownWord } from '@turnwright/game-core/internal/text';
import { lineUpOf } from '../battles/line-up.js';
import type { Matchup } from '../battles/matchup.js';
import { choicesOf } from '../campaigns/runner.js';
import { LabError } from '../errors.js';

/** What an ablation takes away. In a single fight an item counts as an action. An option's key is its path. */
export interface Thing {
  readonly kind: 'action' | 'talent' | 'gear' | 'style' | 'item' | 'option';
  readonly key: string;
  readonly name: string;
}

type Trait = Ruleset['traits'][number];

/** What some part of the rules names under one key, such as the styles that it switches to. */
export function namedIn(data: unknown, verb: 'style' | 'summon' | 'become' | 'grant'): string[] {
  if (Array.isArray(data)) return data.flatMap((item) => namedIn(item, verb));
  return Object.entries(isMapping(data) ? data : {}).flatMap(([key, part]) =>
    key === verb && typeof part === 'string' ? [part] : namedIn(part, verb),
  );
}

export function actionDefinitions({
  ruleset: { definition },
  encounter,
}: Matchup): Map<string, { tags?: string[] }> {
  return new Map(
    Object.entries({
      ...definition.actions,
      ...definition.items,
      ...definition.encounters?.[encounter.key]?.actions,
    }),
  );
}

/** All that the team starts with, and all that comes with the styles that it can take and the classes that it can summon. */
function thingsInFight(matchup: Matchup, team: number): Thing[] {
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

/** Every key and every text in some part of the rules. */
function wordsIn(data: unknown): string[] {
  if (typeof data === 'string') return [data];
  if (Array.isArray(data)) return data.flatMap(wordsIn);
  return Object.entries(isMapping(data) ? data : {}).flatMap(([key, part]) => [
    key,
    ...wordsIn(part),
  ]);
}

/** The talents of all who may join, the wares that the road or a foe may give, and the options that have another beside them. */
function thingsOnRoad(
  { definition, traits, origins, wares, items, traitsByKey }: Ruleset,
  campaign: Campaign,
): Thing[] {
  const joining = campaign.blocks
    .flat()
    .flatMap((task) => (task.kind === 'join' ? task.members : []));
  const offered = [...campaign.teams[0]!.members, ...joining].flatMap(
    ({ origin }) => origins[origin]!.class.talents,
  );
  const foes = campaign.fights.flatMap(({ others }) =>
    others.map(({ member }) => origins[member.origin]!.class),
  );
  const named = new Set([
    ...offered.map((talent) => traits[talent]!.key),
    ...wordsIn(definition.campaigns![campaign.key]),
    ...foes.flatMap(({ rewards }) => rewards?.drops.map(({ ware }) => ware) ?? []),
  ]);
  const options = choicesOf(campaign).flatMap(({ path, title, id, options: all }) =>
    all.length < 2
      ? []
      : all.map(({ name }, i): Thing => ({
          kind: 'option',
          key: `${path}.${i}`,
          name: id === null && title === null ? name : `${name} (${title ?? titleOf(id!)})`,
        })),
  );
  const things = [...traitsByKey.talent.values(), ...wares.values()].filter(
    ({ kind, key }) => named.has(key) && (kind !== 'item' || items.get(key)!.item!.isUsable),
  );
  return [...(things as Thing[]), ...options];
}

export function thingsOf(matchup: Matchup, team: number): Thing[] {
  const { ruleset, encounter } = matchup;
  return encounter.kind === 'campaign'
    ? thingsOnRoad(ruleset, encounter)
    : thingsInFight(matchup, team);
}

/** Those that `only` names, by key or by kind. */
export function narrowed(things: Thing[], only: readonly string[] | undefined): Thing[] {
  if (only === undefined) return things;
  if (!Array.isArray(only)) throw new LabError("only must be a list, such as ['talent']");
  const known = new Set(things.flatMap(({ kind, key }) => [kind, key]));
  const unknown = only.find((word: string) => !known.has(word));
  if (unknown !== undefined)
    throw new LabError(unknownWord('thing to weigh', String(unknown), known));
  return things.filter(({ kind, key }) => only.includes(kind) || only.includes(key));
}
