import type { Label, Ruleset } from '@turnwright/game-core';
import { isMapping, replaced, type Path } from '@turnwright/game-core/internal/format';
import { findTeam, matchupOf, requireFight, type Matchup } from '../battles/matchup.js';
import { lineUpOf, winRateOf, type WinRate } from '../battles/report.js';
import { runOf, type SimulateOptions } from '../battles/simulate.js';
import { pairedChange, type Change } from '../statistics.js';
import { recompile } from './values.js';
import type { BattleScheduler } from './scheduler.js';

export interface AblateOptions extends SimulateOptions {
  /** Whose things to take away. The default is the first team. */
  readonly team?: string;
}

type Kind = 'action' | 'gear' | 'style';

/** The team's win rate without one thing. The more negative the change, the more it is worth. */
export interface Ablation extends Change {
  readonly kind: Kind;
  readonly key: string;
  readonly name: string;
  readonly winRate: number;
}

export interface AblationReport {
  readonly encounter: string;
  readonly team: string;
  readonly battles: number;
  readonly baseline: WinRate;
  /** The most valuable first. */
  readonly without: readonly Ablation[];
}

interface Thing extends Label {
  readonly kind: Kind;
}

/** The styles that some part of the rules switches to. */
function stylesIn(data: unknown): string[] {
  if (Array.isArray(data)) return data.flatMap(stylesIn);
  return isMapping(data)
    ? Object.entries(data).flatMap(([key, part]) =>
        key === 'style' && typeof part === 'string' ? [part] : stylesIn(part),
      )
    : [];
}

function actionDefinitions({
  ruleset: { definition },
  encounter,
}: Matchup): Map<string, { tags?: string[] }> {
  return new Map(
    Object.entries({ ...definition.actions, ...definition.encounters![encounter.key]!.actions }),
  );
}

/** All that the team starts with, and the styles that it can reach with the actions that they grant. */
function thingsOf(matchup: Matchup, team: number): Thing[] {
  const { actions, traits, traitsByKey } = matchup.ruleset;
  const members = lineUpOf(matchup).filter((member) => member.team === team && !member.bystander);
  const held = new Set(members.flatMap((member) => member.held.map(({ trait }) => traits[trait]!)));
  const known = new Set(members.flatMap((member) => member.actions));
  const definitions = actionDefinitions(matchup);
  for (const action of known) {
    for (const key of stylesIn(definitions.get(actions[action]!.key))) {
      const style = traitsByKey.style.get(key)!;
      held.add(style);
      for (const granted of style.actions) known.add(granted.action);
    }
  }
  return [
    ...[...known].map((action): Thing => ({ ...actions[action]!, kind: 'action' })),
    ...[...held].filter(
      (trait): trait is typeof trait & Thing => trait.kind === 'gear' || trait.kind === 'style',
    ),
  ];
}

/** An ablation is only data: gear that forbids a tag, and a plain style to stand in for another. */
const BAN = '_ablation';

function without(matchup: Matchup, team: string, { kind, key }: Thing): Ruleset {
  const { definition } = matchup.ruleset;
  const actions = actionDefinitions(matchup);
  const switchers = [...actions]
    .filter(([, action]) => stylesIn(action).includes(key))
    .map(([action]) => action);
  const banned = kind === 'action' ? [key] : kind === 'style' ? switchers : [];
  const members = definition.encounters![matchup.encounter.key]!.teams[team]!.map((member) => ({
    ...member,
    gear: [...(member.gear ?? []).filter((piece) => kind !== 'gear' || piece !== key), BAN],
    ...(kind === 'style' &&
      (member.style ?? definition.classes![member.class]!.style) === key && { style: BAN }),
  }));
  const encounter = ['encounters', matchup.encounter.key];
  const tagging = banned.map((action): [Path, unknown] => {
    const home = Object.hasOwn(definition.actions ?? {}, action) ? [] : encounter;
    return [
      [...home, 'actions', action, 'tags'],
      [...(actions.get(action)!.tags ?? []), BAN],
    ];
  });
  const changes: [Path, unknown][] = [
    ...tagging,
    [['gear', BAN], { requires: banned.length === 0 || `not is('${BAN}')` }],
    [['styles', BAN], { actions: kind === 'style' ? definition.styles![key]!.actions : [] }],
    [[...encounter, 'teams', team], members],
  ];
  const changed = changes.reduce<unknown>(
    (rules, [path, value]) => replaced(rules, path, value),
    definition,
  );
  return recompile(changed, `${key} taken away`);
}

export async function ablate(
  scheduler: BattleScheduler,
  ruleset: Ruleset,
  options: AblateOptions,
): Promise<AblationReport> {
  const matchup = requireFight(
    matchupOf(ruleset, options.encounter, options),
    'Ablate one of its fights',
  );
  const run = runOf(options);
  const t = findTeam(matchup.encounter, options.team);
  const team = matchup.encounter.teams[t]!.key;
  const things = thingsOf(matchup, t);
  const variants = things.map((thing) => ({
    ...matchupOf(without(matchup, team, thing), options.encounter, options),
    variant: { about: `without ${thing.key}` },
  }));
  scheduler.expect((things.length + 1) * run.battles);
  const [base, ...rest] = await scheduler.measure([matchup, ...variants], run);
  const { battles } = base!.tally;
  const rows = things.map(({ kind, key, name }, i): Ablation => {
    const { tally, gained, lost } = rest[i]!;
    return {
      kind,
      key,
      name,
      winRate: winRateOf(tally, t).winRate,
      ...pairedChange(gained[t]!, lost[t]!, battles),
    };
  });
  return {
    encounter: options.encounter,
    team,
    battles,
    baseline: winRateOf(base!.tally, t),
    without: rows.sort((a, b) => a.change - b.change),
  };
}
