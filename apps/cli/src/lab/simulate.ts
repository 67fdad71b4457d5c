import type { Ruleset, CampaignState, GameState } from '@turnwright/game-core';
import { ENEMIES } from '@turnwright/game-core/internal/format';
import { printable, quote, unknownWord } from '@turnwright/game-core/internal/text';
import {
  botNames,
  type AblationReport,
  type Axis,
  type CampaignReport,
  type Lab,
  type ListAxis,
  type PartiesReport,
  type SimulationReport,
  type SweepReport,
} from '@turnwright/simulation';
import { InputError } from '../shared/errors.js';
import { print, printJson, printLines } from '../shared/output.js';
import { openRules, requireEncounter, rulesFor } from '../shared/rules.js';
import { spaced } from '../shared/tables.js';
import type { TableName } from './text/csv.js';
import type { LabFlags } from './flags.js';
import { atLevel, runOptionsOf, watchCommand, withSettings } from './run-options.js';
import { printWarnings } from './text/warnings.js';
import { withLab } from './workers.js';
import type { Start } from './start.js';

export interface SimulateFlags extends LabFlags {
  readonly rules: string;
  readonly sweep?: readonly (Axis | ListAxis<string>)[];
  readonly parties?: readonly string[];
  readonly ablate?: boolean;
  readonly only?: readonly string[];
  readonly fairLevel?: number;
  readonly party?: readonly string[];
  readonly from?: string;
  readonly level?: number;
  readonly team?: string;
  readonly csv?: boolean;
  readonly table?: TableName;
  readonly watch?: string;
}

type Encounter = NonNullable<ReturnType<Ruleset['encounters']['get']>>;

type Report =
  SimulationReport | CampaignReport | SweepReport<string> | AblationReport | PartiesReport;

/** Whether the flags ask about the rules with changes, and not as they are. */
const varies = ({ sweep, ablate, parties }: SimulateFlags): boolean =>
  Boolean(sweep ?? ablate ?? parties);

const keyOf = (report: Report): string =>
  report.kind === 'campaign' ? report.campaign : report.encounter;

const playable = (
  { encounters, campaigns }: Ruleset,
  key: string,
): Pick<Encounter, 'name' | 'teams'> =>
  encounters.get(key) ?? campaigns.get(key) ?? { name: 'The fight', teams: [] };

/** Whether the flags ask for what encounters have, and for what campaigns have. */
function kindsAsked({ fairLevel, table }: SimulateFlags): {
  encounters: boolean;
  campaigns: boolean;
} {
  const isShared = table === undefined || table === 'teams';
  const isOfRoad = table === 'fights' || table === 'choices';
  return { encounters: !isOfRoad, campaigns: fairLevel === undefined && (isShared || isOfRoad) };
}

function encountersOf(
  ruleset: Ruleset,
  named: readonly string[],
  flags: SimulateFlags,
): readonly string[] {
  const { rules, team } = flags;
  const { bot, bots } = runOptionsOf(flags);
  const asked = kindsAsked(flags);
  const all = [
    ...(asked.encounters ? ruleset.encounters.keys() : []),
    ...(asked.campaigns ? ruleset.campaigns.keys() : []),
  ];
  const keys = named.length > 0 ? named : all;
  const kind = asked.encounters ? 'encounters' : 'campaigns';
  if (
    (flags.level ?? flags.party) !== undefined &&
    team === ENEMIES &&
    keys.some((key) => ruleset.campaigns.has(key))
  )
    throw new InputError(
      `in a campaign, ${flags.party ? '--party sets only the members' : '--level sets only the level'} of the party. Name an encounter`,
    );
  if (keys.length === 0)
    throw new InputError(`${quote(rules)} has no ${kind} to simulate. Add one under \`${kind}\``);
  for (const key of keys) {
    requireEncounter(ruleset, key, rules);
    if (!all.includes(key)) {
      const flag = flags.table ? `--table ${flags.table}` : '--fair-level';
      throw new InputError(`${flag} is for ${kind}, and ${quote(key)} is not one`);
    }
    const teams = playable(ruleset, key).teams.map((one) => one.key);
    const demand = (kind: string, word: string | undefined, known: string[]): void => {
      if (word !== undefined && !known.includes(word))
        throw new InputError(`in ${printable(key)}: ${unknownWord(kind, word, known)}`);
    };
    demand('team', team, teams);
    // A sweep or an ablation asks about one encounter at a time, so all are checked here first.
    if (!varies(flags)) continue;
    for (const named of Object.keys(bots)) demand('team', named, teams);
    for (const name of [bot, ...Object.values(bots)]) demand('bot', name, botNames(ruleset, key));
  }
  return keys;
}

