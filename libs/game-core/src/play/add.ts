import { keyProblem, nameProblem, numberProblem } from '../text/arguments.js';
import type { Ruleset, Trait } from '../model/ruleset.js';
import { identify } from '../text/identify.js';
import { isMapping } from '../format/problems.js';
import { LIMITS } from '../limits.js';
import { join, plainMember } from '../mechanics/roster/joining.js';
import { Scene } from '../model/scene.js';
import { TOO_MUCH_HELD } from '../mechanics/traits/holding.js';
import { pursesOf } from '../mechanics/pools/starting-pools.js';
import { MAX_MANA } from '../mechanics/stats/stats.js';
import { unmetToKeep } from '../mechanics/traits/gear.js';
import { slotProblem } from '../mechanics/traits/traits.js';
import { findCharacter } from '../state/roster.js';
import { emptyState, cloneState } from '../state/copies.js';
import type { CharacterState, GameState } from '../state/state.js';
import { describeValue, quote } from '../text/words.js';
import type { Addition, NewCharacter } from '../model/commands.js';
import { checkCarried, unpack } from './carried.js';
import { refuse, refuseInvalid, refuseUnknown, type Refusal } from './refusal.js';
import { seedRandom } from '../state/random.js';
import { unlessFault } from '../model/fault.js';
import { refuseWearer } from './check-gear.js';
import { ranksProblem } from '../mechanics/traits/talents.js';
import { hasStarted } from '../state/presence.js';

/** A character's own, and those of the command that adds it. */
const KEYS = Object.keys({
  class: 0,
  name: 0,
  id: 0,
  level: 0,
  stats: 0,
  gear: 0,
  style: 0,
  talents: 0,
  granted: 0,
  team: 0,
  type: 0,
  pools: 0,
  sharedBy: 0,
  health: 0,
  mana: 0,
  experience: 0,
  conditions: 0,
  learned: 0,
  set: 0,
  change: 0,
  origin: 0,
  statSeed: 0,
} satisfies Record<keyof Addition | 'type', 0>);

function checkStats({ statIndexes }: Ruleset, stats: NewCharacter['stats']): Refusal | null {
  if (stats == null) return null;
  if (typeof stats !== 'object')
    return refuseInvalid(`stats must be a mapping, not ${describeValue(stats)}`);
  for (const [key, value] of Object.entries(stats)) {
    const stat = statIndexes.get(key);
    if (stat === undefined) return refuseUnknown('stat', key, statIndexes.keys());
    const problem = value === null && stat === MAX_MANA ? null : numberProblem(key, value, {});
    if (problem) return refuseInvalid(problem);
  }
  return null;
}

function checkOutfit(
  { traitsByKey, slots }: Ruleset,
  { gear, style }: NewCharacter,
): Refusal | null {
  if (style != null && !traitsByKey.style.has(style)) {
    return refuseUnknown('style', style, traitsByKey.style.keys());
  }
  if (gear == null) return null;
  if (!Array.isArray(gear)) return refuseInvalid(`gear must be a list, not ${describeValue(gear)}`);
  if (gear.length + (style == null ? 0 : 1) > LIMITS.held) return refuseInvalid(TOO_MUCH_HELD);
  const worn: Trait[] = [];
  for (const key of gear) {
    const piece = traitsByKey.gear.get(key);
    if (!piece) return refuseUnknown('gear', key, traitsByKey.gear.keys());
    const problem = slotProblem(slots, worn, piece);
    if (problem) return refuseInvalid(problem);
    worn.push(piece);
  }
  return null;
}

function checkTalents(
  { traitsByKey: { talent: known } }: Ruleset,
  { talents, granted }: NewCharacter,
): Refusal | null {
  if (talents != null && !Array.isArray(talents))
    return refuseInvalid(`talents must be a list, not ${describeValue(talents)}`);
  if (granted != null && !isMapping(granted as unknown))
    return refuseInvalid(`granted must be a mapping, not ${describeValue(granted)}`);
  for (const key of [...(talents ?? []), ...Object.keys(granted ?? {})])
    if (!known.has(key)) return refuseUnknown('talent', key, known.keys());
  const problems = Object.entries(granted ?? {}).map(([key, ranks]) =>
    numberProblem(key, ranks, { whole: true }),
  );
  return refuseInvalid(
    problems.find(Boolean) ?? ranksProblem((talents ?? []).map((key) => known.get(key)!)),
  );
}

