import type { Ruleset } from '@turnwright/game-core';
import { findTeam, matchupOf, type Matchup } from '../battles/matchup.js';
import { omissionsIn } from '../battles/omissions.js';
import {
  healthOf,
  isCloseEnough,
  reportOf,
  roundsOf,
  winRateOf,
  type WinRate,
} from '../battles/report.js';
import { requireOptions, runOf } from '../battles/simulate.js';
import { winsOf } from '../battles/tally.js';
import { campaignReportOf, type CampaignReport } from '../campaigns/report.js';
import { LabError } from '../errors.js';
import { weigh, type AblationReport } from '../lab/ablate.js';
import {
  doLevelsMatter,
  fairLevelOf,
  levelOf,
  MAX_LEVEL,
  requireRate,
  USUAL_BATTLES,
  type FairLevel,
} from '../lab/fair-level.js';
import { seriesOf, type BattleScheduler } from '../lab/scheduler.js';
import { thingsOf } from '../lab/things.js';
import { ratio } from '../statistics.js';
import type { Run } from '../stopping.js';
import { summariseActions, type ActionSummary, type Sample } from './actions.js';
import { ROUGH_MARGIN } from '../stopping.js';

/** What counts as fair, and how many battles to play. */
export interface OverviewOptions {
  /** The win rate of a fair level. The default is 0.7. */
  readonly winRate?: number;
  /** Whose game it is. The default is each fight's first team. */
  readonly team?: string;
  /** For each figure. The default is as many as bring it within five points. */
  readonly battles?: number;
  readonly seed?: string | number;
}

/** How one kind of player fares in a fight as it is written, and the level at which it would be fair. */
export interface Showing extends WinRate {
  readonly health: number;
  readonly rounds: number;
  /** The share of the battles that nobody won. */
  readonly draws: number;
  /** The share that the team fled. */
  readonly fled: number;
  readonly battles: number;
  readonly fair: FairLevel;
}

/** One fight, for the default bot and for `careless`. */
export interface FightSummary {
  readonly encounter: string;
  readonly name: string;
  /** The team's mean, as written. */
  readonly level: number;
  /** True when its battles go the same at the lowest level and the highest. */
  readonly ignoresLevels: boolean;
  readonly careful: Showing;
  readonly careless: Showing;
  /** The places in `omitted` of what it may meet. */
  readonly omissions: readonly number[];
}

/** One campaign, for the same two, and what its things are worth. */
export interface CampaignSummary {
  readonly name: string;
  readonly careful: CampaignReport;
  readonly careless: CampaignReport;
  readonly ablation: AblationReport;
}

/** A whole game at a glance. */
export interface Overview {
  readonly kind: 'overview';
  readonly name: string;
  readonly seed: string;
  readonly target: number;
  readonly maxLevel: number;
  /** All that were played. */
  readonly battles: number;
  /** When true, some fights or campaigns are missing. */
  readonly stopped: boolean;
  readonly fights: readonly FightSummary[];
  readonly campaigns: readonly CampaignSummary[];
  readonly actions: readonly ActionSummary[];
  /** What an import left out. */
  readonly omitted: readonly { readonly what: string; readonly why: string }[];
}

const carelessly = (matchup: Matchup, t: number): Matchup => ({
  ...matchup,
  bots: matchup.bots.with(t, 'careless'),
});

