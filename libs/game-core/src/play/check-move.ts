import { nameProblem, numberProblem } from '../text/arguments.js';
import type { Action, PoolAmount, TargetKind } from '../model/ruleset.js';
import { skippingCondition } from '../mechanics/traits/conditions.js';
import { cooldownLeft } from '../mechanics/actions/cooldowns.js';
import type { Frame } from '../model/frame.js';
import { actionsOf, findAction, isLearned } from '../mechanics/actions/learning.js';
import type { Scene } from '../model/scene.js';
import { manaOf, poolValue, shortfall } from '../mechanics/pools/pools.js';
import { spokenFor } from '../mechanics/pools/spoken-for.js';
import { isCandidate, isLegalTarget, unmetRequirement } from '../mechanics/actions/targets.js';
import { arrivedIds, findArrived } from '../state/roster.js';
import type { CharacterState } from '../state/state.js';
import { describeValue, quote, unknownWord } from '../text/words.js';
import { SEND_IN, WAIT, type Move, type Numbers } from '../model/commands.js';
import { priceInScratch, obstacleOf, type Obstacle } from '../mechanics/actions/moves.js';
import { refuse, refuseInvalid, refuseUnknown, type Refusal } from './refusal.js';
import { itemsLeft } from '../mechanics/bags/items.js';
import { reservesOf } from '../mechanics/roster/reserves.js';
import { hasStarted, isInReserve, isOnField } from '../state/presence.js';

const MOVE_KEYS = ['type', 'actor', 'action', 'target', 'params'];

const WANTED: Record<TargetKind, string> = {
  enemy: 'a living enemy',
  ally: 'a living ally',
  self: 'its user',
  fallenAlly: 'a fallen ally',
  anyone: 'someone in the fight',
  reserve: 'a living ally in reserve',
  fallenReserve: 'a fallen ally in reserve',
};

/** `field` is where the command names the character. */
export function refuseCharacter({ state }: Scene, field: string, id: unknown): Refusal {
  return refuseInvalid(nameProblem(field, id)) ?? refuseUnknown('character', id, arrivedIds(state));
}

export function checkRunning({ state }: Scene): Refusal | null {
  if (state.outcome) return refuse('GAME_OVER', 'the game is over');
  return hasStarted(state) ? null : refuse('NOT_STARTED', 'the fight has not started');
}

/** Whether it is for this character to act or wait. */
function checkTurn(scene: Scene, user: CharacterState): Refusal | null {
  const { state, ruleset } = scene;
  if (!ruleset.turns.isFight && !isOnField(user))
    return refuse('CANNOT_ACT', `${user.name} has gone`);
  if (!ruleset.turns.isFight || state.current === user.index) return null;
  return (
    checkRunning(scene) ??
    refuse('NOT_YOUR_TURN', `it is ${state.characters[state.current]!.name}'s turn`)
  );
}

export function checkParams(action: Action, params: Numbers | undefined): Refusal | null {
  if (params == null) return null;
  if (typeof params !== 'object')
    return refuseInvalid(`params must be a mapping, not ${describeValue(params)}`);
  for (const [key, value] of Object.entries(params)) {
    if (isLearned(action))
      return refuseInvalid(`the params of ${action.name} were fixed when it was learned`);
    if (action.params.length === 0) return refuseInvalid(`${action.name} takes no params`);
    const param = action.params.find((known) => known.key === key);
    const problem = param
      ? numberProblem(key, value, param)
      : unknownWord(
          'param',
          key,
          action.params.map((known) => known.key),
        );
    if (problem) return refuseInvalid(problem);
  }
  return null;
}

/** A move may carry other keys, but params in the wrong place would quietly leave the defaults. */
function checkStrayParams(action: Action, move: Move): Refusal | null {
  if (move.params != null || action.params.length === 0 || isLearned(action)) return null;
  const keys = action.params.map(({ key }) => key);
  const stray = Object.keys(move).find(
    (key) => !MOVE_KEYS.includes(key) && (/^param/i.test(key) || keys.includes(key)),
  );
  if (stray === undefined) return null;
  return refuseInvalid(`a move has no ${quote(stray)}. Write \`params: { ${keys[0]}: … }\``);
}

export function paramValues(action: Action, params: Numbers | undefined): readonly number[] {
  if (params == null) return action.values;
  return action.params.map(({ key }, i) =>
    Object.hasOwn(params, key) ? params[key]! + 0 : action.values[i]!,
  );
}

/** Says what a price is, and how little of it the frame's user has. */
export function explainShortfall(frame: Frame, what: string, price: readonly PoolAmount[]): string {
  const { scene, user } = frame;
  const { pool, amount } = shortfall(frame, price)!;
  const owner = pool.shared ? 'the team' : user.name;
  const has = `${owner} has ${poolValue(scene.state, user, pool)}`;
  const claimed = spokenFor(frame, pool);
  return `${what} costs ${amount} ${pool.name}, and ${has}${claimed > 0 ? `, with ${claimed} spoken for` : ''}`;
}

