// The reports of `simulate` as text, CSV or JSON.
import type { Ruleset } from '@turnwright/game-core';
import type {
  AblationReport,
  CampaignReport,
  PartiesReport,
  SimulationReport,
  SweepReport,
} from '@turnwright/simulation';
import { print, printJson, printLines } from '../shared/output.js';
import { spaced } from '../shared/tables.js';
import { watchCommand } from './run-options.js';
import { playable, varies, type SimulateFlags } from './simulate-flags.js';
import { printWarnings } from './text/warnings.js';

export type Report =
  SimulationReport | CampaignReport | SweepReport<string> | AblationReport | PartiesReport;

const keyOf = (report: Report): string =>
  report.kind === 'campaign' ? report.campaign : report.encounter;

async function printCsv(
  ruleset: Ruleset,
  reports: readonly Report[],
  flags: SimulateFlags,
): Promise<void> {
  const { toCsv, sweepRows, ablationRows, partyRows, simulationRows, campaignRows } =
    await import('./text/csv.js');
  const table =
    flags.table ?? (reports.every(({ kind }) => kind === 'campaign') ? 'fights' : 'teams');
  const rowsOf = (report: Report): ReturnType<typeof sweepRows> => {
    switch (report.kind) {
      case 'fight':
        return simulationRows(ruleset, report, table);
      case 'campaign':
        return campaignRows(ruleset, report, table);
      case 'sweep':
        return sweepRows(report);
      case 'parties':
        return partyRows(report);
      case 'ablation':
        return ablationRows(report);
    }
  };
  print(toCsv(reports.flatMap(rowsOf)));
}

async function printText(
  ruleset: Ruleset,
  reports: readonly Report[],
  inDetail: boolean,
  flags: SimulateFlags,
): Promise<void> {
  const { overviewLines, simulationLines } = await import('./text/simulation.js');
  const { ablationLines, partyLines, sweepLines } = await import('./text/variation.js');
  const { campaignLines } = await import('./text/campaign.js');
  if (!inDetail && !varies(flags))
    return printLines(overviewLines(reports as (SimulationReport | CampaignReport)[]));
  const linesOf = (report: Report): string[] => {
    const { name, teams } = playable(ruleset, keyOf(report));
    switch (report.kind) {
      case 'fight':
        return simulationLines(name, report, watchCommand(flags.rules, flags));
      case 'campaign':
        return campaignLines(name, report, watchCommand(flags.rules, flags));
      case 'sweep':
        return sweepLines(report, flags.team ?? teams[0]!.key);
      case 'parties':
        return partyLines(report);
      case 'ablation':
        return ablationLines(report);
    }
  };
  printLines(spaced(reports.map(linesOf)));
}

/** `named` are the keys on the command line, and `encounters` those that were played. */
export async function printReports(
  ruleset: Ruleset,
  reports: readonly Report[],
  { named, encounters }: Record<'named' | 'encounters', readonly string[]>,
  flags: SimulateFlags,
): Promise<void> {
  const reported = reports.flatMap((report) =>
    report.warnings.map((one) => ({
      ...one,
      encounter: keyOf(report),
    })),
  );
  printWarnings(reported);
  if (flags.csv) return printCsv(ruleset, reports, flags);
  if (!flags.json)
    return printText(ruleset, reports, named.length > 0 || encounters.length === 1, flags);
  // With none named, `encounters` is there however many the file has, so a script survives a second one.
  const ofCampaigns = reports.filter((report) => ruleset.campaigns.has(keyOf(report)));
  const ofFights = reports.filter((report) => !ofCampaigns.includes(report));
  printJson({
    ...(encounters.length === 1 && reports[0]),
    ...(named.length !== 1 && !flags.from && { encounters: ofFights, campaigns: ofCampaigns }),
    warnings: reported,
  });
}
