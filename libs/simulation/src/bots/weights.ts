import type { CharacterState, Scene, Tactic } from '@turnwright/game-core/internal/engine';
import { targetOf, type Choice } from './context.js';

/** Those of the entry with the best rating. */
const BEST_ODDS = 3;

type ChoiceOf = (scene: Scene, user: CharacterState, tactic: Tactic) => Choice | null;

/** The weighted entries from `first` on that have a target, each with its weight or rating. */
function* openEntries(
  scene: Scene,
  user: CharacterState,
  tactics: readonly Tactic[],
  first: number,
  choiceOf: ChoiceOf,
): Generator<[Choice, number]> {
  for (let i = first; tactics[i]?.weight; i++) {
    const choice = choiceOf(scene, user, tactics[i]!);
    if (!choice) continue;
    const frame = scene.scratchFrame(user, choice.action);
    frame.target = targetOf(scene, choice) ?? frame.target;
    yield [choice, tactics[i]!.weight!(frame)];
  }
}

function asWeights(rated: readonly [Choice, number][]): [Choice, number][] {
  const best = Math.max(...rated.map(([, rating]) => rating));
  return rated.map(([choice, rating]) => [choice, BEST_ODDS - (best - rating)]);
}

/** One draw among the weighted entries from `first` on, leaving out those with no target. */
export function drawByWeight(
  scene: Scene,
  user: CharacterState,
  tactics: readonly Tactic[],
  first: number,
  choiceOf: ChoiceOf,
): Choice | null {
  const open = openEntries(scene, user, tactics, first, choiceOf);
  let drawn: Choice | null = null;
  let total = 0;
  for (const [choice, weight] of tactics[first]!.isRated ? asWeights([...open]) : open) {
    if (weight <= 0) continue;
    // Each takes the place of those before it by its share so far, which ends as its share of all.
    total += weight;
    if (drawn === null || scene.dice.chance(weight / total)) drawn = choice;
  }
  return drawn;
}
