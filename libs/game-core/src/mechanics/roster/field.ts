import { causeOf, type Frame } from '../../model/frame.js';
import { HOOKS, TRIGGERS } from '../../model/hooks.js';
import type { Scene } from '../../model/scene.js';
import {
  hasArrived,
  hasFled,
  isAlive,
  isInReserve,
  isOnField,
  isPresent,
  takesAPlace,
} from '../../state/presence.js';
import { findCharacter } from '../../state/roster.js';
import type { CharacterState, OffField } from '../../state/state.js';
import { areAllies } from '../actions/targets.js';
import { clearConditions } from '../traits/conditions.js';
import { endWithSource } from '../traits/sources.js';
import { fireTriggers } from '../traits/triggers.js';
import { isUnderWay } from '../turns/outcome.js';
import { reportJoined } from './joining.js';

// Coming onto the field, and leaving it.

export function comeOn(scene: Scene, character: CharacterState): void {
  character.offField = undefined;
  character.joinsRound = scene.state.round + 1;
  if (isUnderWay(scene)) fireTriggers(scene, character, TRIGGERS.entered);
}

function goOff(scene: Scene, character: CharacterState, to: OffField): void {
  character.offField = to;
  character.nextTurn = undefined;
  scene.mayBeDecided = true;
}

/** Ends all that lasts only while this character does, once it has fallen, fled or gone. */
export function endDependants(scene: Scene, character: CharacterState): void {
  if (!(scene.ruleset.hooks & HOOKS.endsWithSource)) return;
  endWithSource(scene, (source) => source === character.index);
  for (const other of scene.state.characters)
    if (other.summoner === character.index) endSummon(scene, other);
}

/** A fallen one goes too, or it could be revived to stay. */
export function endSummon(scene: Scene, summon: CharacterState): void {
  if (!isOnField(summon)) return;
  scene.events?.push({ type: 'dismissed', character: summon.id, name: summon.name });
  goOff(scene, summon, 'gone');
  clearConditions(scene, summon);
  endDependants(scene, summon);
}

/** With no frame behind it, `leaver` has fallen or fled, and is being replaced. */
export function changePlaces(
  scene: Scene,
  leaver: CharacterState,
  reserve: CharacterState,
  frame: Frame | null,
): void {
  scene.events?.push({
    type: 'swapped',
    character: leaver.id,
    name: leaver.name,
    target: reserve.id,
    targetName: reserve.name,
    cause: frame && causeOf(frame),
  });
  if (hasFled(leaver)) leaver.leftAPlace = undefined;
  else goOff(scene, leaver, 'reserve');
  // So that no move which was chosen before turns to it.
  leaver.joinsRound = scene.state.round + 1;
  scene.standIns?.set(leaver.index, reserve.index).delete(reserve.index);
  comeOn(scene, reserve);
}

/** The verb `swap`. */
export function swap(frame: Frame, reserve: CharacterState): void {
  const { scene, user } = frame;
  const canLeave = isOnField(user) && takesAPlace(user) && isUnderWay(scene);
  if (canLeave && isInReserve(reserve) && areAllies(user, reserve))
    changePlaces(scene, user, reserve, frame);
}

/** The verb `flee`. The fallen are left behind. */
export function flee(frame: Frame, who: CharacterState, withTeam: boolean): void {
  const { scene } = frame;
  if (!isUnderWay(scene) || scene.state.trapped === who.team) return;
  const fleeing = scene.state.characters.filter(
    (one) => (withTeam ? areAllies(who, one) : one === who) && isPresent(one) && isAlive(one),
  );
  for (const one of fleeing) {
    scene.events?.push({ type: 'fled', character: one.id, name: one.name, cause: causeOf(frame) });
    if (isOnField(one)) one.leftAPlace = true;
    goOff(scene, one, 'fled');
  }
  for (const one of fleeing) endDependants(scene, one);
}

/** The verb `enter`. In a fight that has no such latecomer, nobody comes. */
export function enter({ scene }: Frame, word: string): void {
  for (const id of scene.encounter?.latecomers.get(word) ?? []) {
    const latecomer = findCharacter(scene.state, id);
    if (!latecomer || hasArrived(latecomer) || !isUnderWay(scene)) continue;
    if (scene.state.conceded.includes(scene.state.teams[latecomer.team]!)) continue;
    latecomer.offField = undefined;
    reportJoined(scene, latecomer);
    scene.events?.push({ type: 'arrived', character: id, name: latecomer.name });
    comeOn(scene, latecomer);
  }
}
