import type { Campaign } from '@turnwright/game-core/internal/engine';
import type { Matchup } from '../battles/matchup.js';
import { omissionWarnings } from '../battles/omissions.js';
import { healthOf, winRateOf, type WinRate } from '../battles/report.js';
import { FIGHT_FIGURES, FINE_PARTS, typicalSeed, winsOf, type Tally } from '../battles/tally.js';
import { drawWarnings, orderWarnings, type ReportWarning } from '../battles/warnings.js';
import { GOING_ROUND } from '../bots/road/road.js';
import { choicesOf, stopsOf } from './runner.js';
import { ratio, wilson, type Interval } from '../statistics.js';
import { nameOf } from '../bots/bots.js';

/** One fight step. All but `reached`, `lostHere` and `drawnHere` are means over the times that it was played. */
export interface FightReport {
  /** The step's id, or else the encounter's key. Where that is taken, it is numbered, as in `wolves#2`. */
  readonly id: string;
  /** The encounter's. */
  readonly name: string;
  /** How often a campaign plays it, on average. */
  readonly reached: number;
  /** The share of all campaigns that ended here. */
  readonly lostHere: number;
  /** The part of `lostHere` in which nobody won the fight. */
  readonly drawnHere: number;
  /** A win that leaves no member to go on does not count. */
  readonly winRate: number;
  /** The share of its plays that the party fled. */
  readonly fled: number;
  /** The share of its maximum that the party enters with. */
  readonly health: number;
  readonly level: number;
  readonly rounds: number;
}

/** One option of a choice. */
export interface OptionReport {
  readonly name: string;
  /** The share of all campaigns that took it, once or more. */
  readonly taken: number;
  /** Among those. Both are null where none did. */
  readonly winRate: number | null;
  readonly interval: Interval | null;
}

/** One choice step. */
export interface ChoiceReport {
  /** The step's id, or else the path of its `choose`. */
  readonly id: string;
  /** The step's, if it has one. */
  readonly name: string | null;
  readonly options: readonly OptionReport[];
}

/** How often a campaign is won, and where it is lost. */
export interface CampaignReport extends WinRate {
  readonly kind: 'campaign';
  readonly campaign: string;
  readonly seed: string;
  /** Whole campaigns. */
  readonly battles: number;
  /** The party's. */
  readonly bot: string;
  readonly enemyBot: string;
  /** The share of the party's health that is left, over its wins. */
  readonly health: number;
  /** The seeds of a won and a lost campaign, for `watchBattle`. */
  readonly typicalWin: string | null;
  readonly typicalLoss: string | null;
  /** The share of all campaigns that ended between fights. With `winRate` and each `lostHere`, it makes 1. */
  readonly lostOnRoad: number;
  /** In the file's order. */
  readonly fights: readonly FightReport[];
  readonly choices: readonly ChoiceReport[];
  readonly warnings: readonly ReportWarning[];
}

/** A step that was given an id keeps it, ahead of one that only has its encounter's key. */
function distinctIds(fights: Campaign['fights']): string[] {
  const ids: string[] = [];
  const [taken, counts] = [new Set<string>(), new Map<string, number>()];
  for (const { id, row } of fights.toSorted((a, b) => Number(b.isNamed) - Number(a.isNamed))) {
    let [unique, count] = [id, counts.get(id) ?? 1];
    while (taken.has(unique)) unique = `${id}#${++count}`;
    counts.set(id, count);
    taken.add((ids[row] = unique));
  }
  return ids;
}

function lostInFights({ fights }: Campaign, tally: Tally): number {
  const { ends, length } = FIGHT_FIGURES;
  return fights.reduce((sum, { row }) => sum + (tally.fights[row * length + ends] ?? 0), 0);
}

function stuckWarnings(campaign: Campaign, tally: Tally): ReportWarning[] {
  const counts = tally.fights.slice(campaign.fights.length * FIGHT_FIGURES.length);
  const stuck = counts.reduce((sum, count) => sum + count, 0);
  if (stuck === 0) return [];
  const { path } = stopsOf(campaign)[counts.indexOf(counts.reduce((a, b) => Math.max(a, b)))]!;
  const message = `${stuck} of ${tally.battles} campaigns were stopped, most often at ${path}, and count as lost on the road: ${GOING_ROUND}`;
  return [{ code: 'NEVER_LEAVES', message }];
}

function fightsOf({ fights }: Campaign, tally: Tally): FightReport[] {
  const { plays, wins, health, level, rounds, ends, draws, fled, length } = FIGHT_FIGURES;
  const ids = distinctIds(fights);
  return fights.map(({ encounter: { name }, row }) => {
    const total = (figure: number): number => tally.fights[row * length + figure] ?? 0;
    const mean = (figure: number): number => ratio(total(figure), total(plays));
    return {
      id: ids[row]!,
      name,
      reached: ratio(total(plays), tally.battles),
      lostHere: ratio(total(ends), tally.battles),
      winRate: mean(wins),
      health: mean(health) / FINE_PARTS,
      level: mean(level) / FINE_PARTS,
      rounds: mean(rounds),
      drawnHere: ratio(total(draws), tally.battles),
      fled: mean(fled),
    };
  });
}

function choiceReports(campaign: Campaign, tally: Tally): ChoiceReport[] {
  let next = 0;
  return choicesOf(campaign).map(({ id, path, title, options }) => ({
    id: id ?? path,
    name: title,
    options: options.map(({ name }) => {
      const [taken = 0, wins = 0] = [tally.options[next++], tally.options[next++]];
      return {
        name,
        taken: ratio(taken, tally.battles),
        winRate: taken === 0 ? null : wins / taken,
        interval: taken === 0 ? null : wilson(wins, taken),
      };
    }),
  }));
}

export function campaignReportOf(matchup: Matchup, seed: string, tally: Tally): CampaignReport {
  const campaign = matchup.encounter as Campaign;
  // Without initiative every fight goes as listed, whoever is in the party.
  const { initiative, wait } = matchup.ruleset.turns;
  const first = initiative || wait ? undefined : campaign.fights[0];
  return {
    kind: 'campaign',
    campaign: campaign.key,
    seed,
    battles: tally.battles,
    bot: nameOf(matchup.bots[0]!),
    enemyBot: nameOf(matchup.bots[1]!),
    ...winRateOf(tally, 0),
    health: healthOf(tally, 0).mean,
    typicalWin: typicalSeed(seed, tally, (winner) => winner === 0),
    typicalLoss: typicalSeed(seed, tally, (winner) => winner !== 0),
    lostOnRoad: ratio(
      tally.battles - winsOf(tally, 0) - lostInFights(campaign, tally),
      tally.battles,
    ),
    fights: fightsOf(campaign, tally),
    choices: choiceReports(campaign, tally),
    warnings: [
      ...omissionWarnings(matchup),
      ...stuckWarnings(campaign, tally),
      ...drawWarnings(matchup, seed, tally),
      ...(first ? orderWarnings({ ...matchup, start: undefined, encounter: first.encounter }) : []),
    ],
  };
}
