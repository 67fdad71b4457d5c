import type { LostChoiceReason } from '../../model/events.js';
import { FaultError } from '../../model/fault.js';
import type { Frame } from '../../model/frame.js';
import type { Action } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import type { Scheduler } from '../../model/scheduler.js';
import { NONE, type CharacterState, type GameState, type PendingMove } from '../../state/state.js';
import { findAction } from '../actions/learning.js';
import { priceInScratch, obstacleOf } from '../actions/moves.js';
import { shortfall } from '../pools/pools.js';
import { asListed, beginRound, byInitiative, turnOrder } from './rounds.js';
import {
  areAllies,
  drawOne,
  isCandidate,
  isLegalTarget,
  unmetRequirement,
} from '../actions/targets.js';
import { beginTurn, endTurn, mayAct, playMove, whoeverIsCurrent } from './turns.js';
import { takesTurn } from '../../state/presence.js';

type Excuse = readonly [reason: LostChoiceReason, detail: string | null];

function whyNoTarget(frame: Frame, action: Action, side: readonly CharacterState[]): Excuse {
  const candidate = side.find((other) =>
    isCandidate(frame.scene, action.target, frame.user, other),
  );
  if (!candidate) return ['NO_TARGET', null];
  return ['REQUIREMENT_NOT_MET', unmetRequirement(frame, action, candidate)!.reason];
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
  const legal = side.filter((other) => isLegalTarget(frame, action, other));
  if (legal.length === 0) return whyNoTarget(frame, action, side);
  const target = action.aimed
    ? (legal.find(({ index }) => index === move.target) ?? drawOne(scene, legal)!)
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

/** `played` gathers the choices that a fault may be blamed on, with the latest last. */
function playTurns(scene: Scene, moves: NonNullable<GameState['pending']>, played: number[]): void {
  const { state } = scene;
  const actions = state.characters.map((user) => chosenAction(scene, user, moves[user.index]));
  const counts = (i: number): boolean => actions[i] !== undefined && moves[i]!.fault === undefined;
  const priorities = state.characters.map((user, i) => {
    const action = actions[i];
    if (!action?.priority || !counts(i)) return 0;
    played.push(i);
    const priority = action.priority(priceInScratch(scene, user, action, moves[i]!.values));
    played.pop();
    return priority;
  });
  // The sort is stable, so initiative decides between equal priorities.
  state.order = byInitiative(scene).toSorted((a, b) => priorities[b]! - priorities[a]!);
  state.pending = undefined;
  state.current = NONE;
  scene.events?.push({ type: 'turnsOrdered', order: turnOrder(state) });
  for (const index of state.order) {
    const [user, action] = [state.characters[index]!, actions[index]];
    if (!takesTurn(state, user)) continue;
    scene.countWork(1, 'turns');
    if (beginTurn(scene, user)) {
      if (counts(index)) played.push(index);
      if (action) playPending(scene, user, action, moves[index]!);
      else playMove(scene, user, null, null);
    }
    if (state.outcome === null) endTurn(scene, user);
    if (state.outcome !== null) return;
  }
}

function advance(scene: Scene): void {
  const { state } = scene;
  const played: number[] = [];
  try {
    while (state.outcome === null) {
      if (!state.pending && beginRound(scene, asListed)) return;
      const moves = (state.pending ??= []);
      const next = state.characters.find((other) => !moves[other.index] && mayAct(scene, other));
      if (next) return void (state.current = next.index);
      playTurns(scene, moves, played);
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
  state.pending &&= state.pending.map((move, i) =>
    teams.includes(state.teams[state.characters[i]!.team]!) ? move : null,
  );
}
