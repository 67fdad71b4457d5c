import { LIMITS } from '../../limits.js';
import { FaultError } from '../../model/fault.js';
import { HOOKS } from '../../model/hooks.js';
import { floor } from '../../model/numbers.js';
import type { Scene } from '../../model/scene.js';
import type { Scheduler } from '../../model/scheduler.js';
import { takesTurn } from '../../state/presence.js';
import {
  movesIn,
  NONE,
  type CharacterState,
  type GameState,
  type PendingMove,
} from '../../state/state.js';
import { priceInScratch } from '../actions/moves.js';
import { stopsToReplace } from '../roster/reserves.js';
import { chosenAction, playChosen, standInFor } from './chosen-moves.js';
import { ALL_CHOSEN, runHappenings } from './happenings.js';
import { endIfDecided } from './outcome.js';
import { asListed, byInitiative, turnOrder, turnRound } from './rounds.js';
import { beginTurn, endTurn, mayAct, whoeverIsCurrent } from './turns.js';

type Moves = NonNullable<GameState['pending']>;

const isBlamable = (latest: Moves[number] | undefined): boolean =>
  latest?.fault === undefined && movesIn(latest).some(({ action }) => action !== null);

/** With several moves, the slowest counts. */
function priorityOf(scene: Scene, user: CharacterState, latest: Moves[number] | undefined): number {
  if (!isBlamable(latest)) return 0;
  const priorities = movesIn(latest).map((move) => {
    const action = chosenAction(scene, user, move);
    return action?.priority?.(priceInScratch(scene, user, action, move.values)) ?? 0;
  });
  return Math.min(...priorities);
}

function orderTurns(scene: Scene, moves: Moves, played: number[]): void {
  const { state, ruleset } = scene;
  const priorities = state.characters.map((user, i) => {
    played.push(i);
    const priority = priorityOf(scene, user, moves[i]);
    played.pop();
    return priority;
  });
  // The sort is stable, so initiative decides between equal priorities.
  state.order = ruleset.turns.weighsPriority
    ? byInitiative(scene, priorities)
    : byInitiative(scene).toSorted((a, b) => priorities[b]! - priorities[a]!);
  scene.standIns = ruleset.hooks & HOOKS.reserves ? new Map() : null;
  scene.events?.push({ type: 'turnsOrdered', order: turnOrder(state) });
}

/** Keeps the moves that are still to be played, while a team chooses a reserve. */
function breakOff(scene: Scene, moves: Moves, place: number): void {
  const { state } = scene;
  const left = state.order.slice(place);
  const aimed = (move: PendingMove): PendingMove => ({
    ...move,
    target: standInFor(scene, move.target),
    earlier: move.earlier?.map(aimed),
  });
  state.pending = moves.map((move, i) => (move && left.includes(i) ? aimed(move) : null));
  state.place = place;
  state.phase = 'playing';
}

/** `played` gathers the choices that a fault may be blamed on, with the latest last. */
function playTurns(scene: Scene, moves: Moves, played: number[]): void {
  const { state } = scene;
  // Looked up beforehand, since their users may lose them on the way.
  const actions = state.characters.map((user) =>
    movesIn(moves[user.index]).map((move) => chosenAction(scene, user, move)),
  );
  const { order, place: first, phase } = state;
  state.pending = state.phase = undefined;
  state.current = NONE;
  if (phase !== 'playing') runHappenings(scene, ALL_CHOSEN);
  if (endIfDecided(scene)) return;
  for (let place = first; place < order.length; place++) {
    if (stopsToReplace(scene)) return state.replacing && breakOff(scene, moves, place);
    const index = order[place]!;
    const user = state.characters[index]!;
    state.place = place + 1;
    if (!takesTurn(state, user)) continue;
    scene.countWork(1, 'turns');
    if (beginTurn(scene, user)) {
      if (isBlamable(moves[index])) played.push(index);
      playChosen(scene, user, moves[index], actions[index]);
    }
    if (state.outcome === null) endTurn(scene, user);
    if (state.outcome !== null) return;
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
          const next = state.characters.find(
            (one) => (!moves[one.index] || moves[one.index]!.left) && mayAct(scene, one),
          );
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

/** How many it has is worked out with its first choice. */
function oneOfSeveral(scene: Scene, user: CharacterState, chosen: PendingMove): PendingMove {
  const before = scene.state.pending![user.index];
  const count = before?.left ?? floor(scene.ruleset.turns.moves!(scene.scratchFrame(user)));
  const earlier = movesIn(before).map(({ action, target, values }) => ({ action, target, values }));
  const { action, target, values } = chosen;
  return {
    action,
    target,
    values,
    earlier,
    left: Math.max(0, Math.min(count, LIMITS.turnActions) - 1),
  };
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
    const chosen = { action: action?.id ?? null, target: target?.index ?? NONE, values };
    const move = scene.ruleset.turns.moves ? oneOfSeveral(scene, user, chosen) : chosen;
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
