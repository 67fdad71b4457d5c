import type { Ruleset, CampaignState, GameState } from '@turnwright/game-core';
import type { Lab } from '@turnwright/simulation';
import { InputError } from '../shared/errors.js';
import { openRules, rulesFor } from '../shared/rules.js';
import { atLevel, runOptionsOf, watchCommand, withSettings } from './run-options.js';
import { encountersOf, playable, varies, type SimulateFlags } from './simulate-flags.js';
import { printReports, type Report } from './simulate-output.js';
import type { Start } from './start.js';
import { withLab } from './workers.js';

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
  await printReports(ruleset, reports, { named, encounters }, flags);
}
