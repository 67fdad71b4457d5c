import {
  checkOption,
  checkTalent,
  optionsOf,
  pointsLeft,
  type Journey,
  type RoadCommand,
} from '@turnwright/game-core/internal/engine';
import { LIMITS } from '@turnwright/game-core/internal/format';
import type { BotContext } from '../context.js';
import { highestPick } from './picks.js';
import { recover } from './recover.js';
import { shop } from './shopping.js';
import { dress } from './wardrobe.js';

// Between fights, every bot does the same.

function pickOption(journey: Journey, context: BotContext): RoadCommand {
  const open = optionsOf(journey).flatMap(({ pick }, i) =>
    checkOption(journey, i) ? [] : { thing: i, pick },
  );
  return { type: 'choose', option: highestPick(journey, context, open)! };
}

function pickTalent(journey: Journey, context: BotContext): RoadCommand | undefined {
  const { ruleset, scene } = journey;
  if (ruleset.traitsByKey.talent.size === 0) return undefined;
  for (const user of journey.membersById) {
    scene.beginCommand();
    const points = pointsLeft(scene, user);
    const open = ruleset.origins[user.origin]!.class.talents.map((index) => ruleset.traits[index]!)
      .filter((talent) => talent.talent!.points <= points && !checkTalent(scene, user, talent))
      .map(({ key, talent }) => ({ thing: key, pick: talent!.pick, user }));
    const talent = highestPick(journey, context, open);
    if (talent !== undefined) return { type: 'takeTalent', character: user.id, talent };
  }
  return undefined;
}

/** A player may go round a hub for ever. A bot is stopped. */
export const isGoingRound = ({ state }: Journey): boolean => state.tasks > LIMITS.campaignSteps;

export const GOING_ROUND = `the bot was still on the road after ${LIMITS.campaignSteps} steps. Give the way on a higher \`pick\`, or a \`goto\` an \`if\``;

/** For a campaign that stands at a stop. */
export function roadCommand(journey: Journey, context: BotContext): RoadCommand {
  const { stage } = journey.state;
  return (
    (stage === 'beforeFight' ? pickTalent(journey, context) : undefined) ??
    dress(journey) ??
    recover(journey, context) ??
    (stage === 'shop' ? shop(journey, context) : undefined) ??
    (stage === 'choice' ? pickOption(journey, context) : { type: 'proceed' })
  );
}
