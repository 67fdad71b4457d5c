import { LIMITS } from '../limits.js';
import { startBattle } from '../mechanics/battle.js';
import { join, reportJoined } from '../mechanics/joining.js';
import { hold } from '../mechanics/holding.js';
import type { FightTask } from '../model/campaign.js';
import { FaultError } from '../model/fault.js';
import type { Ruleset } from '../model/ruleset.js';
import { Scene } from '../model/scene.js';
import { branchRandom, type Random } from '../state/random.js';
import {
  emptyState,
  moveCharacter,
  type CharacterState,
  type GameState,
  type Held,
} from '../state/state.js';
import { remembering, type Journey } from './journey.js';

// How the party goes into a fight, and what comes back out.

/** Those that chance had no part in are seated once. Nothing changes them, since each fight takes copies. */
const seated = new WeakMap<FightTask, GameState>();

function seatOthers(ruleset: Ruleset, task: FightTask, random: Random): GameState {
  const known = seated.get(task);
  if (known) return known;
  const before = random.join();
  const state = emptyState(ruleset, task.encounter.key, random);
  const scene = new Scene(ruleset, state);
  state.teams = task.encounter.teams.map(({ key }) => key);
  for (const { member, team } of task.others) join(scene, member, team);
  if (random.join() === before) seated.set(task, state);
  return state;
}

function lineUp({ ruleset, state, members }: Journey, task: FightTask): GameState {
  // Each attempt has dice of its own, which nothing that the player does beforehand can steer.
  const random = branchRandom(state.dice, String(state.attempts++));
  const others = seatOthers(ruleset, task, random);
  if (others.characters.length + members.length > LIMITS.members)
    throw new FaultError(
      task.path,
      `with the party, this fight has over ${LIMITS.members} members`,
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
  if (state.party.pools || others.pools) {
    const none = ruleset.pools.map(() => 0);
    fight.pools = fight.teams.map(
      (_, team) => (team === task.team ? state.party.pools?.[0] : others.pools?.[team]) ?? none,
    );
  }
  return fight;
}

/** Seats the fight that the campaign has come to, and plays it up to its first choice. */
export function beginFight(journey: Journey): void {
  const { ruleset, state, events } = journey;
  const task = journey.task as FightTask;
  const { key: encounter, name: encounterName, teams } = task.encounter;
  const isRetry = state.stage === 'lost';
  if (isRetry) state.retries++;
  events?.push({
    type: 'fightStarted',
    encounter,
    encounterName,
    team: teams[task.team]!.key,
    isRetry,
  });
  state.fight = lineUp(journey, task);
  state.team = task.team;
  state.stage = 'fight';
  const scene = new Scene(ruleset, state.fight, events);
  if (events) for (const character of state.fight.characters) reportJoined(scene, character);
  startBattle(scene);
}

/** Copies of a condition that now have the same source become one. */
function lastingOf({ traits }: Ruleset, member: CharacterState): Held[] {
  const kept: Held[] = [];
  for (const held of member.held) {
    const { lasts, maxStacks } = traits[held.trait]!;
    if (!lasts || held.turns === 0) continue;
    const twin = kept.find(({ trait, source }) => trait === held.trait && source === held.source);
    if (!twin) kept.push(held);
    else
      kept[kept.indexOf(twin)] = {
        ...held,
        stacks: Math.min(twin.stacks + held.stacks, maxStacks),
        turns: twin.turns === null || held.turns === null ? null : Math.max(twin.turns, held.turns),
      };
  }
  return kept;
}

/** Conditions end with the fight, silently, unless they last. A source who is left behind gives way to the bearer. */
function returnToCamp({ ruleset, state, members }: Journey, fight: GameState): void {
  const first = fight.characters.findIndex(({ id }) => id === members[0]!.id);
  const { length } = members;
  const camp = new Scene(ruleset, state.party);
  state.party.pools = fight.pools && [fight.pools[state.team]!];
  for (let i = 0; i < length; i++)
    members[i] = moveCharacter(fight.characters[first + i]!, i, 0, (source) =>
      source >= first && source < first + length ? source - first : i,
    );
  for (const member of members) {
    const kept = lastingOf(ruleset, member);
    const changed = member.held
      .filter((held) => !kept.includes(held))
      .map(({ trait }) => ruleset.traits[trait]!);
    if (changed.length > 0) hold(camp, member, kept, changed, null);
  }
}

/** Follows a fight's end, and says whether the party won. After a loss it stays as it entered, for a retry. */
export function finishFight(journey: Journey): boolean {
  const { state, cursor } = journey;
  const fight = state.fight!;
  if (fight.outcome!.winner !== fight.teams[state.team]) {
    journey.end(false);
    return false;
  }
  returnToCamp(journey, fight);
  state.story = [];
  state.passed = remembering(state.passed, [cursor.block, cursor.at++]);
  return true;
}
