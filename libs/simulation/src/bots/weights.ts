import type { CharacterState, Scene, Tactic } from '@turnwright/game-core/internal/engine';
import { targetOf, type Choice } from './context.js';

/** Those of the entry with the best rating. */
const BEST_ODDS = 3;

/** One draw among the weighted entries from `first` on, leaving out those with no target. */
export function drawByWeight(
  scene: Scene,
  user: CharacterState,
  tactics: readonly Tactic[],
  first: number,
  choiceOf: (scene: Scene, user: CharacterState, tactic: Tactic) => Choice | null,
): Choice | null {
  const open: [Choice, number][] = [];
  for (let i = first; tactics[i]?.weight; i++) {
    const choice = choiceOf(scene, user, tactics[i]!);
    if (!choice) continue;
    const frame = scene.scratchFrame(user, choice.action);
    frame.target = targetOf(scene, choice) ?? frame.target;
    open.push([choice, tactics[i]!.weight!(frame)]);
  }
  const zero = tactics[first]!.isRated
    ? Math.max(...open.map(([, rating]) => rating)) - BEST_ODDS
    : 0;
  let drawn: Choice | null = null;
  let total = 0;
  for (const [choice, odds] of open) {
    const weight = odds - zero;
    if (weight <= 0) continue;
    // Each takes the place of those before it by its share so far, which ends as its share of all.
    total += weight;
    if (drawn === null || scene.dice.chance(weight / total)) drawn = choice;
  }
  return drawn;
}
