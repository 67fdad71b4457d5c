import {
  isAlive,
  isStanding,
  actionsOf,
  priceInScratch,
  HOOKS,
  isLegalTarget,
  MANA,
  MAX_HEALTH,
  MAX_MANA,
  NONE,
  poolValue,
  Scene,
  skippingCondition,
  startOf,
  unlessFault,
  useAction,
  type Action,
  type CharacterState,
  type Journey,
  type RoadCommand,
} from '@turnwright/game-core/internal/engine';
import { LIMITS } from '@turnwright/game-core/internal/format';
import { targetOf, type BotContext, type Choice } from '../context.js';
import { SpreadDice } from '../spread-dice.js';
import { upkeepOf } from './harm.js';
import { bulkOf } from './strength.js';

// Which of the party's actions are worth their price between fights.

/** Dice that fall about in the middle. */
const MIDDLING = 0.5;

/** What one use would do for the party. */
interface Benefit {
  /** The shares of health and pools that it gives back, and one for each revival or cure. */
  readonly restores: number;
  /** Whether that is all used, or goes to someone who badly needs it. */
  readonly isThrifty: boolean;
  /** Whether it gives someone a condition or a style that is new to them. */
  readonly prepares: boolean;
}

const traitsOnlyIn = (a: CharacterState, b: CharacterState): number =>
  a.held.filter(({ trait }) => !b.held.some((held) => held.trait === trait)).length;

/** Whether the conditions that a member has lost were ailments, and no blessings. */
function isBetterOff(
  scene: Scene,
  before: CharacterState,
  tried: Scene,
  after: CharacterState,
): boolean {
  if (before.hooks & ~after.hooks & (HOOKS.skipsTurn | HOOKS.requires)) return true;
  const upkeep = upkeepOf(tried, after) - upkeepOf(scene, before);
  return upkeep === 0 ? bulkOf(after.stats) > bulkOf(before.stats) : upkeep > 0;
}

function benefitOf(
  { scene, ruleset }: Journey,
  user: CharacterState,
  choice: Choice,
  context: BotContext,
): Benefit {
  const tried = context.imagine(scene, scene.state, new SpreadDice(MIDDLING));
  useAction(tried, tried.state.characters[user.index]!, choice.action!, targetOf(tried, choice));
  let [restores, isThrifty, prepares] = [0, false, false];
  const fill = (before: number, after: number, max: number): void => {
    if (after <= before) return;
    restores += (after - before) / max;
    isThrifty ||= after < max || before < max / 2;
  };
  let healthGained = 0;
  for (const before of scene.state.characters) {
    const after = tried.state.characters[before.index]!;
    // A new class may bring more health, and is no cure.
    if (after.origin !== before.origin) return { restores: 0, isThrifty: false, prepares: false };
    const [gained, lost] = [traitsOnlyIn(after, before), traitsOnlyIn(before, after)];
    const isCured = lost > 0 && gained === 0 && isBetterOff(scene, before, tried, after);
    if ((!isAlive(before) && isAlive(after)) || isCured) fill(0, 1, 1);
    fill(before.health, after.health, after.stats[MAX_HEALTH]!);
    // Only what was used up wants filling, and not a pool that starts empty, such as rage.
    for (const pool of ruleset.pools.filter(({ shared }) => !shared)) {
      const start = startOf(tried, after, pool);
      fill(
        poolValue(scene.state, before, pool),
        Math.min(poolValue(tried.state, after, pool), start),
        start,
      );
    }
    prepares ||= gained > 0;
    healthGained += after.health - before.health;
  }
  return { restores: healthGained < 0 ? 0 : restores, isThrifty, prepares };
}

const isRested = ({ health, pools, stats }: CharacterState): boolean =>
  health === stats[MAX_HEALTH] && pools[MANA] === stats[MAX_MANA];

const isRationed = ({ spends, uses, item }: Action): boolean =>
  spends.length > 0 || uses !== null || item?.isReusable === false;

/** Whether a tactic with an `if` asks for this choice. Undefined if the action has none, or also has one without. */
function isAskedFor(
  { ruleset, state }: Journey,
  user: CharacterState,
  choice: Choice,
  { dice }: BotContext,
): boolean | undefined {
  const action = choice.action!;
  const tactics = ruleset.origins[user.origin]!.class.tactics.filter(
    (tactic) => tactic.action === action.index,
  );
  if (tactics.length === 0 || tactics.some(({ when }) => when === null)) return undefined;
  const scene = new Scene(ruleset, state.party);
  scene.dice = dice;
  const frame = priceInScratch(scene, user, action);
  const targets =
    choice.target === NONE
      ? scene.state.characters.filter((other) => isLegalTarget(frame, action, other))
      : [targetOf(scene, choice)!];
  return targets.some(
    (target) => ((frame.target = target), tactics.some(({ when }) => when!(frame))),
  );
}

/** How much a choice is wanted. With 0 it is not. */
function needOf(
  journey: Journey,
  user: CharacterState,
  choice: Choice,
  context: BotContext,
): number {
  const { stage } = journey.state;
  const isAsked = isAskedFor(journey, user, choice, context);
  // A choice may offer a rest, so what the bot does of its own accord waits for the fight.
  if (!(isAsked ?? stage === 'beforeFight')) return 0;
  const benefit = unlessFault(() => benefitOf(journey, user, choice, context), null);
  if (!benefit) return 0;
  const { restores, isThrifty, prepares } = benefit;
  const isFree = !isRationed(choice.action!) && choice.action!.cost === 0;
  if (restores > 0) return isAsked || isThrifty || isFree ? restores : 0;
  return isAsked && prepares ? Number.MIN_VALUE : 0;
}

/** The action that the party needs most, taking first those that use up no supplies. */
export function recover(journey: Journey, context: BotContext): RoadCommand | undefined {
  const { scene, members } = journey;
  // Two actions that feed each other would never let the party leave.
  if ((scene.state.turnActions ?? 0) >= LIMITS.turnActions) return undefined;
  // A rested party meets its first fight as it would meet that fight alone.
  if (journey.state.attempts === 0 && members.every(isRested)) return undefined;
  const idOf = ({ target }: Choice): string => members[target]?.id ?? '';
  const wanted = journey.membersById.flatMap((user) => {
    if (!isStanding(user) || skippingCondition(scene, user)) return [];
    if (!actionsOf(scene, user).some(({ betweenFights }) => betweenFights)) return [];
    scene.beginCommand();
    return context
      .choices(scene, user)
      .filter(({ action }) => action!.betweenFights)
      .sort((a, b) => a.action!.index - b.action!.index || (idOf(a) < idOf(b) ? -1 : 1))
      .map((choice) => ({ user, choice, need: needOf(journey, user, choice, context) }))
      .filter(({ need }) => need > 0);
  });
  const [best] = wanted.sort(
    (a, b) =>
      Number(isRationed(a.choice.action!)) - Number(isRationed(b.choice.action!)) ||
      b.need - a.need,
  );
  return (
    best && {
      type: 'act',
      actor: best.user.id,
      action: best.choice.action!.id,
      target: members[best.choice.target]?.id,
    }
  );
}
