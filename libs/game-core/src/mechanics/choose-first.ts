import type { LostChoiceReason } from '../model/events.js';
import type { Frame } from '../model/frame.js';
import type { Action } from '../model/ruleset.js';
import type { Scene } from '../model/scene.js';
import { NONE, type CharacterState, type GameState, type PendingMove } from '../state/state.js';
import { findAction } from './learning.js';
import { consider, obstacleOf } from './moves.js';
import { shortfall } from './pools.js';
import { asListed, beginRound, byInitiative, takesTurn, turnOrder } from './rounds.js';
import { areAllies, drawOne, isCandidate, legalTargets, unmetRequirement } from './targets.js';
import { beginTurn, endTurn, mayAct, playMove, type Scheduler } from './turns.js';

type Excuse = readonly [reason: LostChoiceReason, detail: string | null];

function whyNoTarget(frame: Frame, action: Action): Excuse {
  const { scene, user } = frame;
  const candidate = scene.state.characters.find((other) =>
    isCandidate(scene, action.target, user, other),
  );
  if (!candidate) return ['NO_TARGET', null];
  return ['REQUIREMENT_NOT_MET', unmetRequirement(frame, action, candidate)!.reason];
}

/** Plays a move as nearly as it still can be played, or says why it cannot be. */
function tryMove(
  scene: Scene,
  user: CharacterState,
  action: Action,
  move: PendingMove,
): Excuse | null {
  const frame = consider(scene, user, action, move.values);
  const obstacle = obstacleOf(frame, action);
  if (obstacle === 'CANNOT_AFFORD') return [obstacle, shortfall(frame, action.spends)!.pool.name];
  if (obstacle) return [obstacle, null];
  const legal = legalTargets(frame, action);
  if (legal.length === 0) return whyNoTarget(frame, action);
  const target = action.aimed
    ? (legal.find(({ index }) => index === move.target) ?? drawOne(scene, legal)!)
    : null;
  playMove(scene, user, action, target, move.values);
  return null;
}

/** `chosen` is the action as the round's turns began. Its user may have lost it since. */
function playPending(scene: Scene, user: CharacterState, chosen: Action, move: PendingMove): void {
  scene.beginCommand();
  const excuse = findAction(scene.ruleset, user, chosen.id)
    ? tryMove(scene, user, chosen, move)
    : (['UNKNOWN_ACTION', null] as const);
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

function playTurns(scene: Scene, moves: NonNullable<GameState['pending']>): void {
  const { state } = scene;
  const actions = state.characters.map((user) => chosenAction(scene, user, moves[user.index]));
  const priorities = state.characters.map((user, i) => {
    const action = actions[i];
    return action?.priority?.(consider(scene, user, action, moves[i]!.values)) ?? 0;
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
      if (action) playPending(scene, user, action, moves[index]!);
      else playMove(scene, user, null, null);
    }
    if (state.outcome === null) endTurn(scene, user);
    if (state.outcome !== null) return;
  }
}

function advance(scene: Scene): void {
  const { state } = scene;
  while (state.outcome === null) {
    if (!state.pending && beginRound(scene, asListed)) return;
    const moves = (state.pending ??= []);
    const next = state.characters.find((other) => !moves[other.index] && mayAct(scene, other));
    if (next) return void (state.current = next.index);
    playTurns(scene, moves);
  }
}

/** Everyone chooses in secret, as listed, and then all the round's turns are played. */
export const CHOOSE_FIRST: Scheduler = {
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

/** Makes a copy of a state into what `viewer` knows of it. The other teams have still to choose. */
export function forgetOthersChoices(state: GameState, viewer: CharacterState): void {
  state.pending &&= state.pending.map((move, i) =>
    areAllies(viewer, state.characters[i]!) ? move : null,
  );
}