function explain(obstacle: Obstacle, frame: Frame, action: Action): string {
  const { user, cost } = frame;
  if (obstacle === 'CANNOT_FLEE') return 'there is no way out of this fight';
  if (obstacle === 'CANNOT_AFFORD') return explainShortfall(frame, action.name, action.spends);
  if (obstacle === 'NO_USES_LEFT' && action.item && itemsLeft(frame, action) === 0)
    return `the team has no ${action.name} to spare`;
  if (obstacle === 'NO_USES_LEFT') return `${action.name} has no uses left`;
  if (obstacle === 'NOT_ENOUGH_MANA') {
    return `${action.name} costs ${cost} mana, and ${user.name} has ${user.hasMana ? manaOf(user) : 'none'}`;
  }
  const turns = cooldownLeft(user, action);
  return `${action.name} is ready in ${turns} ${turns === 1 ? 'turn' : 'turns'}`;
}

function checkRequirements(frame: Frame, action: Action, target: CharacterState): Refusal | null {
  const unmet = unmetRequirement(frame, action, target);
  if (!unmet) return null;
  return refuse(
    'REQUIREMENT_NOT_MET',
    unmet.reason ?? `${action.name} cannot be used that way now`,
  );
}

function checkAnyTarget(frame: Frame, action: Action): Refusal | null {
  const { scene, user } = frame;
  const { characters } = scene.state;
  if (characters.some((other) => isLegalTarget(frame, action, other))) return null;
  const candidate = characters.find((other) => isCandidate(scene, action.target, user, other));
  if (candidate) return checkRequirements(frame, action, candidate);
  return refuse('NO_TARGET', `${action.name} needs ${WANTED[action.target]}, and there is none`);
}

/** Whether the action can be used on this target or, with null, on anyone. */
export function checkAction(
  scene: Scene,
  user: CharacterState,
  action: Action,
  target: CharacterState | null,
  values = action.values,
): Refusal | null {
  // A view asks about every action and target, and each question is a command of its own.
  scene.beginCommand();
  const skipping = skippingCondition(scene, user);
  if (skipping) return refuse('CANNOT_ACT', `${user.name} cannot act: ${skipping.name}`);
  const frame = priceInScratch(scene, user, action, values);
  const obstacle = obstacleOf(frame, action);
  if (obstacle) return refuse(obstacle, explain(obstacle, frame, action));
  if (target === null) return checkAnyTarget(frame, action);
  if (action.area !== 'one') return refuse('INVALID_TARGET', `${action.name} takes no target`);
  if (isCandidate(scene, action.target, user, target))
    return checkRequirements(frame, action, target);
  const why = isInReserve(target) && !/reserve/i.test(action.target) ? 'in reserve' : 'not';
  return refuse(
    'INVALID_TARGET',
    `${action.name} needs ${WANTED[action.target]}, and ${target.name} is ${why}`,
  );
}

function checkSendingIn({ state }: Scene, leaver: CharacterState, move: Move): Refusal | null {
  const ids = reservesOf(state, leaver.team).map(({ id }) => id);
  const mend = `Play \`${SEND_IN}\` on one of: ${ids.join(', ')}`;
  if (move.action !== SEND_IN)
    return refuse('CANNOT_ACT', `${leaver.name} is to be replaced. ${mend}`);
  if (ids.includes(move.target!)) return null;
  return refuse(
    move.target == null ? 'TARGET_REQUIRED' : 'INVALID_TARGET',
    `only a living reserve can come on. ${mend}`,
  );
}

export function checkMove(scene: Scene, move: Move): Refusal | null {
  const user = findArrived(scene.state, move.actor);
  if (!user) return refuseCharacter(scene, 'actor', move.actor);
  const outOfTurn = checkTurn(scene, user);
  if (outOfTurn) return outOfTurn;
  if (move.action === WAIT) {
    return move.target == null ? null : refuse('INVALID_TARGET', 'waiting takes no target');
  }
  return scene.state.replacing ? checkSendingIn(scene, user, move) : checkUse(scene, user, move);
}

/** Whether the user may play this action this way, were it its turn. */
export function checkUse(scene: Scene, user: CharacterState, move: Move): Refusal | null {
  const { state, ruleset } = scene;
  const action = findAction(ruleset, user, move.action);
  if (!action) {
    return refuseUnknown('action', move.action, [
      ...actionsOf(scene, user).map(({ id }) => id),
      WAIT,
    ]);
  }
  const target = move.target == null ? null : findArrived(state, move.target);
  if (target === undefined) return refuseCharacter(scene, 'target', move.target);
  const refusal =
    checkStrayParams(action, move) ??
    checkParams(action, move.params) ??
    checkAction(scene, user, action, target, paramValues(action, move.params));
  if (refusal || target || !action.aimed) return refusal;
  return refuse('TARGET_REQUIRED', `${action.name} needs a target: ${WANTED[action.target]}`);
}
