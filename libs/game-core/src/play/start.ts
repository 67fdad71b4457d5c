import type { Ruleset, Team } from '../compiler/ruleset.js';
import { join } from '../mechanics/joining.js';
import { Scene } from '../mechanics/scene.js';
import { seedRandom } from '../state/random.js';
import { emptyState } from '../state/state.js';
import { quote } from '../text/words.js';
import { checkCommand } from './check.js';
import type { NewCharacter } from './commands.js';
import type { GameEvent } from './events.js';
import { add, checkAddition } from './newcomers.js';
import { performCommand } from './perform.js';
import { faultResult, type PlayResult } from './play.js';
import { refuse, refuseInvalid, refuseUnknown, type Refusal } from './refusal.js';

export interface Party {
  readonly team: string;
  readonly members: readonly NewCharacter[];
}

export interface GameOptions {
  readonly encounter?: string;
  /** With an encounter, each takes the place of that team's members. Without, they are the fight. */
  readonly teams?: readonly Party[];
  /** The same rules, seed and commands give the same game. The default is 1. */
  readonly seed?: string | number;
}

function seatParty(scene: Scene, { team, members }: Party): Refusal | null {
  if (!Array.isArray(members) || members.length === 0) {
    return refuseInvalid(`the team ${quote(String(team))} needs at least one member`);
  }
  for (const member of members) {
    const addition = { ...member, team };
    const refusal = checkAddition(scene, addition);
    if (refusal) return refusal;
    add(scene, addition);
  }
  return null;
}

function seatTeam(scene: Scene, { key, members }: Team): Refusal | null {
  for (const member of members) {
    if (scene.state.characters.some(({ id }) => id === member.id)) {
      return refuse(
        'ID_TAKEN',
        `the encounter already has a ${quote(member.id)}. Give another name or id`,
      );
    }
    join(scene, member, key);
  }
  return null;
}

/** Brings in the encounter's teams, or the parties that take their places. */
export function seatTeams(scene: Scene, parties: readonly Party[] = []): Refusal | null {
  const teams = scene.encounter?.teams;
  const keys = teams?.map(({ key }) => key) ?? [];
  scene.state.teams = keys;
  const names = parties.map(({ team }) => team);
  const stranger = teams && parties.find(({ team }) => !keys.includes(team));
  if (stranger) return refuseUnknown('team', stranger.team, keys);
  if (new Set(names).size < names.length) return refuseInvalid('each team may be given only once');
  for (const team of teams?.map((own) => parties[names.indexOf(own.key)] ?? own) ?? parties) {
    const refusal = 'key' in team ? seatTeam(scene, team) : seatParty(scene, team);
    if (refusal) return refusal;
  }
  return null;
}

function open(scene: Scene, parties: readonly Party[]): Refusal | null {
  const refusal = seatTeams(scene, parties);
  if (refusal || scene.ruleset.turns === null || scene.state.teams.length === 0) return refusal;
  const start = { type: 'start' } as const;
  const notReady = checkCommand(scene, start);
  if (!notReady) performCommand(scene, start);
  return notReady;
}

/**
 * A new game, played up to its first choice. With neither an encounter nor teams it is empty, and
 * waits for `add` commands and, where there are turns, a `start`.
 */
export function startGame(ruleset: Ruleset, options: GameOptions = {}): PlayResult {
  const encounter = options.encounter ?? null;
  if (encounter !== null && !ruleset.encounters.has(encounter)) {
    return { ok: false, refusal: refuseUnknown('encounter', encounter, ruleset.encounters.keys()) };
  }
  const state = emptyState(encounter, seedRandom(options.seed ?? 1));
  const events: GameEvent[] = [];
  try {
    const refusal = open(new Scene(ruleset, state, events), options.teams ?? []);
    return refusal ? { ok: false, refusal } : { ok: true, state, events };
  } catch (error) {
    return faultResult(error);
  }
}
