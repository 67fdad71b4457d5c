import {
  branchRandom,
  Frame,
  Scene,
  SeededDice,
  type CharacterState,
  type Journey,
} from '@turnwright/game-core/internal/engine';
import type { BotContext } from '../context.js';

/** A candidate, the `pick` that the rules give it, and who is that formula's `user`. */
export interface Pickable<Thing extends string | number> {
  readonly thing: Thing;
  readonly pick: ((frame: Frame) => number) | null;
  readonly user?: CharacterState;
}

const LOTS = 2 ** 30;

/** Each draws its own lot, so a run is the same without a thing that it did not pick. That keeps an ablation's noise low. */
function drawAmong<Thing>(things: readonly Thing[], dice: SeededDice): Thing {
  dice.roll(1, LOTS);
  const lots = things.map((thing) =>
    new SeededDice(branchRandom(dice.random, `${thing}/`)).roll(1, LOTS),
  );
  return things[lots.indexOf(Math.max(...lots))]!;
}

/** The candidate with the highest `pick` that is `above` a bound, drawn among equals. No `pick` counts as 0. */
export function highestPick<Thing extends string | number>(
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
  return highest > above
    ? drawAmong(
        best.map(({ thing }) => thing),
        dice,
      )
    : undefined;
}
