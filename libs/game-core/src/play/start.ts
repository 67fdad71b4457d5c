import { keyProblem, numberProblem } from '../text/arguments.js';
import type { Ruleset, Team } from '../model/ruleset.js';
import { isMapping } from '../format/problems.js';
import { LIMITS } from '../limits.js';
import { join } from '../mechanics/roster/joining.js';
import { Scene } from '../model/scene.js';
import { freshSeed, seedRandom } from '../state/random.js';
import { findCharacter, freeName } from '../state/roster.js';
import { emptyState } from '../state/copies.js';
import { describeValue } from '../text/words.js';
import { checkCommand } from './check.js';
import type { NewCharacter, Numbers } from '../model/commands.js';
import type { GameEvent } from '../model/events.js';
import { add, checkAddition, checkPurses, checkRoom } from './add.js';
import { performCommand } from './perform.js';
import { faultResult, type PlayResult } from './play.js';
import { refuse, refuseInvalid, refuseUnknown, type Refusal } from './refusal.js';
import { noteKeys } from '../model/keys.js';
import { fillBag } from '../mechanics/bags/bags.js';

/** A team's key, and who is in it. */
export interface Party {
  readonly team: string;
  readonly members: readonly NewCharacter[];
  /** Its items and spare gear, with their counts, in place of the encounter's. */
  readonly bag?: Numbers;
}

/** How a fight begins. */
export interface GameOptions {
  readonly encounter?: string;
  /** With an encounter, each takes the place of that team's members. Without, they are the fight. */
  readonly teams?: readonly Party[];
  /** The same rules, seed and commands give the same game. The default is a fresh one. */
  readonly seed?: string | number;
}

const isUnnamed = (member: NewCharacter | null): boolean =>
  member?.id == null && member?.name == null;

/** Members of one class with neither a name nor an id are numbered, as the copies in an encounter are. */
function numbered(
  { state, ruleset }: Scene,
  member: NewCharacter,
  party: readonly NewCharacter[],
): { id?: string; name?: string } {
  if (!member || !isUnnamed(member)) return {};
  const alike = party.filter((other) => isUnnamed(other) && other?.class === member.class);
  if (alike.length === 1 && !findCharacter(state, member.class)) return {};
  let number = 1;
  while (findCharacter(state, `${member.class}${number}`)) number++;
  const className = ruleset.traitsByKey.class.get(member.class)?.name;
  const name =
    member.name === null || className === undefined ? {} : { name: freeName(state, className) };
  return { id: `${member.class}${number}`, ...name };
}

export function seatParty(scene: Scene, { team, members }: Party): Refusal | null {
  if (!Array.isArray(members) || members.length === 0) {
    return refuseInvalid(`the team ${describeValue(team)} needs at least one member`);
  }
  for (const member of members) {
    const addition = { ...member, ...numbered(scene, member, members), team };
    const refusal = checkAddition(scene, addition);
    if (refusal) return refusal;
    add(scene, addition);
  }
  return checkPurses(scene);
}

export function seatTeam(scene: Scene, { key, members }: Team): Refusal | null {
  for (const member of members) {
    const refusal = checkRoom(scene.state, member.id);
    if (refusal) return refusal;
    join(scene, member, key);
  }
  return null;
}

function checkBag({ wares }: Ruleset, bag: Party['bag']): Refusal | null {
  if (!isMapping(bag as unknown))
    return refuseInvalid(`bag must be a mapping, not ${describeValue(bag)}`);
  if (Object.keys(bag!).length > LIMITS.bag)
    return refuseInvalid(`a bag holds ${LIMITS.bag} kinds of thing`);
  for (const [key, count] of Object.entries(bag!)) {
    const ware = wares.get(key);
    if (!ware) return refuseUnknown('ware', key, wares.keys());
    const problem = numberProblem(key, count, { whole: true, max: ware.max });
    if (problem) return refuseInvalid(problem);
  }
  return null;
}

