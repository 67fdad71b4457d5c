import type { Ruleset } from '@turnwright/game-core';
import { findEncounter, findTeam, isCampaign } from '../battles/matchup.js';
import type { BalanceOptions, BalanceReport } from './balance.js';
import type { Lab } from './lab.js';
import { tidy } from './ranges.js';
import type { TuneOptions, TuneReport } from './tune.js';
import { withValues } from './values.js';

/** With no encounter, the aim is every `expect` in the rules. */
type Wish = Omit<BalanceOptions, 'encounters'> &
  Partial<Pick<TuneOptions, 'encounter' | 'team' | 'winRate'>>;

export type FoundValues =
  BalanceReport | (TuneReport & { readonly values: readonly { path: string; value: number }[] });

/** How near to a win rate several numbers must bring it. */
const NEAR_ENOUGH = 0.02;

/** One number against one win rate is a search by halves. Anything more is a balancing. */
export async function findValues(
  lab: Lab,
  ruleset: Ruleset,
  { encounter, team, winRate, ...options }: Wish,
): Promise<FoundValues> {
  if (encounter === undefined) return lab.balance(ruleset, options);
  const found = findEncounter(ruleset, encounter);
  const { expect, teams } = found;
  const aimsAtHealth = winRate === undefined && expect.some(({ health }) => health);
  if (options.vary.length === 1 && !aimsAtHealth) {
    const vary = options.vary[0]!;
    const report = await lab.tune(ruleset, { ...options, encounter, vary, team, winRate });
    return { ...report, values: [{ path: report.path, value: report.value }] };
  }
  const here = { ...options, encounters: [encounter] };
  if (winRate === undefined && expect.length > 0) return lab.balance(ruleset, here);
  const [side, wanted] = [findTeam(found, team), winRate ?? 0.5];
  const around = (rate: number): number[] =>
    [Math.max(0, rate - NEAR_ENOUGH), Math.min(1, rate + NEAR_ENOUGH)].map(tidy);
  // A campaign's `expect` is the party's, so here a draw counts for its enemies.
  const aim = isCampaign(found)
    ? { [`campaigns.${encounter}.expect`]: { winRate: around(side === 0 ? wanted : 1 - wanted) } }
    : { [`encounters.${encounter}.expect`]: { team: teams[side]!.key, winRate: around(wanted) } };
  return lab.balance(withValues(ruleset, aim), here);
}
