import {
  checkOption,
  optionsOf,
  type Journey,
  type RoadCommand,
} from '@turnwright/game-core/internal/engine';
import type { BotContext } from '../context.js';
import { recover } from './recover.js';
import { dress } from './wardrobe.js';

// Between fights, every bot does the same.

/** The open option with the highest `pick`, drawn among equals. */
function pickOption(journey: Journey, { dice }: BotContext): RoadCommand {
  const { scene } = journey;
  const own = scene.dice;
  scene.dice = dice;
  const scores = optionsOf(journey).map(({ pick }, i) =>
    checkOption(journey, i) ? -Infinity : (pick?.(journey.frame()) ?? 0),
  );
  scene.dice = own;
  const highest = Math.max(...scores);
  const best = [...scores.keys()].filter((i) => scores[i] === highest);
  return { type: 'choose', option: best[dice.roll(1, best.length) - 1]! };
}

/** For a campaign that stands before a fight or at a choice. */
export function roadCommand(journey: Journey, context: BotContext): RoadCommand {
  return (
    dress(journey) ??
    recover(journey, context) ??
    (journey.state.stage === 'choice' ? pickOption(journey, context) : { type: 'proceed' })
  );
}
