import { LIMITS } from '../limits.js';
import { startBattle } from '../mechanics/turns/battle.js';
import { join, reportJoined } from '../mechanics/roster/joining.js';
import { afterLeaving } from '../mechanics/roster/leaving.js';
import { capPools } from '../mechanics/pools/pools.js';
import type { FightTask } from '../model/campaign.js';
import { FaultError } from '../model/fault.js';
import type { Ruleset } from '../model/ruleset.js';
import { Scene } from '../model/scene.js';
import { branchRandom, type Random } from '../state/random.js';
import { emptyState, moveCharacter } from '../state/copies.js';
import type { CharacterState, GameState } from '../state/state.js';
import type { Journey } from './journey.js';
import { findCharacter } from '../state/roster.js';
import { quote } from '../text/words.js';
import { bagOf, fillBag } from '../mechanics/bags/bags.js';
import { HOOKS } from '../model/hooks.js';

// How the party goes into a fight, and what comes back out.

/** Those that chance had no part in are seated once. Nothing changes them, since each fight takes copies. */
const seated = new WeakMap<FightTask, GameState>();

function seatOthers(
  ruleset: Ruleset,
  task: FightTask,
  random: Random,
  { variables }: GameState,
): GameState {
  // The duration of a starting condition may read the story.
  const isFixed = !variables || task.others.every(({ member }) => member.conditions.length === 0);
  const known = isFixed && seated.get(task);
  if (known) return known;
  const before = random.join();
  const state = emptyState(ruleset, task.encounter.key, random);
  const scene = new Scene(ruleset, state);
  state.variables = variables;
  state.teams = task.encounter.teams.map(({ key }) => key);
  for (const { member, team } of task.others) join(scene, member, team);
  task.encounter.teams.forEach(({ bag }, team) => fillBag(scene, team, bag));
  if (isFixed && random.join() === before) seated.set(task, state);
  return state;
}

/** The team that cannot flee this fight. */
export const trappedIn = ({ hooks }: Ruleset, task: FightTask): number | undefined =>
  hooks & HOOKS.flight && !task.ifFled ? task.team : undefined;

/** A fight that has not begun, with copies of the party's members in it. */
export function lineUp(
  ruleset: Ruleset,
  task: FightTask,
  party: GameState,
  random: Random,
): GameState {
  const members = party.characters;
  const others = seatOthers(ruleset, task, random, party);
  if (others.characters.length + members.length > LIMITS.members)
    throw new FaultError(
      task.path,
      `with the party, this fight has over ${LIMITS.members} members`,
    );
  // Later rules may have given an enemy the id of a member that they no longer have.
  const twin = members.find(({ id }) => findCharacter(others, id));
  if (twin)
    throw new FaultError(
      task.path,
      `the party and this fight both have a ${quote(twin.id)}. Give the fight's another \`id\``,
    );
  const fight = emptyState(ruleset, task.encounter.key, random);
  const { characters } = fight;
  const seat = (other: CharacterState): void => {
    const index = characters.length;
    characters.push(moveCharacter(other, index, other.team, () => index));
  };
  for (const other of others.characters) if (other.team < task.team) seat(other);
  const first = characters.length;
  for (const member of members)
    characters.push(
      moveCharacter(member, characters.length, task.team, (source) => first + source),
    );
  for (const other of others.characters) if (other.team >= task.team) seat(other);
  fight.teams = others.teams;
  fight.variables = party.variables;
  fight.trapped = trappedIn(ruleset, task);
  if (party.bags || others.bags)
    fight.bags = fight.teams.map((_, team) =>
      team === task.team ? bagOf(party, 0) : bagOf(others, team),
    );
  if (party.pools || others.pools) {
    const none = ruleset.nobody.pools;
    fight.pools = fight.teams.map(
      (_, team) => (team === task.team ? party.pools?.[0] : others.pools?.[team]) ?? none,
    );
  }
  return fight;
}

/** Seats the fight that the campaign has come to, and plays it up to its first choice. */
export function beginFight(journey: Journey): void {
  const { ruleset, state, events } = journey;
  const task = journey.task as FightTask;
  const { key: encounter, name: encounterName, teams } = task.encounter;
  const isRetry = state.fight?.encounter === encounter && !isWon(journey);
  events?.push({
    type: 'fightStarted',
    encounter,
    encounterName,
    team: teams[task.team]!.key,
    isRetry,
  });
  // Each attempt has dice of its own, which nothing that the player does beforehand can steer.
  const random = branchRandom(state.dice, String(state.attempts++));
  state.fight = lineUp(ruleset, task, state.party, random);
  state.team = task.team;
  state.stage = 'fight';
  const scene = new Scene(ruleset, state.fight, events);
  if (events) for (const character of state.fight.characters) reportJoined(scene, character);
  startBattle(scene);
}

export const isWon = ({ state: { fight, team } }: Journey): boolean =>
  fight!.outcome!.winner === fight!.teams[team];

export const hasPartyFled = ({ state: { fight, team } }: Journey): boolean =>
  fight!.outcome!.fled?.includes(fight!.teams[team]!) === true;

/** Release 1.1 kept no count, but had won every fight that it had passed. */
export const fightsWon = ({ state, campaign }: Journey): number =>
  state.wins ??
  state.passed.filter(([block, at]) => campaign.blocks[block]![at]!.kind === 'fight').length;

/** Conditions end with the fight unless they last, and all `uses` start anew. */
export function returnFromFight(journey: Journey, hasWon: boolean): void {
  const { ruleset, state, members } = journey;
  const first = state.fight!.characters.findIndex(({ id }) => id === members[0]!.id);
  const isMember = (index: number): boolean => index >= first && index < first + members.length;
  const fight = afterLeaving(ruleset, state.fight!, isMember, ({ lasts }) => lasts);
  state.party.pools = fight.pools && [fight.pools[state.team]!];
  state.party.variables = fight.variables;
  for (let i = 0; i < members.length; i++)
    members[i] = moveCharacter(fight.characters[first + i]!, i, 0, (source) => source - first);
  // A summon or a bystander may have held more than the party can.
  const scene = new Scene(ruleset, state.party);
  if (fight.pools) capPools(scene, members[0]!);
  if (fight.bags) {
    const { items, gear } = bagOf(fight, state.team);
    state.party.bags = [
      { items, gear: gear.map((piece) => (piece.spent ? { ...piece, spent: undefined } : piece)) },
    ];
  }
  state.wins = fightsWon(journey) + Number(hasWon);
  journey.pass();
}
