import { LIMITS } from '../../limits.js';
import { FaultError, unlessFault } from '../../model/fault.js';
import { causeOf, type Frame } from '../../model/frame.js';
import { HOOKS } from '../../model/hooks.js';
import type { Action } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import type { Scheduler } from '../../model/scheduler.js';
import { hasArrived, hasTurns } from '../../state/presence.js';
import { NONE, type CharacterState } from '../../state/state.js';
import { priceInScratch } from '../actions/moves.js';
import { stopsToReplace } from '../roster/reserves.js';
import { countDownIdleSourced, countDownRound } from '../traits/durations.js';
import { isUnderWay } from './outcome.js';
import { turnRound } from './rounds.js';
import {
  beginTurn,
  countDown,
  countDownSourcedBy,
  endTurn,
  keepsTurn,
  playMove,
  whoeverIsCurrent,
} from './turns.js';
import { tidy } from '../../text/figures.js';

/** How many turns a view shows. */
const TURNS_SHOWN = 10;

/** Three waits of a third make a whole, and tie with it, whatever the last digit says. */
const isLater = (a: number, b: number): boolean => a > b + b * 1e-9;

const nowIn = ({ state }: Scene): number => state.time ?? 0;

export function waitOf(scene: Scene, character: CharacterState): number {
  const wait = scene.ruleset.turns.wait!(scene.scratchFrame(character));
  if (wait > 0) return wait;
  throw new FaultError(
    'turns.wait',
    `${character.name} would wait ${wait}, so time would stand still. Keep it above 0, as with max(1, …)`,
  );
}

/** What an action multiplies its user's next wait by. Ask before it is played, as a view does. */
export function timeOf(
  scene: Scene,
  user: CharacterState,
  action: Action | null,
  values?: readonly number[],
): number {
  return action?.time ? Math.max(0, action.time(priceInScratch(scene, user, action, values))) : 1;
}

/** Whoever has just come on, or risen, begins to wait now. */
function nextTurnOf(scene: Scene, character: CharacterState): number {
  if (character.nextTurn === undefined) {
    character.nextTurn = nowIn(scene) + waitOf(scene, character);
    character.joinsRound = 0;
  }
  return character.nextTurn;
}

/** The verb `delay`. */
export function delay(frame: Frame, character: CharacterState, by: number): void {
  const { scene } = frame;
  if (!isUnderWay(scene) || !hasTurns(character)) return;
  const before = nextTurnOf(scene, character);
  // Whose turn it is has a wait still to be added, and is held to the present only then.
  const earliest = scene.state.order[0] === character.index ? -Infinity : nowIn(scene);
  character.nextTurn = Math.max(earliest, before + Math.min(by, LIMITS.number));
  const amount = tidy(character.nextTurn - before);
  const { id, name } = character;
  if (amount !== 0)
    scene.events?.push({ type: 'delayed', character: id, name, amount, cause: causeOf(frame) });
}

/** Follows a turn. During it, `nextTurn` is the present, moved by any delays. */
function reschedule(scene: Scene, character: CharacterState, time: number): void {
  scene.state.order = [];
  if (character.nextTurn === undefined) return;
  character.nextTurn = Math.max(nowIn(scene), character.nextTurn + waitOf(scene, character) * time);
}

function earliest(scene: Scene): CharacterState | undefined {
  let first: CharacterState | undefined;
  for (const one of scene.state.characters) {
    if (!hasTurns(one)) continue;
    const time = nextTurnOf(scene, one);
    if (!first || isLater(first.nextTurn!, time)) first = one;
  }
  return first;
}

function moveTo(scene: Scene, next: CharacterState): void {
  scene.state.time = Math.max(nowIn(scene), next.nextTurn!);
  scene.state.order = [next.index];
}

function countTurn({ state }: Scene, character: CharacterState): void {
  if (++state.place <= LIMITS.roundTurns * state.characters.length) return;
  throw new FaultError(
    'turns.wait',
    `${character.name} is taking turn ${state.place} of one round. Raise a \`time\` or the \`wait\`, weaken a \`delay\` below 0, or lower \`roundLength\``,
  );
}

/** `time` is that of the action which ended the turn. */
export function finishTurn(scene: Scene, character: CharacterState, time = 1): void {
  const { state } = scene;
  state.turnActions = undefined;
  if (state.outcome === null) endTurn(scene, character);
  if (state.outcome === null) reschedule(scene, character, time);
}

const NO_ORDER = (): number[] => [];

function advance(scene: Scene): void {
  const { state, ruleset } = scene;
  while (state.outcome === null && !stopsToReplace(scene)) {
    scene.countWork(1, 'turns.wait');
    const next = earliest(scene);
    const roundEnds = state.round * ruleset.turns.roundLength;
    if (!next || state.round === 0 || state.phase || isLater(next.nextTurn!, roundEnds)) {
      state.time = Math.max(nowIn(scene), roundEnds);
      turnRound(scene, NO_ORDER);
      continue;
    }
    countTurn(scene, next);
    moveTo(scene, next);
    if (beginTurn(scene, next)) return;
    finishTurn(scene, next);
  }
}

/** The earliest acts, and then waits. Rounds only measure the time. */
export const TIMELINE: Scheduler = {
  isFight: true,
  choosesFirst: false,
  actors: whoeverIsCurrent,
  advance,
  passOver(scene, character) {
    finishTurn(scene, character);
    advance(scene);
  },
  take(scene, user, action, target, values) {
    const time = timeOf(scene, user, action, values);
    playMove(scene, user, action, target, values);
    if (action && !action.endsTurn && keepsTurn(scene, user, action)) return;
    finishTurn(scene, user, time);
    advance(scene);
  },
};

/** For a look ahead: runs down what counts the rounds that have ended by now. */
function countPassedRounds(scene: Scene): void {
  const { state, ruleset } = scene;
  if (!(ruleset.hooks & (HOOKS.roundClock | HOOKS.sourceClock))) return;
  const { maxRounds, roundLength } = ruleset.turns;
  for (
    ;
    state.round < maxRounds && isLater(nowIn(scene), state.round * roundLength);
    state.round++
  ) {
    if (state.round > 0 && !state.phase) countDownRound(scene);
    state.phase = undefined;
    countDownIdleSourced(scene);
  }
}

/**
 * The ids of who takes the next turns, from the one under way, if all only wait and what is timed runs out.
 * It changes the scene, so give it a copy, with no dice: one whose wait is left to chance is then listed only for the turn that is known.
 */
export function nextTurns(scene: Scene): string[] {
  const { state } = scene;
  const known = state.characters.filter(hasArrived);
  const ids: string[] = [];
  const attempt = (step: () => unknown): boolean => unlessFault(() => (step(), true), false);
  for (let turn = 0; turn < TURNS_SHOWN && state.outcome === null; turn++) {
    for (const one of state.characters.filter(hasTurns))
      if (!attempt(() => nextTurnOf(scene, one))) one.nextTurn = Infinity;
    const begun = state.characters[state.order[0] ?? NONE];
    const next = begun ?? earliest(scene);
    if (!next || next.nextTurn === Infinity) break;
    if (!begun) {
      moveTo(scene, next);
      attempt(() => countPassedRounds(scene));
      attempt(() => countDownSourcedBy(scene, next));
    }
    if (known.includes(next) && hasTurns(next)) ids.push(next.id);
    attempt(() => countDown(scene, next));
    if (!attempt(() => reschedule(scene, next, 1))) next.nextTurn = Infinity;
  }
  return ids;
}
