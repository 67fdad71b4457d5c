import {
  compileRuleset,
  restoreRuleset,
  type Problem,
  type RulesDefinition,
  type Ruleset,
} from '@turnwright/game-core';
import { PARTY, replaced, resolvePath } from '@turnwright/game-core/internal/format';
import { numberProblem, quote, unknownWord } from '@turnwright/game-core/internal/text';
import { matchupOf, teamsOf, type Matchup } from '../battles/matchup.js';
import type { StudyOptions } from '../battles/simulate.js';
import { LabError, type Variant } from '../errors.js';
import { pathProblem } from './paths.js';

/** Slips that a number can cause by itself, as at the end of a range. Whoever tries that number means it. */
const SLIPS_OF_A_NUMBER: readonly Problem['code'][] = ['BORN_FALLEN', 'FRACTIONAL_BOUNDS'];

function refuse(what: string, problems: readonly Problem[]): never {
  throw new LabError(
    `with ${what}: ${problems.map(({ path, message }) => `${path}: ${message}`).join('; ')}`,
  );
}

/** For a change of the lab's own making, which is never a designer's slip. `what` names it, for an error. */
export function recompile(definition: unknown, what: string): Ruleset {
  const result = restoreRuleset(definition);
  return result.ok ? result.ruleset : refuse(what, result.problems);
}

/** The rules of a stored game have slips already, and those are not the fault of a change. */
function newProblems(problems: readonly Problem[], { definition }: Ruleset): Problem[] {
  const before = compileRuleset(definition);
  const known = before.ok ? [] : before.problems.map(({ code }) => code);
  return problems.filter(({ code }) => !known.includes(code));
}

/** The rules with other values at some dotted paths, in which a member goes by its id. */
export function withValues(ruleset: Ruleset, values: Readonly<Record<string, unknown>>): Ruleset {
  const changes = Object.entries(values);
  if (changes.length === 0) return ruleset;
  let { definition } = ruleset;
  for (const [dotted, value] of changes) {
    const found = resolvePath(definition, dotted);
    const problem = pathProblem(definition, dotted);
    if (problem || !found.ok) throw new LabError(problem!);
    definition = replaced(definition, found.path, value) as RulesDefinition;
  }
  const result = compileRuleset(definition);
  if (result.ok) return result.ruleset;
  const what = changes
    .map(([path, value]) => `${quote(path)} set to ${JSON.stringify(value)}`)
    .join(' and ');
  const areNumbers = changes.every(([, value]) => typeof value === 'number');
  const problems = newProblems(result.problems, ruleset).filter(
    ({ code }) => !(areNumbers && SLIPS_OF_A_NUMBER.includes(code)),
  );
  return problems.length > 0 ? refuse(what, problems) : recompile(definition, what);
}

/** The rules with every member of one team at a level, in each fight and campaign that has it. The default is the first team of each. */
export function withLevel(ruleset: Ruleset, level: number, team?: string): Ruleset {
  const problem = numberProblem('level', level, { whole: true });
  if (problem) throw new LabError(problem);
  const { encounters = {}, campaigns = {} } = ruleset.definition;
  const teams = new Set(
    [...ruleset.encounters.values(), ...ruleset.campaigns.values()].flatMap(teamsOf),
  );
  if (team !== undefined && !teams.has(team)) throw new LabError(unknownWord('team', team, teams));
  const levelled = (members: readonly object[]): object[] =>
    members.map((member) => ({ ...member, level }));
  const each = <Entry>(
    entries: Record<string, Entry>,
    change: (entry: Entry, key: string, i: number) => unknown,
  ): object =>
    Object.fromEntries(
      Object.entries(entries).map(([key, entry], i) => [key, change(entry, key, i)]),
    );
  const isMeant = (key: string, i: number): boolean =>
    team === undefined ? i === 0 : key === team;
  const definition = {
    ...ruleset.definition,
    encounters: each(encounters, (fight) => ({
      ...fight,
      teams: each(fight.teams, (members, key, i) =>
        isMeant(key, i) ? levelled(members) : members,
      ),
    })),
    campaigns: each(campaigns, (campaign) =>
      isMeant(PARTY, 0) ? { ...campaign, party: levelled(campaign.party) } : campaign,
    ),
  };
  return recompile(definition, `the level ${level}`);
}

type Values = NonNullable<Variant['values']>;

/** The rules at some values, and how a fault is to name them. */
export function variantAt(
  ruleset: Ruleset,
  values: Values,
): { ruleset: Ruleset; variant: Variant } {
  const changes = Object.entries(values).map((entry) => entry.join(' = '));
  return {
    ruleset: withValues(ruleset, values),
    variant: { about: `with ${changes.join(' and ')}`, values },
  };
}

/** The matchup that a sweep plays at some values. */
export function matchupAt(ruleset: Ruleset, options: StudyOptions, values: Values): Matchup {
  const { ruleset: varied, variant } = variantAt(ruleset, values);
  return { ...matchupOf(varied, options.encounter, options), variant };
}
