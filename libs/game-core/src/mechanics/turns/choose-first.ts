import type { LostChoiceReason } from '../../model/events.js';
import { FaultError } from '../../model/fault.js';
import type { Frame } from '../../model/frame.js';
import { HOOKS } from '../../model/hooks.js';
import type { Action } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import type { Scheduler } from '../../model/scheduler.js';
import { NONE, type CharacterState, type GameState, type PendingMove } from '../../state/state.js';
import { findAction } from '../actions/learning.js';
import { priceInScratch, obstacleOf } from '../actions/moves.js';
import { shortfall } from '../pools/pools.js';
import { asListed, byInitiative, turnOrder, turnRound } from './rounds.js';
import {
  areAllies,
  drawOne,
  isCandidate,
  isLegalTarget,
  unmetRequirement,
} from '../actions/targets.js';
import { beginTurn, endTurn, mayAct, playMove, whoeverIsCurrent } from './turns.js';
import { takesTurn } from '../../state/presence.js';
import { stopsToReplace } from '../roster/reserves.js';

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
function standInFor({ standIns }: Scene, target: number): number {
  let index = target;
  while (standIns?.has(index)) index = standIns.get(index)!;
  return index;
}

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
  // One who has only just gone into reserve is not who was meant.
  const legal = side.filter(
    (other) => isLegalTarget(frame, action, other) && !scene.standIns?.has(other.index),
  );
  if (legal.length === 0) return whyNoTarget(frame, action, side);
  const aimedAt = standInFor(scene, move.target);
  const target = action.aimed
    ? (legal.find(({ index }) => index === aimedAt) ?? drawOne(scene, legal)!)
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

function chosenAction(
  { ruleset }: Scene,
  user: CharacterState,
  move?: PendingMove | null,
): Action | undefined {
  if (move?.action == null) return undefined;
  return (
    findAction(ruleset, user, move.action) ?? ruleset.actions.find(({ id }) => id === move.action)
  );
}

type Moves = NonNullable<GameState['pending']>;

const isBlamable = (move: Moves[number] | undefined): boolean =>
  move?.action != null && move.fault === undefined;

function orderTurns(scene: Scene, moves: Moves, played: number[]): void {
  const { state } = scene;
  const priorities = state.characters.map((user, i) => {
    const action = chosenAction(scene, user, moves[i]);
    if (!action?.priority || !isBlamable(moves[i])) return 0;
    played.push(i);
    const priority = action.priority(priceInScratch(scene, user, action, moves[i]!.values));
    played.pop();
    return priority;
  });
  // The sort is stable, so initiative decides between equal priorities.
  state.order = byInitiative(scene).toSorted((a, b) => priorities[b]! - priorities[a]!);
  scene.standIns = scene.ruleset.hooks & HOOKS.reserves ? new Map() : null;
  scene.events?.push({ type: 'turnsOrdered', order: turnOrder(state) });
}

/** Keeps the moves that are still to be played, while a team chooses a reserve. */
function breakOff(scene: Scene, moves: Moves, place: number): void {
  const { state } = scene;
  const left = state.order.slice(place);
  state.pending = moves.map((move, i) =>
    move && left.includes(i) ? { ...move, target: standInFor(scene, move.target) } : null,
  );
  state.place = place;
  state.phase = 'playing';
}

/** `played` gathers the choices that a fault may be blamed on, with the latest last. */
function playTurns(scene: Scene, moves: Moves, played: number[]): void {
  const { state } = scene;
  const actions = state.characters.map((user) => chosenAction(scene, user, moves[user.index]));
  const { order, place: first } = state;
  state.pending = state.phase = undefined;
  state.place = 0;
  state.current = NONE;
  for (let place = first; place < order.length; place++) {
    const index = order[place]!;
    const [user, action] = [state.characters[index]!, actions[index]];
    if (!takesTurn(state, user)) continue;
    scene.countWork(1, 'turns');
    if (beginTurn(scene, user)) {
      if (isBlamable(moves[index])) played.push(index);
      if (action) playPending(scene, user, action, moves[index]!);
      else playMove(scene, user, null, null);
    }
    if (state.outcome === null) endTurn(scene, user);
    if (state.outcome !== null) return;
    if (stopsToReplace(scene)) return state.replacing && breakOff(scene, moves, place + 1);
  }
}

function advance(scene: Scene): void {
  const { state } = scene;
  const played: number[] = [];
  try {
    while (state.outcome === null && !state.replacing) {
      if (stopsToReplace(scene)) {
        if (state.phase === 'playing') breakOff(scene, state.pending!, state.place);
      } else if (!state.pending) {
        if (turnRound(scene, asListed)) state.pending = [];
      } else {
        const moves = state.pending;
        if (state.phase !== 'playing') {
          const next = state.characters.find((one) => !moves[one.index] && mayAct(scene, one));
          if (next) return void (state.current = next.index);
          orderTurns(scene, moves, played);
        }
        playTurns(scene, moves, played);
      }
    }
  } catch (error) {
    if (error instanceof FaultError)
      error.chooser = played.find((index) => index === error.applier) ?? played.at(-1);
    throw error;
  }
}

/** Everyone chooses in secret, as listed, and then all the round's turns are played. */
export const CHOOSE_FIRST: Scheduler = {
  isFight: true,
  choosesFirst: true,
  actors: whoeverIsCurrent,
  advance,
  passOver: advance,
  take(scene, user, action, target, values = action?.values ?? []) {
    const { state } = scene;
    const move = { action: action?.id ?? null, target: target?.index ?? NONE, values };
    state.pending = state.characters.map((other, i) =>
      other === user ? move : (state.pending![i] ?? null),
    );
    scene.events?.push({ type: 'chose', character: user.id, name: user.name });
    advance(scene);
  },
};

/** Makes a copy of a state into what these teams know of it. The others have still to choose. */
export function forgetOthersChoices(state: GameState, teams: readonly string[]): void {
  const isOwn = (index: number): boolean =>
    teams.includes(state.teams[state.characters[index]!.team]!);
  state.pending &&= state.pending.map((move, i) => (isOwn(i) ? move : null));
  state.picks &&= state.picks.filter(isOwn);
}
