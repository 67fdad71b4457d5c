import { printable } from '@turnwright/game-core/internal/text';
import {
  between,
  describeFlights,
  formatNumber,
  formatPercent,
  percent,
} from '@turnwright/protocols/internal/wording';
import type { CampaignReport } from '@turnwright/simulation';
import { bar, table } from '../../shared/tables.js';
import type { WatchCommand } from '../run-options.js';
import { typicalLines } from './simulation.js';

const BAR = 8;
/** The cells that only a fight has. */
const NO_FIGHT = ['', '', '', '', '', ''];

function fightTable({ fights, lostOnRoad }: CampaignReport): string[] {
  const deadliest = Math.max(lostOnRoad, ...fights.map(({ lostHere }) => lostHere));
  const fallCells = (share: number): string[] => [
    percent(share),
    share > 0 ? bar(share / deadliest, BAR) : '',
  ];
  const rows = fights.map(({ id, reached, winRate, rounds, level, health, lostHere }) =>
    reached === 0
      ? [id, '0.00', '', '', '', '', '', '', 'never']
      : [
          id,
          reached.toFixed(2),
          percent(winRate),
          rounds.toFixed(1),
          level.toFixed(1),
          formatPercent(health),
          bar(health, BAR),
          ...fallCells(lostHere),
        ],
  );
  const road = ['on the road', ...NO_FIGHT, ...fallCells(lostOnRoad)];
  const heading = ['Fight', 'Reached', 'Won', 'Rounds', 'Level', 'Health', '', 'Falls', ''];
  return table(heading, lostOnRoad > 0 ? [...rows, road] : rows);
}

function drawLines({ fights }: CampaignReport): string[] {
  return fights
    .filter(({ drawnHere }) => drawnHere > 0)
    .map(
      ({ id, drawnHere }) =>
        `${percent(drawnHere)} of campaigns end in a draw at ${id}, and count among its falls.`,
    );
}

function choiceLines({ choices }: CampaignReport): string[] {
  const rows = choices.flatMap(({ id, name, options }) =>
    options.map(({ name: option, taken, winRate, interval }, i) => [
      i === 0 ? (name ?? id) : '',
      option,
      percent(taken),
      winRate === null ? '' : percent(winRate),
      interval === null ? 'never taken' : between(interval),
    ]),
  );
  return rows.length === 0
    ? []
    : ['', ...table(['Choice', 'Option', 'Taken', 'Then won', '95% interval'], rows)];
}

export function campaignLines(name: string, report: CampaignReport, watch: WatchCommand): string[] {
  const { campaign, battles, seed, bot, enemyBot, winRate, interval } = report;
  return [
    `${name}: ${formatNumber(battles)} campaigns, seed ${seed}`,
    '',
    `Played by ${bot}${enemyBot === 'tactics' ? '' : ` against ${enemyBot}`}, the party finishes ${percent(winRate)} of them (${between(interval)}).`,
    '',
    ...fightTable(report),
    '',
    'Level and health are as the party enters. Falls: the campaigns that end there.',
    ...drawLines(report),
    ...describeFlights(
      report.fights.map(({ id, fled }) => [`At ${id}, the party`, fled]),
      'its fights',
    ),
    ...choiceLines(report),
    '',
    ...typicalLines(report, '', (one) => watch(campaign, one)),
  ].map(printable);
}
