import type { Ruleset } from '@turnwright/game-core';
import { rulesForJob } from '../battles/job.js';
import { findTeam, matchupOf, type Matchup } from '../battles/matchup.js';
import { winRateOf, type WinRate } from '../battles/report.js';
import { runOf, type StudyOptions } from '../battles/simulate.js';
import { Key } from '../bots/key.js';
import { LabError } from '../errors.js';
import type { Change } from '../statistics.js';
import { isMeanSurelyNot, type Run } from '../stopping.js';
import { healthChange, isChangeClose, winChange, type MeanChange } from './changes.js';
import type { BattleScheduler, Series } from './scheduler.js';
import { without } from './take-away.js';
import { narrowed, thingsOf, type Thing } from './things.js';
import { warningsOf, type StudyWarning } from './warnings.js';

/** Whose things to take away, one at a time. */
export interface AblateOptions extends StudyOptions {
  /** The default is the first team. In a campaign it is the party. */
  readonly team?: string;
  /** Keys and kinds, such as `fireball` or `talent`. The default is everything. */
  readonly only?: readonly string[];
}

/** The team's win rate without one thing. The more negative the change, the more it is worth. */
export interface Ablation extends Change, Thing {
  readonly winRate: number;
  readonly battles: number;
  /** In the share of its health that a win leaves. Null unless the team won both ways. */
  readonly health: MeanChange | null;
  /** A `must` is behind half of the wins, a `trap` costs five points, and what is `unused` changed no battle. */
  readonly verdict: 'must' | 'trap' | 'unused' | null;
}

/** What each thing that was taken away is worth. */
export interface AblationReport {
  readonly kind: 'ablation';
  readonly encounter: string;
  readonly team: string;
  /** With nothing taken away. */
  readonly battles: number;
  readonly baseline: WinRate;
  /** The most valuable first. */
  readonly without: readonly Ablation[];
  /** Those of the fight with nothing taken away. */
  readonly warnings: readonly StudyWarning[];
}

const TRAP = 0.05;

function verdictOf(
  { base, tally }: Series,
  t: number,
  { change, interval }: Change,
): Ablation['verdict'] {
  if (base.actions === tally.actions && base.health.join() === tally.health.join()) return 'unused';
  // Among many things, some fluke always escapes being called noise.
  if (!isMeanSurelyNot(change, interval, 0)) return null;
  return change >= TRAP ? 'trap' : -change >= winRateOf(base, t).winRate / 2 ? 'must' : null;
}

function kinOf({ ruleset, encounter }: Matchup): string | undefined {
  if (encounter.kind !== 'campaign') return undefined;
  const { low, high } = new Key().addText(rulesForJob(ruleset)).addText(encounter.key);
  return `${low} ${high}`;
}

/** `margin` is how closely each change is measured, unless the run has a given number of battles. */
export async function weigh(
  scheduler: BattleScheduler,
  matchup: Matchup,
  t: number,
  things: readonly Thing[],
  run: Run,
  margin?: number,
): Promise<AblationReport> {
  const { key: encounter, teams } = matchup.encounter;
  const kin = kinOf(matchup);
  const variants = things.map((thing): Matchup => {
    const ruleset = without(matchup, teams[t]!.key, thing);
    const varied = matchupOf(ruleset, encounter, {}).encounter;
    return {
      ...matchup,
      ruleset,
      encounter: varied,
      variant: { about: `without ${thing.key}` },
      kin,
    };
  });
  const [base, ...rest] = await scheduler.pair(matchup, variants, run, (one) =>
    isChangeClose(one, margin),
  );
  const rows = rest.map((series, i): Ablation => {
    const { kind, key, name } = things[i]!;
    const { tally } = series;
    const change = winChange(series, t);
    return {
      kind,
      key,
      name,
      // It may have stopped sooner than the baseline, and its change is better known than its own rate.
      winRate:
        tally.battles === base!.tally.battles
          ? winRateOf(tally, t).winRate
          : Math.min(Math.max(winRateOf(base!.tally, t).winRate + change.change, 0), 1),
      battles: tally.battles,
      health: healthChange(series.base, tally, t),
      ...change,
      verdict: verdictOf(series, t, change),
    };
  });
  return {
    kind: 'ablation',
    encounter,
    team: teams[t]!.key,
    battles: base!.tally.battles,
    baseline: winRateOf(base!.tally, t),
    without: rows.sort(
      (a, b) => a.change - b.change || (a.health?.change ?? 0) - (b.health?.change ?? 0),
    ),
    warnings: warningsOf(matchup, run.seed, base!.tally),
  };
}

export async function ablate(
  scheduler: BattleScheduler,
  ruleset: Ruleset,
  options: AblateOptions,
): Promise<AblationReport> {
  const run = runOf(options, 'encounter', 'team', 'only');
  const matchup = matchupOf(ruleset, options.encounter, options);
  const t = findTeam(matchup.encounter, options.team);
  if (matchup.encounter.kind === 'campaign' && t > 0)
    throw new LabError(
      "in a campaign, only the party's things are weighed. For the enemies', ablate one of its fights",
    );
  const things = narrowed(thingsOf(matchup, t), options.only);
  scheduler.expect((things.length + 1) * run.battles);
  return weigh(scheduler, matchup, t, things, run);
}