function fillBags(scene: Scene, parties: readonly Party[]): Refusal | null {
  for (const [team, key] of scene.state.teams.entries()) {
    const given = parties.find((party) => party.team === key)?.bag;
    const refusal = given == null ? null : checkBag(scene.ruleset, given);
    if (refusal) return refusal;
    const contents = given ? new Map(Object.entries(given)) : scene.encounter?.teams[team]!.bag;
    if (contents) fillBag(scene, team, contents);
  }
  return null;
}

/** Brings in the encounter's teams, or the parties that take their places. */
export function seatTeams(
  scene: Scene,
  parties: readonly Party[] = [],
  teams = scene.encounter?.teams,
): Refusal | null {
  const keys = teams?.map(({ key }) => key) ?? [];
  scene.state.teams = keys;
  const names = parties.map(({ team }) => team);
  const stranger = teams && parties.find(({ team }) => !keys.includes(team));
  if (stranger) return refuseUnknown('team', stranger.team, keys);
  if (new Set(names).size < names.length) return refuseInvalid('each team may be given only once');
  for (const team of teams?.map((own) => parties[names.indexOf(own.key)] ?? own) ?? parties) {
    const refusal = parties.includes(team as Party)
      ? seatParty(scene, team as Party)
      : seatTeam(scene, team as Team);
    if (refusal) return refusal;
  }
  return fillBags(scene, parties);
}

function open(scene: Scene, parties: readonly Party[]): Refusal | null {
  const refusal = seatTeams(scene, parties);
  if (refusal || !scene.ruleset.turns.isFight || scene.state.teams.length === 0) return refusal;
  const start = { type: 'start' } as const;
  const notReady = checkCommand(scene, start);
  if (!notReady) performCommand(scene, start);
  return notReady;
}

export function checkSeed(seed: unknown): Refusal | null {
  const isSeed = seed == null || typeof seed === 'string' || Number.isFinite(seed);
  return isSeed ? null : refuseInvalid(`seed must be text or a number, not ${describeValue(seed)}`);
}

function checkOptions({ encounters, campaigns }: Ruleset, options: GameOptions): Refusal | null {
  const wrong = (name: string, expected: string, value: unknown): Refusal =>
    refuse('INVALID_ARGUMENT', `${name} must be ${expected}, not ${describeValue(value)}`);
  if (!isMapping(options as unknown)) return wrong('options', 'a mapping', options);
  const { encounter, teams, seed } = options;
  const misspelt = keyProblem(options, ['encounter', 'teams', 'seed']);
  if (misspelt) return refuseInvalid(misspelt);
  if (encounter != null && campaigns.has(encounter))
    return refuse(
      'UNKNOWN_ENCOUNTER',
      `${describeValue(encounter)} is a campaign, and not one fight`,
    );
  if (encounter != null && !encounters.has(encounter))
    return refuseUnknown('encounter', encounter, encounters.keys());
  if (teams != null && !(Array.isArray(teams) && teams.every(isMapping)))
    return wrong('teams', 'a list of { team, members }', teams);
  return checkSeed(seed);
}

/**
 * A new game, played up to its first choice. With neither an encounter nor teams it is empty, and
 * waits for `add` commands and, where there are turns, a `start`.
 */
export function startGame(ruleset: Ruleset, options: GameOptions = {}): PlayResult {
  const misfit = checkOptions(ruleset, options);
  if (misfit) return { ok: false, refusal: misfit };
  const seed = String(options.seed ?? freshSeed());
  const state = emptyState(ruleset, options.encounter ?? null, seedRandom(seed));
  state.seed = seed;
  const events: GameEvent[] = [];
  try {
    const refusal = open(new Scene(ruleset, state, events), options.teams ?? []);
    noteKeys(ruleset, state);
    return refusal ? { ok: false, refusal } : { ok: true, state, events };
  } catch (error) {
    return faultResult(error);
  }
}
