import type { Ruleset } from '@turnwright/game-core';
import { findEncounter } from '../battles/matchup.js';
import type { BalanceOptions, BalanceReport } from './balance.js';
import type { Lab } from './lab.js';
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
  const { expect, teams } = findEncounter(ruleset, encounter);
  const aimsAtHealth = winRate === undefined && expect.some(({ health }) => health);
  if (options.vary.length === 1 && !aimsAtHealth) {
    const vary = options.vary[0]!;
    const report = await lab.tune(ruleset, { ...options, encounter, vary, team, winRate });
    return { ...report, values: [{ path: report.path, value: report.value }] };
  }
  const here = { ...options, encounters: [encounter] };
  if (winRate === undefined && expect.length > 0) return lab.balance(ruleset, here);
  const band = [
    Math.max(0, (winRate ?? 0.5) - NEAR_ENOUGH),
    Math.min(1, (winRate ?? 0.5) + NEAR_ENOUGH),
  ];
  const aim = ruleset.campaigns.has(encounter)
    ? { [`campaigns.${encounter}.expect`]: { winRate: band } }
    : { [`encounters.${encounter}.expect`]: { team: team ?? teams[0]!.key, winRate: band } };
  return lab.balance(withValues(ruleset, aim), here);
}