/** One who comes with its `health` is from another game, where it was judged as it put each piece on. */
function checkWearing(ruleset: Ruleset, character: NewCharacter): Refusal | null {
  const isChoosy = (key: string): boolean => ruleset.traitsByKey.gear.get(key)!.needs.length > 0;
  if (character.health != null || !character.gear?.some(isChoosy)) return null;
  const scene = new Scene(ruleset, emptyState(ruleset, null, seedRandom(1)));
  return unlessFault(() => {
    const tried = add(scene, { ...character, conditions: [] });
    const worn = tried.held.filter(({ trait }) => ruleset.traits[trait]!.kind === 'gear');
    const refusals = worn.map((held) =>
      refuseWearer(tried, ruleset.traits[held.trait]!, unmetToKeep(scene, tried, held)),
    );
    return refusals.find(Boolean) ?? null;
  }, null);
}

export function checkRoom(state: GameState, id: string): Refusal | null {
  if (findCharacter(state, id))
    return refuse('ID_TAKEN', `there is already a ${quote(id)}. Give another name or id`);
  if (state.characters.length < LIMITS.members) return null;
  return refuse('TOO_MANY_CHARACTERS', `a fight holds at most ${LIMITS.members} characters`);
}

function checkPlace(scene: Scene, addition: Addition): Refusal | null {
  const { state, ruleset } = scene;
  if (!ruleset.turns.isFight)
    return addition.team == null ? null : refuseInvalid(nameProblem('team', addition.team));
  const { id } = identify(addition, addition.class);
  const noRoom = checkRoom(state, id);
  if (noRoom) return noRoom;
  if (hasStarted(state) && !state.teams.includes(addition.team!)) {
    return refuseUnknown('team', addition.team, state.teams);
  }
  return refuseInvalid(nameProblem('team', addition.team));
}

/** Checks the character alone, and not whether the game has room for it. */
export function checkNewCharacter(ruleset: Ruleset, character: NewCharacter): Refusal | null {
  if (!isMapping(character as unknown))
    return refuseInvalid(`a character must be a mapping, not ${describeValue(character)}`);
  const { name, id, level } = character;
  const classes = ruleset.traitsByKey.class;
  if (!classes.has(character.class)) return refuseUnknown('class', character.class, classes.keys());
  const problem =
    keyProblem(character, KEYS) ??
    (name == null ? null : nameProblem('name', name)) ??
    (id == null ? null : nameProblem('id', id)) ??
    numberProblem('level', level ?? 1, { whole: true });
  return (
    refuseInvalid(problem) ??
    checkStats(ruleset, character.stats) ??
    checkOutfit(ruleset, character) ??
    checkTalents(ruleset, character) ??
    checkCarried(ruleset, character) ??
    checkWearing(ruleset, character)
  );
}

export function checkAddition(scene: Scene, addition: Addition): Refusal | null {
  return checkNewCharacter(scene.ruleset, addition) ?? checkPlace(scene, addition);
}

/** Refuses a team whose members have brought more between them than their shared pool holds. */
export function checkPurses(scene: Scene): Refusal | null {
  const { state, ruleset } = scene;
  const over = state.purses?.find(
    ({ team, pool, left }) => left > 0 && pursesOf(scene, team, pool).length > 1,
  );
  if (!over) return null;
  const problem = `the team ${quote(state.teams[over.team]!)} brings more ${ruleset.pools[over.pool]!.name} than it can hold`;
  return refuseInvalid(`${problem}. Lower a member's \`pools\``);
}

/** For the command `add`, whose newcomer may bring more than its team has room for. */
export function checkLoneAddition(scene: Scene, addition: Addition): Refusal | null {
  const refusal = checkAddition(scene, addition);
  if (refusal || !addition.pools || !scene.state.purses || checkPurses(scene)) return refusal;
  const tried = new Scene(scene.ruleset, cloneState(scene.state));
  add(tried, addition);
  return checkPurses(tried);
}

export function add(scene: Scene, addition: Addition): CharacterState {
  const { traitsByKey } = scene.ruleset;
  const origin = traitsByKey.class.get(addition.class)!;
  const { id, name } = identify(addition, origin.key, origin.name);
  const traits = (addition.gear ?? []).map((key) => traitsByKey.gear.get(key)!);
  if (addition.style != null) traits.push(traitsByKey.style.get(addition.style)!);
  for (const key of addition.talents ?? []) traits.push(traitsByKey.talent.get(key)!);
  const granted = addition.granted
    ? new Map(
        Object.entries(addition.granted).map(([key, ranks]) => [
          traitsByKey.talent.get(key)!.index,
          ranks,
        ]),
      )
    : undefined;
  const member = {
    ...plainMember(id, name, origin.index, (addition.level ?? 1) + 0),
    traits,
    granted,
  };
  const { starts, brings } = unpack(scene.ruleset, addition);
  return join(scene, { ...member, ...starts }, addition.team ?? null, { brings });
}
