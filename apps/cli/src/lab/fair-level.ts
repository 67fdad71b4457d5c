import type { Ruleset } from '@turnwright/game-core';
import {
  formatNumber,
  formatPercent,
  percent,
  roundPercent,
} from '@turnwright/protocols/internal/wording';
import type { FairLevelReport } from '@turnwright/simulation';
import { fairLevelMethod } from '@turnwright/simulation/internal/lab';
import { wrap } from '../play/text.js';
import { print, printJson, printLines } from '../shared/output.js';
import { bar, table } from '../shared/tables.js';
import { runOptionsOf, watchCommand } from './run-options.js';
import type { SimulateFlags } from './simulate-flags.js';
import { rateCells } from './text/simulation.js';
import { printWarnings } from './text/warnings.js';
import { withLab } from './workers.js';

function levelLines(report: FairLevelReport): string[] {
  const { encounters, target, maxLevel } = report;
  const highest = Math.max(...encounters.map(({ level }) => level ?? 0));
  const rows = encounters.map((fight) => {
    const { encounter, level, below, health, wins, rounds, battles } = fight;
    return [
      encounter,
      level === null ? `>${maxLevel}` : String(level),
      ...rateCells(fight),
      below === null ? '' : formatPercent(below),
      wins > 0 ? percent(health) : '',
      rounds.toFixed(1),
      formatNumber(battles),
      level === null ? 'never' : bar(level / highest, 12),
    ];
  });
  const never = encounters.some(({ level }) => level === null)
    ? ` Where none does, the figures are those at level ${maxLevel}.`
    : '';
  return [
    ...table(
      [
        'Encounter',
        'Level',
        'Win rate',
        '95% interval',
        'Below',
        'Health',
        'Rounds',
        'Battles',
        '',
      ],
      rows,
    ),
    '',
    ...wrap(
      `The lowest level that wins ${roundPercent(target)} of the time.${never} Below is roughly the win rate one level lower. ${fairLevelMethod(report)}`,
    ),
  ];
}

export async function printFairLevels(
  ruleset: Ruleset,
  encounters: readonly string[],
  flags: SimulateFlags,
): Promise<void> {
  const options = {
    ...runOptionsOf(flags),
    encounters,
    team: flags.team,
    winRate: flags.fairLevel!,
  };
  const report = await withLab(
    flags,
    (lab) => lab.fairLevels(ruleset, options),
    watchCommand(flags.rules, flags),
  );
  printWarnings(report.warnings);
  if (flags.json) return printJson(report);
  if (!flags.csv) return printLines(levelLines(report));
  const { toCsv, levelRows } = await import('./text/csv.js');
  print(toCsv(levelRows(report)));
}
