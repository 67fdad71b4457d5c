import {
  checkOption,
  NONE,
  optionsOf,
  skippingCondition,
  wornInSlot,
  type Journey,
  type RoadCommand,
} from '@turnwright/game-core/internal/engine';
import { LIMITS } from '@turnwright/game-core/internal/format';
import type { BotContext } from './context.js';
import { followTactics } from './tactics.js';

// Between fights, every bot does the same.

function handOutGear(journey: Journey): RoadCommand | undefined {
  for (const index of journey.state.bag) {
    const gear = journey.ruleset.traits[index]!;
    const member = journey.members.find((one) => !one.bystander && !wornInSlot(journey, one, gear));
    if (member) return { type: 'equip', character: member.id, gear: gear.key };
  }
  return undefined;
}

function useTactics(
  { ruleset, camp, members }: Journey,
  context: BotContext,
): RoadCommand | undefined {
  // A tactic that is always open would never let the party leave.
  if ((camp.state.turnActions ?? 0) >= LIMITS.turnActions) return undefined;
  for (const user of members) {
    if (user.health === 0 || user.bystander || skippingCondition(camp, user)) continue;
    const tactics = ruleset.origins[user.origin]!.class.tactics.filter(
      ({ action }) => action !== null && ruleset.actions[action]!.betweenFights,
    );
    const choice = tactics.length > 0 && followTactics(tactics, camp, user, context);
    if (!choice) continue;
    const target = choice.target === NONE ? undefined : members[choice.target]!.id;
    return { type: 'act', actor: user.id, action: choice.action!.id, target };
  }
  return undefined;
}

/** The open option with the highest `pick`, drawn among equals. */
function pickOption(journey: Journey, { dice }: BotContext): RoadCommand {
  const { camp } = journey;
  const own = camp.dice;
  camp.dice = dice;
  const scores = optionsOf(journey).map(({ pick }, i) =>
    checkOption(journey, i) ? -Infinity : (pick?.(journey.frame()) ?? 0),
  );
  camp.dice = own;
  const highest = Math.max(...scores);
  const best = [...scores.keys()].filter((i) => scores[i] === highest);
  return { type: 'choose', option: best[dice.roll(1, best.length) - 1]! };
}

/** For a campaign that stands before a fight or at a choice. */
export function roadCommand(journey: Journey, context: BotContext): RoadCommand {
  return (
    handOutGear(journey) ??
    useTactics(journey, context) ??
    (journey.state.stage === 'choice' ? pickOption(journey, context) : { type: 'proceed' })
  );
}
