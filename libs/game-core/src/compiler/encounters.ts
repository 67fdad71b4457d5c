import { identify } from '../text/identify.js';
import type { EncounterDefinition } from '../format/encounters.js';
import { CheckAborted, REPORTED, unknownKey } from '../format/problems.js';
import { scopeOf } from '../formulas/scope.js';
import { LIMITS } from '../limits.js';
import { quote } from '../text/words.js';
import { entriesOf, labelFor, type Context } from './context.js';
import { compileExpectations } from './expectations.js';
import { encounterContext, wordsIn } from './glossary.js';
import { compileMember, identitiesOf, type Identity } from './members.js';
import { addActions, addTraits, type Parts } from './parts.js';
import type { Encounter, Staging, Strategies } from '../model/ruleset.js';
import { compileHappenings } from './happenings.js';
import { compileStrategies } from './tactics.js';
import { compileBag } from './items.js';
import { compileActive, requireFight } from './turns.js';

/** Who stands where, by team and by entry, and every id that formulas may name. */
function listMembers(
  encounter: EncounterDefinition,
  context: Context,
  parts: Parts,
): { roll: Identity[][][]; ids: Set<string> } {
  const present = new Set<string>();
  const absent = new Set<string>();
  const roll = entriesOf(encounter.teams).map(([team, members]) => {
    if (members.length === 0)
      context.at('teams', team).reportUnlessBlamed('a team needs at least one member');
    return members.map((member, i) => {
      if (present.size > LIMITS.members) return [];
      const here = context.at('teams', team, i);
      const copies = identitiesOf(member, here, parts);
      const taken = copies.find(({ id }) => present.has(id) && !id.startsWith(REPORTED));
      if (taken)
        here.report(
          `another member has the id ${quote(taken.id)}. Give this one an \`id\`, or use \`count\``,
        );
      if (copies.length === 0) absent.add(identify(member, member.class).id);
      here.spend(copies.length);
      for (const { id } of copies) present.add(id);
      if (present.size > LIMITS.members)
        here.report(`an encounter may have ${LIMITS.members} members. Lower a \`count\``);
      return copies;
    });
  });
  if (roll.length < 2)
    context.at('teams').reportUnlessBlamed('an encounter needs at least two teams');
  if (Math.max(roll.length, absent.size) > LIMITS.members) {
    const problem = `an encounter may have ${LIMITS.members} teams, and as many absent members`;
    context.at('teams').report(problem, 'key');
    throw new CheckAborted();
  }
  return { roll, ids: new Set([...present, ...absent]) };
}

function compileWins(
  encounter: EncounterDefinition,
  present: readonly string[],
  context: Context,
): Encounter['wins'] {
  const teams = Object.keys(encounter.teams);
  return entriesOf(encounter.wins).map(([team, formula]) => {
    const here = context.at('wins', team);
    if (!teams.includes(team)) here.report(unknownKey('team', team, teams), 'key');
    const test = here.test(formula, scopeOf('`wins`', [], { chance: false }));
    const words = wordsIn(formula);
    return { team, test, members: present.filter((id) => words.has(id)) };
  });
}

function compileActives(
  { active, teams }: EncounterDefinition,
  context: Context,
): Map<string, number> {
  if (active === undefined) return new Map();
  requireFight(context, '`active`');
  const keys = Object.keys(teams);
  if (typeof active !== 'object') {
    const all = compileActive(active, context);
    return new Map(keys.map((team) => [team, all]));
  }
  return new Map(
    entriesOf(active).map(([team, count]) => {
      if (!keys.includes(team)) context.at(team).report(unknownKey('team', team, keys), 'key');
      return [team, compileActive(count, context.at(team))];
    }),
  );
}

function listLatecomers(
  { teams, events = [] }: EncounterDefinition,
  roll: Identity[][][],
  context: Context,
): Map<string, string[]> {
  const latecomers = new Map<string, string[]>();
  entriesOf(teams).forEach(([team, members], t) => {
    const late = members.filter(({ arrives }) => arrives);
    if (
      late.length > 0 &&
      late.length === members.length &&
      !events.some(({ at }) => at === 'battleStart')
    )
      context
        .at('teams', team)
        .report(
          'with only latecomers, this team has lost at once. Let one be there from the start',
          'key',
        );
    for (const member of late) {
      const ids = roll[t]![members.indexOf(member)]!.map(({ id }) => id);
      const { id: word } = identify(member, member.class);
      latecomers.set(word, [...(latecomers.get(word) ?? []), ...ids]);
      for (const id of ids) if (id !== word) latecomers.set(id, [id]);
    }
  });
  return latecomers;
}

export function stagingFor(given: Pick<EncounterDefinition, keyof Staging>): Staging {
  const {
    difficulty = null,
    scene = 'battle',
    backdrop = null,
    music = null,
    hidden = false,
  } = given;
  return { difficulty, scene, backdrop, music, hidden };
}

export function compileEncounter(
  key: string,
  encounter: EncounterDefinition,
  outer: Context,
  parts: Parts,
  shared: Strategies,
): Encounter {
  const { roll, ids } = listMembers(encounter, outer, parts);
  const context = encounterContext(outer, encounter, ids, {
    action: parts.actions.length,
    condition: parts.traits.length,
  });
  addActions(parts, encounter.actions, context);
  addTraits(parts, 'condition', encounter.conditions, context);
  if (encounter.strategies) context.spend(shared.size);
  const strategies = encounter.strategies
    ? new Map([...shared, ...compileStrategies(encounter.strategies, context)])
    : shared;
  const bags = new Map(entriesOf(encounter.bags));
  for (const team of bags.keys())
    if (!Object.hasOwn(encounter.teams, team))
      context
        .at('bags', team)
        .report(unknownKey('team', team, Object.keys(encounter.teams)), 'key');
  const teams = entriesOf(encounter.teams).map(([team, members], t) => ({
    key: team,
    bag: compileBag(bags.get(team), parts.wares, context.at('bags', team)),
    members: members.flatMap((member, i) => {
      const common = compileMember(member, context.at('teams', team, i), parts);
      return roll[t]![i]!.map(({ id, name }) => ({ id, name, ...common }));
    }),
  }));
  return {
    ...labelFor(key, encounter),
    ...stagingFor(encounter),
    kind: 'fight',
    teams,
    active: compileActives(encounter, context.at('active')),
    latecomers: listLatecomers(encounter, roll, context),
    events: compileHappenings(encounter, context.at('events'), parts.pools),
    wins: compileWins(
      encounter,
      roll.flat(2).map(({ id }) => id),
      context,
    ),
    strategies,
    expect: compileExpectations(
      encounter.expect,
      Object.keys(encounter.teams),
      context,
      strategies,
    ),
  };
}
