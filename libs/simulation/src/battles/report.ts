import { isCombatant } from '@turnwright/game-core/internal/engine';
import { nameOf } from '../bots/bots.js';
import { lineUpOf, membersOf } from './line-up.js';
import { meanInterval, ratio, wilson, type Interval } from '../statistics.js';
import type { Matchup } from './matchup.js';
import { omissionWarnings } from './omissions.js';
import {
  CHARACTER_FIGURES,
  FINE_PARTS,
  PARTS,
  SOURCE_FIGURES,
  winsOf,
  typicalSeed,
  type Tally,
} from './tally.js';
import {
  drawWarnings,
  orderWarnings,
  reservedActions,
  unusedWarning,
  type ReportWarning,
} from './warnings.js';
import { FEWEST_FOR_A_MEAN, isRateWithin, isWithin, MARGIN } from '../stopping.js';

/** How often a team won, with its 95% interval. */
export interface WinRate {
  readonly wins: number;
  readonly winRate: number;
  readonly interval: Interval;
}

/** How one team fared. */
export interface TeamReport extends WinRate {
  readonly bot: string;
  /** The share of its maximum that is left, over its wins. 0 with none. */
  readonly health: number;
  /** The share of all battles that it left with members who had fled. */
  readonly fled: number;
  /** The seeds of a won and a lost battle of median length, for `watchBattle`. */
  readonly typicalWin: string | null;
  readonly typicalLoss: string | null;
}

/** Means for one battle. Damage is health really lost, without overkill, and is dealt only to other teams. */
export interface CharacterReport {
  readonly id: string;
  readonly name: string;
  readonly team: string;
  readonly damageDealt: number;
  readonly damageTaken: number;
  readonly healing: number;
  /** The share of battles that it ended alive. */
  readonly survival: number;
  /** On the one row for all of a team's summons of a class: how many came in a battle. */
  readonly summoned?: number;
}

/** One of a team's actions, or something else of theirs that dealt damage or healed, such as a poison. */
export interface SourceReport {
  readonly team: string;
  readonly kind: 'action' | 'class' | 'talent' | 'gear' | 'style' | 'condition';
  readonly key: string;
  readonly name: string;
  /** Means for one battle. An action with no uses was never chosen. */
  readonly uses: number;
  readonly damage: number;
  readonly healing: number;
  /** Of all the team's damage. */
  readonly damageShare: number;
}

/** The figures of many battles of one encounter. */
export interface SimulationReport {
  readonly kind: 'fight';
  readonly encounter: string;
  readonly seed: string;
  /** As many as it took to be sure. Fewer than were asked for when the run was stopped. */
  readonly battles: number;
  /** Without waits. */
  readonly actions: number;
  readonly draws: number;
  readonly rounds: {
    readonly mean: number;
    readonly interval: Interval;
    readonly histogram: readonly { readonly rounds: number; readonly battles: number }[];
  };
  readonly teams: Readonly<Record<string, TeamReport>>;
  readonly characters: readonly CharacterReport[];
  readonly sources: readonly SourceReport[];
  readonly warnings: readonly ReportWarning[];
}

export function winRateOf(tally: Tally, team: number): WinRate {
  const wins = winsOf(tally, team);
  return { wins, winRate: ratio(wins, tally.battles), interval: wilson(wins, tally.battles) };
}

export function roundsOf({ endings, battles: all }: Tally): SimulationReport['rounds'] {
  const counts = new Map<number, number>();
  for (const { rounds, battles } of endings)
    counts.set(rounds, (counts.get(rounds) ?? 0) + battles);
  const histogram = [...counts]
    .sort(([a], [b]) => a - b)
    .map(([rounds, battles]) => ({ rounds, battles }));
  const meanOf = (figure: (rounds: number) => number): number =>
    ratio(
      histogram.reduce((sum, bar) => sum + figure(bar.rounds) * bar.battles, 0),
      all,
    );
  const mean = meanOf((rounds) => rounds);
  return {
    mean,
    interval: meanInterval(
      mean,
      meanOf((rounds) => (rounds - mean) ** 2),
      all,
    ),
    histogram,
  };
}

/** Whether every team's win rate, and the mean of the rounds, are as close as a report promises. */
export function isCloseEnough({ encounter }: Matchup, tally: Tally, margin = MARGIN): boolean {
  if (tally.battles < FEWEST_FOR_A_MEAN) return false;
  const { mean, interval } = roundsOf(tally);
  return (
    encounter.teams.every((_, t) => isRateWithin(winsOf(tally, t), tally.battles, margin)) &&
    isWithin(mean, interval, margin * mean)
  );
}

export function healthOf(tally: Tally, team: number): { mean: number; interval: Interval } {
  const wins = winsOf(tally, team);
  const [mean, square] = [0, 1].map(
    (i) => ratio(tally.health[team * 2 + i] ?? 0, wins) / FINE_PARTS,
  ) as [number, number];
  return { mean, interval: meanInterval(mean, Math.max(0, square - mean ** 2), wins) };
}

