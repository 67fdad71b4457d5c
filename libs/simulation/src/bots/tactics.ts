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
  floor,
  reservesOf,
} from '@turnwright/game-core/internal/engine';
import { drawByWeight } from './weights.js';
import { WAITING, type Bot, type Choice, type BotContext, withParams } from './context.js';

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

/** The action with the params that a tactic gives it. */
function asTold(scene: Scene, user: CharacterState, action: Action, { params }: Tactic): Action {
  const values = action.params.map(({ key, min, max, whole, default: usual }) => {
    const value = params!.get(key)?.(scene.scratchFrame(user)) ?? usual;
    return Math.max(min, Math.min(whole ? floor(value) : value, max));
  });
  return withParams(action, values);
}

function tryTactic(scene: Scene, user: CharacterState, tactic: Tactic): Choice | null {
  const { action, when } = tactic;
  if (action === null) return when === null || when(scene.scratchFrame(user)) ? WAITING : null;
  const named = scene.ruleset.actions[action]!;
  let choice =
    user.actions.includes(action) || named.item?.isUsable
      ? aim(scene, user, tactic.params ? asTold(scene, user, named, tactic) : named, tactic)
      : null;
  for (let i = 0; !choice && i < user.learned.length; i++) {
    if (user.learned[i]!.action === action)
      choice = aim(scene, user, learnedAction(scene.ruleset, user, i)!, tactic);
  }
  return choice;
}

/** The first entry that has a legal target left. Chance in a tactic rolls the bot's dice. */
function followTactics(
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

/** Plays a list of tactics, and as `otherwise` where none applies. */
export function strategyBot(tactics: readonly Tactic[], otherwise: Bot): Bot {
  return {
    move: (scene, user, context) =>
      followTactics(tactics, scene, user, context) ?? otherwise.move(scene, user, context),
    replace: otherwise.replace,
  };
}

const tacticsOf = ({ ruleset }: Scene, { origin }: CharacterState): readonly Tactic[] =>
  ruleset.origins[origin]!.class.tactics;

/** The same for the tactics of each class. One who has any is followed by the next reserve as listed. */
export function classTactics(otherwise: Bot): Bot {
  return {
    move: (scene, user, context) =>
      followTactics(tacticsOf(scene, user), scene, user, context) ??
      otherwise.move(scene, user, context),
    replace: (scene, leaver, context) =>
      tacticsOf(scene, leaver).length > 0
        ? reservesOf(scene.state, leaver.team)[0]!
        : otherwise.replace(scene, leaver, context),
  };
}
