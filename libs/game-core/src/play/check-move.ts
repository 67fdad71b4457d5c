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
import { phrase, type Phrase, type PhraseId } from './phrases.js';

const MOVE_KEYS = ['type', 'actor', 'action', 'target', 'params'];

const WANTED: Record<TargetKind, PhraseId> = {
  enemy: 'wanted-enemy',
  ally: 'wanted-ally',
  self: 'wanted-self',
  fallenAlly: 'wanted-fallen-ally',
  anyone: 'wanted-anyone',
  reserve: 'wanted-reserve',
  fallenReserve: 'wanted-fallen-reserve',
};

const aimOf = ({ name, target }: Action): Phrase['values'] => ({
  action: name,
  wanted: [phrase(WANTED[target])],
});

/** `field` is where the command names the character. */
export function refuseCharacter({ state }: Scene, field: string, id: unknown): Refusal {
  return refuseInvalid(nameProblem(field, id)) ?? refuseUnknown('character', id, arrivedIds(state));
}

export function checkRunning({ state }: Scene): Refusal | null {
  if (state.outcome) return refuse('GAME_OVER', phrase('refusal-game-over'));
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
    refuse(
      'NOT_YOUR_TURN',
      phrase('refusal-not-your-turn', { name: state.characters[state.current]!.name }),
    )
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
export function explainShortfall(frame: Frame, what: string, price: readonly PoolAmount[]): Phrase {
  const { scene, user } = frame;
  const { pool, amount } = shortfall(frame, price)!;
  const has = poolValue(scene.state, user, pool);
  const id = pool.shared ? 'refusal-too-dear-for-team' : 'refusal-too-dear';
  const short = phrase(id, { what, amount, pool: pool.name, name: user.name, has });
  const claimed = spokenFor(frame, pool);
  return claimed > 0 ? phrase('refusal-spoken-for', { shortfall: [short], claimed }) : short;
}

function explain(obstacle: Obstacle, frame: Frame, used: Action): Phrase {
  const { user, cost } = frame;
  const action = used.name;
  if (obstacle === 'CANNOT_FLEE') return phrase('refusal-no-way-out');
  if (obstacle === 'CANNOT_AFFORD') return explainShortfall(frame, action, used.spends);
  if (obstacle === 'NO_USES_LEFT') {
    const isOut = used.item && itemsLeft(frame, used) === 0;
    return phrase(isOut ? 'refusal-none-to-spare' : 'refusal-used-up', { action });
  }
  if (obstacle === 'NOT_ENOUGH_MANA') {
    const values = { action, cost, name: user.name, mana: manaOf(user) };
    return phrase(user.hasMana ? 'refusal-little-mana' : 'refusal-no-mana', values);
  }
  const turns = cooldownLeft(user, used);
  return phrase(turns === 1 ? 'refusal-ready-next-turn' : 'refusal-ready-later', { action, turns });
}

function checkRequirements(frame: Frame, action: Action, target: CharacterState): Refusal | null {
  const unmet = unmetRequirement(frame, action, target);
  if (!unmet) return null;
  return refuse(
    'REQUIREMENT_NOT_MET',
    unmet.reason ?? phrase('refusal-not-that-way', { action: action.name }),
  );
}

function checkAnyTarget(frame: Frame, action: Action): Refusal | null {
  const { scene, user } = frame;
  const { characters } = scene.state;
  if (characters.some((other) => isLegalTarget(frame, action, other))) return null;
  const candidate = characters.find((other) => isCandidate(scene, action.target, user, other));
  if (candidate) return checkRequirements(frame, action, candidate);
  return refuse('NO_TARGET', phrase('refusal-no-target', aimOf(action)));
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
  if (skipping)
    return refuse(
      'CANNOT_ACT',
      phrase('refusal-skipping', { name: user.name, condition: skipping.name }),
    );
  const frame = priceInScratch(scene, user, action, values);
  const obstacle = obstacleOf(frame, action);
  if (obstacle) return refuse(obstacle, explain(obstacle, frame, action));
  if (target === null) return checkAnyTarget(frame, action);
  if (action.area !== 'one')
    return refuse('INVALID_TARGET', phrase('refusal-takes-no-target', { action: action.name }));
  if (isCandidate(scene, action.target, user, target))
    return checkRequirements(frame, action, target);
  const isBenched = isInReserve(target) && !/reserve/i.test(action.target);
  const why = isBenched ? 'refusal-target-in-reserve' : 'refusal-wrong-target';
  return refuse('INVALID_TARGET', phrase(why, { ...aimOf(action), name: target.name }));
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
  return refuse('TARGET_REQUIRED', phrase('refusal-needs-target', aimOf(action)));
}
