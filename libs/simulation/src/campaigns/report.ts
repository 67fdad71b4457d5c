import type { Campaign } from '@turnwright/game-core/internal/engine';
import type { Matchup } from '../battles/matchup.js';
import { healthOf, winRateOf, type WinRate } from '../battles/report.js';
import { FIGHT_FIGURES, FINE_PARTS, typicalSeed, type Tally } from '../battles/tally.js';
import { drawWarnings, orderWarnings, type ReportWarning } from '../battles/warnings.js';
import { ratio } from '../statistics.js';

/** One fight step. All but `reached` and `lostHere` are means over the times that it was played. */
export interface FightReport {
  /** The step's id, or else the encounter's key. */
  readonly id: string;
  /** The encounter's. */
  readonly name: string;
  /** How often a campaign plays it, on average. */
  readonly reached: number;
  /** The share of all campaigns that ended here. */
  readonly lostHere: number;
  readonly winRate: number;
  /** The share of its maximum that the party enters with. */
  readonly health: number;
  readonly level: number;
  readonly rounds: number;
}

export interface CampaignReport extends WinRate {
  readonly campaign: string;
  readonly seed: string;
  /** Whole campaigns. Fewer than asked for when the run was stopped. */
  readonly battles: number;
  /** The party's. */
  readonly bot: string;
  /** The share of the party's health that is left, over its wins. */
  readonly health: number;
  /** The seeds of a won and a lost campaign, for `watchBattle`. */
  readonly typicalWin: string | null;
  readonly typicalLoss: string | null;
  /** In the file's order. */
  readonly fights: readonly FightReport[];
  readonly warnings: readonly ReportWarning[];
}

function fightsOf({ fights }: Campaign, tally: Tally): FightReport[] {
  const { plays, wins, health, level, rounds, length } = FIGHT_FIGURES;
  return fights.map(({ id, encounter: { name }, row }) => {
    const total = (figure: number): number => tally.fights[row * length + figure] ?? 0;
    const mean = (figure: number): number => ratio(total(figure), total(plays));
    return {
      id,
      name,
      reached: ratio(total(plays), tally.battles),
      lostHere: ratio(total(plays) - total(wins), tally.battles),
      winRate: mean(wins),
      health: mean(health) / FINE_PARTS,
      level: mean(level) / FINE_PARTS,
      rounds: mean(rounds),
    };
  });
}

export function campaignReportOf(matchup: Matchup, seed: string, tally: Tally): CampaignReport {
  const campaign = matchup.encounter as Campaign;
  // Without initiative every fight goes as listed, whoever is in the party.
  const first = matchup.ruleset.turns!.initiative ? undefined : campaign.fights[0];
  return {
    campaign: campaign.key,
    seed,
    battles: tally.battles,
    bot: matchup.bots[0]!,
    ...winRateOf(tally, 0),
    health: healthOf(tally, 0).mean,
    typicalWin: typicalSeed(seed, tally, (winner) => winner === 0),
    typicalLoss: typicalSeed(seed, tally, (winner) => winner !== 0),
    fights: fightsOf(campaign, tally),
    warnings: [
      ...drawWarnings(matchup, seed, tally),
      ...(first ? orderWarnings({ ...matchup, encounter: first.encounter }) : []),
    ],
  };
}
