import {
  Frame,
  Scene,
  type CharacterState,
  type Journey,
} from '@turnwright/game-core/internal/engine';
import type { BotContext } from '../context.js';

/** A candidate, the `pick` that the rules give it, and who is that formula's `user`. */
export interface Pickable<Thing> {
  readonly thing: Thing;
  readonly pick: ((frame: Frame) => number) | null;
  readonly user?: CharacterState;
}

/** The candidate with the highest `pick` that is `above` a bound, drawn among equals. No `pick` counts as 0. */
export function highestPick<Thing>(
  journey: Journey,
  { dice }: BotContext,
  candidates: readonly Pickable<Thing>[],
  above = -Infinity,
): Thing | undefined {
  if (candidates.length === 0) return undefined;
  const scene = new Scene(journey.ruleset, journey.state.party);
  scene.dice = dice;
  const scores = candidates.map(
    ({ pick, user = journey.leader! }) => pick?.(new Frame(scene, user)) ?? 0,
  );
  const highest = Math.max(...scores);
  const best = candidates.filter((_, i) => scores[i] === highest);
  return highest > above ? best[dice.roll(1, best.length) - 1]!.thing : undefined;
}