function charactersOf(matchup: Matchup, tally: Tally): CharacterReport[] {
  const { ruleset, encounter } = matchup;
  const members = membersOf(matchup);
  const summons = encounter.teams.flatMap(({ key: team }) =>
    ruleset.summonable.map((origin) => ({
      id: ruleset.traits[origin]!.key,
      name: ruleset.traits[origin]!.name,
      team,
    })),
  );
  const { dealt, taken, healed, survived, present, length } = CHARACTER_FIGURES;
  const ids = new Set<string>();
  return [...members, ...summons].flatMap(({ id, name, team }, i) => {
    const total = (figure: number): number => tally.characters[i * length + figure] ?? 0;
    const mean = (figure: number): number => ratio(total(figure), tally.battles);
    const isSummon = i >= members.length;
    if (isSummon && total(present) === 0) return [];
    const row = {
      id: ids.has(id) ? `${id}#${team}` : id,
      name,
      team,
      damageDealt: mean(dealt) / PARTS,
      damageTaken: mean(taken) / PARTS,
      healing: mean(healed) / PARTS,
      survival: ratio(total(survived), total(present)),
    };
    ids.add(id);
    return isSummon ? { ...row, summoned: mean(present) } : row;
  });
}

function sourcesOf(matchup: Matchup, tally: Tally): SourceReport[] {
  const { ruleset, encounter } = matchup;
  const all = [
    ...ruleset.actions.map(({ key, name }) => ({ kind: 'action' as const, key, name })),
    ...ruleset.traits,
  ];
  const lineUp = lineUpOf(matchup).filter(isCombatant);
  return encounter.teams.flatMap(({ key: team }, t) => {
    const known = new Set(lineUp.flatMap((member) => (member.team === t ? member.actions : [])));
    const rows = all.map(({ kind, key, name }, i) => {
      const mean = (figure: number): number =>
        ratio(
          tally.sources[(t * all.length + i) * SOURCE_FIGURES.length + figure] ?? 0,
          tally.battles,
        );
      const { uses, dealt, healed } = SOURCE_FIGURES;
      return {
        team,
        kind,
        key,
        name,
        uses: mean(uses),
        damage: mean(dealt) / PARTS,
        healing: mean(healed) / PARTS,
      };
    });
    const total = rows.reduce((sum, { damage }) => sum + damage, 0);
    return rows
      .filter(({ uses, damage, healing }, i) => known.has(i) || uses + damage + healing > 0)
      .map((row) => ({ ...row, damageShare: ratio(row.damage, total) }));
  });
}

function warningsOf(
  matchup: Matchup,
  seed: string,
  tally: Tally,
  sources: readonly SourceReport[],
): ReportWarning[] {
  if (tally.battles === 0) return [];
  const lineUp = lineUpOf(matchup);
  const flights = matchup.ruleset.actions.filter(({ mayFlee }) => mayFlee).map(({ key }) => key);
  const unused = matchup.encounter.teams.flatMap(({ key: team }, t) => {
    const reserved = lineUp.flatMap((one) => (one.team === t ? reservedActions(matchup, one) : []));
    const actions = sources
      .filter((source) => source.team === team && source.kind === 'action' && source.uses === 0)
      .map(({ key }) => key)
      .filter((key) => !reserved.includes(key) && !flights.includes(key));
    return actions.length > 0 ? [unusedWarning(team, nameOf(matchup.bots[t]!), actions)] : [];
  });
  return [
    ...omissionWarnings(matchup),
    ...drawWarnings(matchup, seed, tally),
    ...orderWarnings(matchup),
    ...unused,
  ];
}

export function reportOf(matchup: Matchup, seed: string, tally: Tally): SimulationReport {
  const { encounter, bots } = matchup;
  const teamReport = (t: number): TeamReport => ({
    ...winRateOf(tally, t),
    bot: nameOf(bots[t]!),
    health: healthOf(tally, t).mean,
    fled: ratio(tally.fled[t] ?? 0, tally.battles),
    typicalWin: typicalSeed(seed, tally, (winner) => winner === t),
    typicalLoss: typicalSeed(seed, tally, (winner) => winner !== t && winner >= 0),
  });
  const sources = sourcesOf(matchup, tally);
  return {
    kind: 'fight',
    encounter: encounter.key,
    seed,
    battles: tally.battles,
    actions: tally.actions,
    draws: winsOf(tally, -1),
    rounds: roundsOf(tally),
    teams: Object.fromEntries(encounter.teams.map(({ key }, t) => [key, teamReport(t)])),
    characters: charactersOf(matchup, tally),
    sources,
    warnings: warningsOf(matchup, seed, tally, sources),
  };
}