async function summariseFight(
  scheduler: BattleScheduler,
  matchup: Matchup,
  t: number,
  target: number,
  run: Run,
): Promise<{ summary: FightSummary; samples: Sample[] } | null> {
  const [showings, samples]: [Showing[], Sample[]] = [[], []];
  const met = new Set(omissionsIn(matchup));
  for (const played of [matchup, carelessly(matchup, t)]) {
    const tally = await scheduler.playOn(seriesOf(played), run, (sofar) =>
      isCloseEnough(played, sofar, ROUGH_MARGIN),
    );
    // The careless need at least the level that the careful do, so their search begins there.
    const guess = showings[0] && (showings[0].fair.level ?? MAX_LEVEL);
    const fair = await fairLevelOf(scheduler, played, t, target, run, guess);
    if (!fair) return null;
    const { battles } = tally;
    const [health, rounds] = [healthOf(tally, t).mean, roundsOf(tally).mean];
    showings.push({
      ...winRateOf(tally, t),
      health,
      rounds,
      draws: ratio(winsOf(tally, -1), battles),
      fled: ratio(tally.fled[t] ?? 0, battles),
      battles,
      fair: fair.found,
    });
    for (const omission of omissionsIn(fair.series.matchup)) met.add(omission);
    if (played !== matchup) continue;
    const atFair = fair.series.matchup;
    samples.push(
      { matchup, t, report: reportOf(matchup, run.seed, tally), isFair: false },
      {
        matchup: atFair,
        t,
        report: reportOf(atFair, run.seed, fair.series.tally),
        isFair: fair.found.level !== null,
      },
    );
  }
  const { key: encounter, name } = matchup.encounter;
  const omissions = (matchup.ruleset.definition.omitted ?? []).flatMap((one, i) =>
    met.has(one) ? i : [],
  );
  const [careful, careless] = showings as [Showing, Showing];
  return {
    summary: {
      encounter,
      name,
      level: levelOf(matchup, t),
      ignoresLevels: !(await doLevelsMatter(scheduler, matchup, t, run.seed)),
      careful,
      careless,
      omissions,
    },
    samples,
  };
}

async function summariseCampaign(
  scheduler: BattleScheduler,
  matchup: Matchup,
  run: Run,
): Promise<CampaignSummary> {
  const play = async (played: Matchup): Promise<CampaignReport> => {
    const tally = await scheduler.playOn(seriesOf(played), run, (sofar) =>
      isCloseEnough(played, sofar, ROUGH_MARGIN / 2),
    );
    return campaignReportOf(played, run.seed, tally);
  };
  return {
    name: matchup.encounter.name,
    careful: await play(matchup),
    careless: await play(carelessly(matchup, 0)),
    ablation: await weigh(scheduler, matchup, 0, thingsOf(matchup, 0), run, ROUGH_MARGIN),
  };
}

export async function overview(
  scheduler: BattleScheduler,
  ruleset: Ruleset,
  options: OverviewOptions,
): Promise<Overview> {
  requireOptions(options, ['winRate', 'team', 'battles', 'seed']);
  const { winRate: target = 0.7, team, ...rest } = options;
  const run = runOf(rest);
  requireRate(target);
  const matchupsIn = (all: ReadonlyMap<string, unknown>): Matchup[] =>
    [...all.keys()].map((key) => matchupOf(ruleset, key, {}));
  const fights = matchupsIn(ruleset.encounters).map((matchup) => ({
    matchup,
    t: findTeam(matchup.encounter, team),
  }));
  if (fights.length === 0)
    throw new LabError('these rules have no fight to report on. Add one under `encounters`');
  const roads = matchupsIn(ruleset.campaigns);
  const figures =
    2 * fights.length + roads.reduce((sum, road) => sum + thingsOf(road, 0).length / 2, 0);
  scheduler.expect(Math.ceil(figures * (run.stopsWhenSure ? USUAL_BATTLES : 8 * run.battles)));
  const answers = await scheduler.inLanes(fights, ({ matchup, t }) =>
    summariseFight(scheduler, matchup, t, target, run),
  );
  const finished = answers.filter((answer) => answer !== null);
  const actions = await summariseActions(
    scheduler,
    finished.flatMap(({ samples }) => samples),
    run,
    ROUGH_MARGIN,
  );
  const campaigns: CampaignSummary[] = [];
  for (const road of roads) {
    const summary = await summariseCampaign(scheduler, road, run);
    if (!scheduler.stopped) campaigns.push(summary);
  }
  return {
    kind: 'overview',
    name: ruleset.name,
    seed: run.seed,
    target,
    maxLevel: MAX_LEVEL,
    battles: scheduler.played,
    stopped: scheduler.stopped,
    fights: finished.map(({ summary }) => summary),
    campaigns,
    actions,
    omitted: (ruleset.definition.omitted ?? []).map(({ what, why }) => ({ what, why })),
  };
}
