import {
  drawTarget,
  isLegalTarget,
  learnedAction,
  NONE,
  obstacleOf,
  priceInScratch,
  type Action,
  type CharacterState,
  type Scene,
  type Tactic,
} from '@turnwright/game-core/internal/engine';
import { drawByWeight } from './weights.js';
import { WAITING, type Bot, type Choice, type BotContext } from './context.js';

function aim(
  scene: Scene,
  user: CharacterState,
  action: Action,
  { when, perTarget, pick, isRated }: Tactic,
): Choice | null {
  const frame = priceInScratch(scene, user, action);
  if (obstacleOf(frame, action) !== null) return null;
  let test = when;
  let best = NONE;
  let bestScore = -Infinity;
  let drawnFrom: CharacterState[] | undefined;
  const { characters } = scene.state;
  const last = action.target === 'self' ? user.index : characters.length - 1;
  for (let i = action.target === 'self' ? last : 0; i <= last; i++) {
    const other = characters[i]!;
    if (!isLegalTarget(frame, action, other)) continue;
    frame.target = other;
    if (test !== null && !test(frame)) {
      if (perTarget) continue;
      return null;
    }
    if (!perTarget) test = null;
    if (action.aimed && pick === null && isRated) {
      (drawnFrom ??= []).push(other);
      continue;
    }
    if (!action.aimed || pick === null)
      return { action, target: action.aimed ? other.index : NONE };
    const score = pick(frame);
    if (score > bestScore) [best, bestScore] = [other.index, score];
  }
  if (drawnFrom) best = drawTarget(scene, drawnFrom)!.index;
  return best === NONE ? null : { action, target: best };
}

function tryTactic(scene: Scene, user: CharacterState, tactic: Tactic): Choice | null {
  const { action, when } = tactic;
  if (action === null) return when === null || when(scene.scratchFrame(user)) ? WAITING : null;
  const named = scene.ruleset.actions[action]!;
  let choice =
    user.actions.includes(action) || named.item?.isUsable ? aim(scene, user, named, tactic) : null;
  for (let i = 0; !choice && i < user.learned.length; i++) {
    if (user.learned[i]!.action === action)
      choice = aim(scene, user, learnedAction(scene.ruleset, user, i)!, tactic);
  }
  return choice;
}

/** The first entry that has a legal target left. Chance in a tactic rolls the bot's dice. */
export function followTactics(
  tactics: readonly Tactic[],
  scene: Scene,
  user: CharacterState,
  context: BotContext,
): Choice | null {
  const { dice } = scene;
  scene.dice = context.dice;
  scene.beginCommand();
  let choice: Choice | null = null;
  for (let i = 0; !choice && i < tactics.length; i++) {
    if (tactics[i]!.weight === null) choice = tryTactic(scene, user, tactics[i]!);
    else if (!tactics[i - 1]?.weight) choice = drawByWeight(scene, user, tactics, i, tryTactic);
  }
  scene.dice = dice;
  return choice;
}

/** Plays the class's tactics, and as `otherwise` where none applies. */
export function classTactics(otherwise: Bot): Bot {
  return (scene, user, context) =>
    followTactics(scene.ruleset.origins[user.origin]!.class.tactics, scene, user, context) ??
    otherwise(scene, user, context);
}
