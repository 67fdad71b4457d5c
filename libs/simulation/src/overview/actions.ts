import type { Matchup } from '../battles/matchup.js';
import type { SimulationReport } from '../battles/report.js';
import { weigh } from '../lab/ablate.js';
import type { BattleScheduler } from '../lab/scheduler.js';
import type { Run } from '../stopping.js';

/** One action or item, over all the fights in which someone had it. */
export interface ActionSummary {
  readonly key: string;
  readonly name: string;
  /** Whether it is the players' or their enemies'. */
  readonly side: 'players' | 'enemies';
  readonly fights: number;
  /** Those in which the default bot played it, as they are written or at their fair levels. */
  readonly usedIn: number;
  /** Its mean share of its team's damage, at the fair levels. */
  readonly damageShare: number;
  /** The mean change in the win rate without it, over a few of those fights. Null where that was not tried. */
  readonly without: number | null;
  /** Whether the players have other ways to do harm, and yet it does most and they lose without it. */
  readonly isTooStrong: boolean;
}

/** A fight's report, and whether it was played at its fair level. */
export interface Sample {
  readonly matchup: Matchup;
  readonly t: number;
  readonly report: SimulationReport;
  readonly isFair: boolean;
}

/** So many of the players' actions are taken away, each in so many fights. */
const MOST_WEIGHED = 3;
const FIGHTS_EACH = 4;
const MOST_OF_THE_DAMAGE = 0.4;
const DEAR_LOSS = -0.3;

interface Use {
  readonly sample: Sample;
  readonly source: SimulationReport['sources'][number];
}

function isFree({ sample, source }: Use): boolean {
  const action = sample.matchup.ruleset.actionsByKey.get(source.key);
  return action?.cost === 0 && action.spends.length === 0 && !action.cooldown && !action.uses;
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value / values.length, 0);
const fightsOf = (uses: readonly Use[]): number =>
  new Set(uses.map(({ sample }) => sample.report.encounter)).size;

/** Spread evenly over the fights in which it did harm. */
async function changeWithout(
  scheduler: BattleScheduler,
  uses: readonly Use[],
  run: Run,
  margin: number,
): Promise<number> {
  const harmful = uses.filter(({ sample, source }) => sample.isFair && source.damage > 0);
  const every = Math.ceil(harmful.length / FIGHTS_EACH);
  const changes: number[] = [];
  for (const { sample, source } of harmful.filter((_, i) => i % every === 0))
    changes.push(
      (
        await weigh(
          scheduler,
          sample.matchup,
          sample.t,
          [{ ...source, kind: 'action' }],
          run,
          margin,
        )
      ).without[0]!.change,
    );
  return mean(changes);
}

/** Those that do most of the damage come first. */
export async function summariseActions(
  scheduler: BattleScheduler,
  samples: readonly Sample[],
  run: Run,
  margin: number,
): Promise<ActionSummary[]> {
  const groups = new Map<string, { side: ActionSummary['side']; uses: Use[] }>();
  for (const sample of samples) {
    const { ruleset, encounter } = sample.matchup;
    const flights = ruleset.actions.filter(({ mayFlee }) => mayFlee).map(({ key }) => key);
    for (const source of sample.report.sources) {
      if (source.kind !== 'action' || flights.includes(source.key)) continue;
      const side = source.team === encounter.teams[sample.t]!.key ? 'players' : 'enemies';
      const name = `${side} ${source.key}`;
      groups
        .set(name, groups.get(name) ?? { side, uses: [] })
        .get(name)!
        .uses.push({ sample, source });
    }
  }
  const shareOf = (uses: readonly Use[]): number =>
    mean(uses.flatMap(({ sample, source }) => (sample.isFair ? source.damageShare : [])));
  const ranked = [...groups.values()].sort((a, b) => shareOf(b.uses) - shareOf(a.uses));
  const attacks = ranked.filter(({ side, uses }) => side === 'players' && shareOf(uses) > 0);
  // To be lost without the one attack that is always at hand says nothing of its strength.
  const free = attacks.filter(({ uses }) => isFree(uses[0]!));
  // One that only a few fights have says little about the game.
  const mostFights = Math.max(0, ...attacks.map(({ uses }) => fightsOf(uses)));
  const weighed = attacks
    .filter(({ uses }) => fightsOf(uses) >= mostFights / 4)
    .slice(0, MOST_WEIGHED);
  const summaries: ActionSummary[] = [];
  for (const group of ranked) {
    const { side, uses } = group;
    const change = weighed.includes(group)
      ? await changeWithout(scheduler, uses, run, margin)
      : null;
    const without = scheduler.stopped ? null : change;
    const [{ key, name }, damageShare] = [uses[0]!.source, shareOf(uses)];
    summaries.push({
      key,
      name,
      side,
      fights: fightsOf(uses),
      usedIn: fightsOf(uses.filter(({ source }) => source.uses > 0)),
      damageShare,
      without,
      isTooStrong:
        attacks.length > 2 &&
        !(free.length === 1 && free[0] === group) &&
        damageShare >= MOST_OF_THE_DAMAGE &&
        (without ?? 0) <= DEAR_LOSS,
    });
  }
  return summaries;
}
