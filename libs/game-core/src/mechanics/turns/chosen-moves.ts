import type { LostChoiceReason } from '../../model/events.js';
import type { Frame } from '../../model/frame.js';
import type { Action } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import { isInReserve } from '../../state/presence.js';
import { movesIn, NONE, type CharacterState, type PendingMove } from '../../state/state.js';
import { findAction } from '../actions/learning.js';
import { obstacleOf, priceInScratch } from '../actions/moves.js';
import {
  areAllies,
  drawTarget,
  isCandidate,
  isLegalTarget,
  unmetRequirement,
} from '../actions/targets.js';
import { shortfall } from '../pools/pools.js';
import { endIfDecided, isOver } from './outcome.js';
import { mayAct, playMove } from './turns.js';

// Playing what was chosen before the round's turns began, in a fight that has moved on since.

type Excuse = readonly [reason: LostChoiceReason, detail: string | null];

function whyNoTarget(frame: Frame, action: Action, side: readonly CharacterState[]): Excuse {
  const candidate = side.find((other) =>
    isCandidate(frame.scene, action.target, frame.user, other),
  );
  const unmet = candidate && unmetRequirement(frame, action, candidate);
  return unmet ? ['REQUIREMENT_NOT_MET', unmet.reason] : ['NO_TARGET', null];
}

/** Whom a move may turn to: what was aimed at a friend stays with friends, and at a foe with foes. */
function sideOf(
  { state: { characters } }: Scene,
  user: CharacterState,
  move: PendingMove,
): readonly CharacterState[] {
  if (move.target === NONE) return characters;
  const isForFriend = areAllies(user, characters[move.target]!);
  return characters.filter((other) => areAllies(user, other) === isForFriend);
}

/** What was aimed at one who has left the field lands on who took its place. */
export function standInFor({ standIns }: Scene, target: number): number {
  let index = target;
  while (standIns?.has(index)) index = standIns.get(index)!;
  return index;
}

const retarget = (scene: Scene, user: CharacterState, legal: CharacterState[]): CharacterState =>
  scene.ruleset.origins[user.origin]!.class.retargetsFirst ? legal[0]! : drawTarget(scene, legal)!;

/** Plays a move as nearly as it still can be played, or says why it cannot be. */
function tryMove(
  scene: Scene,
  user: CharacterState,
  action: Action,
  move: PendingMove,
): Excuse | null {
  if (move.fault !== undefined) return ['FAULT', move.fault];
  if (!findAction(scene.ruleset, user, action.id)) return ['UNKNOWN_ACTION', null];
  const frame = priceInScratch(scene, user, action, move.values);
  const obstacle = obstacleOf(frame, action);
  if (obstacle === 'CANNOT_AFFORD') return [obstacle, shortfall(frame, action.spends)!.pool.name];
  if (obstacle) return [obstacle, null];
  const side = sideOf(scene, user, move);
  const aimedAt = standInFor(scene, move.target);
  // One who has only just gone into reserve is not who was meant.
  const isMeant = (other: CharacterState): boolean =>
    !action.aimed ||
    other.index === aimedAt ||
    !(isInReserve(other) && other.joinsRound > scene.state.round);
  const legal = side.filter((other) => isLegalTarget(frame, action, other) && isMeant(other));
  if (legal.length === 0) return whyNoTarget(frame, action, side);
  const target = action.aimed
    ? (legal.find(({ index }) => index === aimedAt) ?? retarget(scene, user, legal))
    : null;
  playMove(scene, user, action, target, move.values);
  return null;
}

/** `chosen` is the action as the round's turns began. Its user may have lost it since. */
function playPending(scene: Scene, user: CharacterState, chosen: Action, move: PendingMove): void {
  scene.beginCommand();
  const excuse = tryMove(scene, user, chosen, move);
  if (!excuse) return;
  const [reason, detail] = excuse;
  const { id: character, name } = user;
  scene.events?.push({
    type: 'choiceLost',
    character,
    name,
    action: chosen.id,
    actionName: chosen.name,
    reason,
    detail,
  });
}

export function chosenAction(
  { ruleset }: Scene,
  user: CharacterState,
  move?: PendingMove | null,
): Action | undefined {
  if (move?.action == null) return undefined;
  return (
    findAction(ruleset, user, move.action) ?? ruleset.actions.find(({ id }) => id === move.action)
  );
}

export function playChosen(
  scene: Scene,
  user: CharacterState,
  latest: PendingMove | null | undefined,
  actions: readonly (Action | undefined)[] = [],
): void {
  if (!actions.some(Boolean)) return playMove(scene, user, null, null);
  movesIn(latest).forEach((move, i) => {
    const action = actions[i];
    if (!action || (i > 0 && (isOver(scene) || endIfDecided(scene) || !mayAct(scene, user))))
      return;
    playPending(
      scene,
      user,
      action,
      latest!.fault === undefined ? move : { ...move, fault: latest!.fault },
    );
  });
}