/** What `--from` and `--party` make of one encounter or campaign. */
type StartOf = (key: string) => Start;

async function ask(
  lab: Lab,
  ruleset: Ruleset,
  encounters: readonly string[],
  flags: SimulateFlags,
  startOf: StartOf,
): Promise<Report[]> {
  const { sweep: axes, parties: classes, team } = flags;
  const options = runOptionsOf(flags);
  const reports: Report[] = [];
  if (!varies(flags)) {
    const isOwn = Boolean(flags.party ?? flags.from);
    const asWritten = encounters.filter((key) => !isOwn && ruleset.encounters.has(key));
    if (asWritten.length > 0)
      reports.push(...(await lab.simulateEach(ruleset, { ...options, encounters: asWritten })));
    for (const key of encounters.filter((one) => !asWritten.includes(one))) {
      const { teams, state } = startOf(key);
      const report = await (ruleset.campaigns.has(key)
        ? lab.simulateCampaign(ruleset, {
            ...options,
            campaign: key,
            party: teams?.[0]!.members,
            state: state as CampaignState,
          })
        : lab.simulate(ruleset, {
            ...options,
            encounter: key || undefined,
            teams,
            state: state as GameState,
          }));
      if (report.battles > 0) reports.push(report);
    }
    return reports;
  }
  for (const encounter of encounters) {
    if (classes) {
      const ranked = await lab.parties(ruleset, { ...options, encounter, classes, team });
      if (ranked.parties.length > 0) reports.push(ranked);
      continue;
    }
    const report = await (axes
      ? lab.sweep(ruleset, { ...options, encounter, axes })
      : lab.ablate(ruleset, { ...options, encounter, team, only: flags.only }));
    if ((report.kind === 'sweep' ? report.points.length : report.battles) > 0) reports.push(report);
  }
  return reports;
}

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

async function open(
  named: readonly string[],
  flags: SimulateFlags,
): Promise<{ ruleset: Ruleset; encounters: readonly string[]; startOf: StartOf }> {
  const { from, party, team } = flags;
  if (from !== undefined) {
    if (named.length > 0)
      throw new InputError('--from goes on with the game that was saved. Name no encounter');
    const { ruleset, state } = (await import('./start.js')).openSave(from);
    return {
      ruleset,
      encounters: ['campaign' in state ? state.campaign : (state.encounter ?? '')],
      startOf: () => ({ state }),
    };
  }
  const ruleset = withSettings(atLevel(await openRules(flags.rules), flags), flags.set);
  const members = party?.flatMap((await import('./start.js')).readMembers);
  return {
    ruleset,
    encounters: encountersOf(ruleset, named, flags),
    startOf: (key) => ({
      teams: members && [{ team: team ?? playable(ruleset, key).teams[0]!.key, members }],
    }),
  };
}

export async function simulate(named: readonly string[], given: SimulateFlags): Promise<void> {
  const flags = { ...given, rules: rulesFor(given.rules, named) };
  const { ruleset, encounters, startOf } = await open(named, flags);
  if (flags.fairLevel !== undefined)
    return (await import('./fair-level.js')).printFairLevels(ruleset, encounters, flags);
  if (flags.watch !== undefined) {
    const [key = '', another] = encounters;
    if (another) throw new InputError('--watch shows one battle. Name its encounter or campaign');
    const options = {
      ...runOptionsOf(flags),
      ...startOf(key),
      encounter: key || undefined,
      seed: flags.watch,
    };
    return (await import('./watch.js')).watch(ruleset, options, flags.json === true);
  }
  const watch = watchCommand(flags.rules, flags);
  const reports = await withLab(
    flags,
    (lab) => ask(lab, ruleset, encounters, flags, startOf),
    watch,
  );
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
