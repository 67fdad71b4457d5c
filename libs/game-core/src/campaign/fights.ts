import { LIMITS } from '../limits.js';
import { startBattle } from '../mechanics/battle.js';
import { join, reportJoined } from '../mechanics/joining.js';
import { hold } from '../mechanics/stats.js';
import type { FightTask } from '../model/campaign.js';
import { FaultError } from '../model/fault.js';
import type { Ruleset } from '../model/ruleset.js';
import { Scene } from '../model/scene.js';
import { branchRandom, type Random } from '../state/random.js';
import { emptyState, moveCharacter, type CharacterState, type GameState } from '../state/state.js';
import { remembering, type Journey } from './journey.js';

// How the party goes into a fight, and what comes back out.

/** Those that chance had no part in are seated once. Nothing changes them, since each fight takes copies. */
const seated = new WeakMap<FightTask, GameState>();

/** Everyone in the encounter but those whose place the party takes. */
function seatOthers(ruleset: Ruleset, task: FightTask, random: Random): GameState {
  const known = seated.get(task);
  if (known) return known;
  const before = random.join();
  const state = emptyState(ruleset, task.encounter.key, random);
  const scene = new Scene(ruleset, state);
  state.teams = task.encounter.teams.map(({ key }) => key);
  task.encounter.teams.forEach(({ key, members }, team) => {
    for (const member of members)
      if (member.bystander || team !== task.team) join(scene, member, key);
  });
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
    const kept = member.held.filter(
      (held, i, all) =>
        ruleset.traits[held.trait]!.lasts &&
        all.findIndex(({ trait, source }) => trait === held.trait && source === held.source) === i,
    );
    const gone = member.held
      .filter((held) => !kept.includes(held))
      .map(({ trait }) => ruleset.traits[trait]!);
    if (gone.length > 0) hold(camp, member, kept, gone, null);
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
