import type { Amount } from '../../model/ruleset.js';
import type { GameState } from '../../state/state.js';
import { countDownIdleSourced, countDownRound } from '../traits/durations.js';
import { HOOKS, TRIGGERS } from '../../model/hooks.js';
import { endGame, endIfDecided } from './outcome.js';
import type { Scene } from '../../model/scene.js';
import { fireForEach } from '../traits/triggers.js';
import { isFielded, takesTurn } from '../../state/presence.js';
import { forgetLastRound, runHappenings } from './happenings.js';

const ENDS_ROUNDS = TRIGGERS.roundEnd | HOOKS.events | HOOKS.roundClock;

/** A moment of the round: everyone's triggers, and then the encounter's events. Says whether the game is over. */
function passMoment(scene: Scene, moment: number): boolean {
  fireForEach(scene, moment);
  if (moment === TRIGGERS.roundEnd && scene.ruleset.hooks & HOOKS.roundClock) countDownRound(scene);
  if (endIfDecided(scene)) return true;
  runHappenings(scene, moment);
  return endIfDecided(scene);
}

/** The ids of who takes a turn this round, first to last. */
export function turnOrder(state: GameState): string[] {
  return state.order
    .map((index) => state.characters[index]!)
    .filter((character) => takesTurn(state, character))
    .map(({ id }) => id);
}

function rollInitiative(
  scene: Scene,
  initiative: Amount,
  priorities?: readonly number[],
): number[] {
  const order: number[] = [];
  const scores: number[] = [];
  for (const character of scene.state.characters) {
    if (!isFielded(character)) continue;
    const frame = scene.scratchFrame(character);
    if (priorities) frame.amount = priorities[character.index]!;
    const score = initiative(frame);
    // Sorted by insertion, which is quick for so few, and leaves ties as listed.
    let place = order.length;
    for (; place > 0 && scores[place - 1]! < score; place--) {
      order[place] = order[place - 1]!;
      scores[place] = scores[place - 1]!;
    }
    order[place] = character.index;
    scores[place] = score;
  }
  return order;
}

export function asListed({ state: { characters } }: Scene): number[] {
  const order: number[] = [];
  for (let i = 0; i < characters.length; i++) order.push(i);
  return order;
}

/** Highest first, and else as listed. */
export function byInitiative(scene: Scene, priorities?: readonly number[]): readonly number[] {
  const { initiative } = scene.ruleset.turns;
  return initiative ? rollInitiative(scene, initiative, priorities) : asListed(scene);
}

/**
 * Ends the round or, once it has ended, begins the next, and says whether one has begun. Between the
 * two, those who fell as it ended are replaced.
 */
export function turnRound(scene: Scene, orderOf: (scene: Scene) => readonly number[]): boolean {
  const { state, ruleset } = scene;
  if (ruleset.hooks & ENDS_ROUNDS && state.round > 0 && !state.phase) {
    state.phase = 'over';
    passMoment(scene, TRIGGERS.roundEnd);
    return false;
  }
  state.phase = undefined;
  if (state.round >= ruleset.turns.maxRounds) {
    endGame(scene, null);
    return false;
  }
  state.round++;
  state.place = 0;
  if (state.happened) forgetLastRound(scene);
  // The order is rolled after the triggers that follow this event, so it is filled in below.
  const order: string[] | null = scene.events && [];
  scene.events?.push({ type: 'roundStarted', round: state.round, order: order! });
  if (ruleset.hooks & HOOKS.sourceClock) countDownIdleSourced(scene);
  if (passMoment(scene, TRIGGERS.roundStart)) return false;
  state.order = orderOf(scene);
  order?.push(...turnOrder(state));
  return true;
}
