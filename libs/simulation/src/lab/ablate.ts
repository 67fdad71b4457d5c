import type { Ruleset } from '@turnwright/game-core';
import { findTeam, matchupOf, requireFight } from '../battles/matchup.js';
import { winRateOf, type WinRate } from '../battles/report.js';
import { runOf, type SimulateOptions } from '../battles/simulate.js';
import { pairedChange, type Change } from '../statistics.js';
import { healthChange, type MeanChange } from './changes.js';
import type { BattleScheduler } from './scheduler.js';
import { thingsOf, without, type Thing } from './take-away.js';
import { warningsOf, type StudyWarning } from './warnings.js';

/** Whose actions, gear and styles to take away, one at a time. */
export interface AblateOptions extends SimulateOptions {
  /** Whose things to take away. The default is the first team. */
  readonly team?: string;
}

/** The team's win rate without one thing. The more negative the change, the more it is worth. */
export interface Ablation extends Change {
  readonly kind: Thing['kind'];
  readonly key: string;
  readonly name: string;
  readonly winRate: number;
  /** In the share of its health that a win leaves. Null unless the team won both ways. */
  readonly health: MeanChange | null;
}

/** What each thing that was taken away is worth. */
export interface AblationReport {
  readonly kind: 'ablation';
  readonly encounter: string;
  readonly team: string;
  readonly battles: number;
  readonly baseline: WinRate;
  /** The most valuable first. */
  readonly without: readonly Ablation[];
  /** Those of the fight with nothing taken away. */
  readonly warnings: readonly StudyWarning[];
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
      health: healthChange(base!.tally, tally, t),
      ...pairedChange(gained[t]!, lost[t]!, battles),
    };
  });
  return {
    kind: 'ablation',
    encounter: options.encounter,
    team,
    battles,
    baseline: winRateOf(base!.tally, t),
    without: rows.sort(
      (a, b) => a.change - b.change || (a.health?.change ?? 0) - (b.health?.change ?? 0),
    ),
    warnings: warningsOf(matchup, run.seed, base!.tally),
  };
}
