import type { Amount } from '../../model/ruleset.js';
import type { GameState } from '../../state/state.js';
import { countDownSourced } from '../traits/durations.js';
import { HOOKS, TRIGGERS } from '../../model/hooks.js';
import { endGame, endIfDecided } from './outcome.js';
import type { Scene } from '../../model/scene.js';
import { fireTriggers } from '../traits/triggers.js';
import { hasFallen, isAlive, takesTurn } from '../../state/presence.js';

/** Fires a trigger for each living member as listed, and says whether the game is over. */
export function fireForAll(scene: Scene, moment: number): boolean {
  if (scene.ruleset.hooks & moment) {
    // A copy, since those who are summoned meanwhile have missed the moment.
    for (const character of scene.state.characters.slice()) fireTriggers(scene, character, moment);
  }
  return endIfDecided(scene);
}

/** The ids of who takes a turn this round, first to last. */
export function turnOrder(state: GameState): string[] {
  return state.order
    .map((index) => state.characters[index]!)
    .filter((character) => takesTurn(state, character))
    .map(({ id }) => id);
}

function rollInitiative(scene: Scene, initiative: Amount): number[] {
  const order: number[] = [];
  const scores: number[] = [];
  for (const character of scene.state.characters) {
    if (!isAlive(character)) continue;
    const score = initiative(scene.scratchFrame(character));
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
export function byInitiative(scene: Scene): readonly number[] {
  const { initiative } = scene.ruleset.turns;
  return initiative ? rollInitiative(scene, initiative) : asListed(scene);
}

/** Begins the next round, and says whether the game is over instead. */
export function beginRound(scene: Scene, orderOf: (scene: Scene) => readonly number[]): boolean {
  const { state, ruleset } = scene;
  const { maxRounds } = ruleset.turns;
  if (state.round >= maxRounds) {
    endGame(scene, null);
    return true;
  }
  state.round++;
  state.place = 0;
  // The order is rolled after the triggers that follow this event, so it is filled in below.
  const order: string[] | null = scene.events && [];
  scene.events?.push({ type: 'roundStarted', round: state.round, order: order! });
  if (ruleset.hooks & HOOKS.sourceClock) countDownSourced(scene, hasFallen);
  if (fireForAll(scene, TRIGGERS.roundStart)) return true;
  state.order = orderOf(scene);
  order?.push(...turnOrder(state));
  return false;
}
