import { ENEMIES, PARTY } from '@turnwright/game-core/internal/format';
import type { Effect, Formula } from '../definition.js';
import { DEATH, PARAMS, SCOPE, TRAIT } from './codes.js';
import { numbersOf, type Cast, type Stage } from './command-values.js';
import { OWN } from './keys.js';
import type { Command } from './project.js';

// The event commands that change those who fight.

/** `numbers` are the command's, after those that say whom it is for. */
type Change = (stage: Stage, numbers: readonly number[]) => Effect[];

const amountOf = ({ t }: Stage, [, kind, value = 0]: readonly number[]): Formula =>
  kind === 0 ? value : t.read('variable', value);

function signed(stage: Stage, numbers: readonly number[]): Formula {
  const amount = amountOf(stage, numbers);
  return numbers[0] === 0 ? amount : typeof amount === 'number' ? -amount : `-${amount}`;
}

const health: Change = (stage, numbers) => {
  const amount = amountOf(stage, numbers);
  if (numbers[0] === 0) return [{ heal: amount }];
  return [{ damage: numbers[3] ? amount : `min(${amount}, user.health - 1)`, type: OWN.direct }];
};

const mana: Change = (stage, numbers) => [{ mana: signed(stage, numbers) }];

const tp: Change = (stage, numbers) =>
  stage.t.hasTp ? [{ gain: { tp: signed(stage, numbers) } }] : [];

const state: Change = ({ t }, [removes, id = 0]) => {
  const key = t.keys.of('States', id);
  if (key === undefined) return [];
  return [removes ? (id === DEATH ? { revive: 1 } : { remove: key }) : { apply: key }];
};

const recovery: Change = ({ t }) => {
  t.clearsStates = t.project.States.size > Number(t.project.States.has(DEATH));
  return [
    { revive: 1 },
    ...(t.clearsStates ? [{ remove: OWN.state }] : []),
    { heal: 'user.maxHealth' },
    { mana: 'user.maxMana' },
  ];
};

const parameter: Change = (stage, [param = 0, ...numbers]) =>
  PARAMS[param] ? [{ change: { [PARAMS[param]]: signed(stage, numbers) } }] : [];

const transformation: Change = ({ t, note }, [id = 0]) => {
  const become = t.keys.of('Enemies', id);
  if (become === undefined) note(`the enemy ${id} that one turns into is blank or missing`);
  return become ? [{ become, keeps: 'health' }] : [];
};

const FOR_ACTORS = new Map([
  [311, health],
  [312, mana],
  [326, tp],
  [313, state],
  [314, recovery],
  [317, parameter],
]);
const FOR_ENEMIES = new Map([
  [331, health],
  [332, mana],
  [342, tp],
  [333, state],
  [334, recovery],
  [336, transformation],
]);
const OTHERS = { appear: 335, force: 339, abort: 340, gameOver: 353 };

export const changesFighters = (code: number): boolean =>
  FOR_ACTORS.has(code) || FOR_ENEMIES.has(code) || Object.values(OTHERS).includes(code);

const actorIn = ({ actors }: Cast, id = 0): string | undefined =>
  id === 0 ? PARTY : actors.get(id);
const enemyIn = ({ enemies }: Cast, index = 0): string | undefined =>
  index < 0 ? ENEMIES : enemies.get(index);

/** It takes the place of what its user had chosen. */
function forced(
  { t, note }: Stage,
  cast: Cast,
  [isActor, who, skill = 0, target = -1]: readonly number[],
): Effect[] {
  const to = isActor ? actorIn(cast, who) : enemyIn(cast, who);
  const use = t.keys.of('Skills', skill);
  if (!to || !use) return [];
  const { mpCost, tpCost, scope, stypeId } = t.project.Skills.get(skill)!;
  if (target !== -1 && SCOPE.aimed.includes(scope))
    note('a forced action draws its target at random');
  if (t.idsOf(TRAIT.sealSkillType).has(stypeId) || t.idsOf(TRAIT.sealSkill).has(skill))
    note('a seal stops a forced action too');
  return [
    ...(mpCost > 0 ? [{ mana: -mpCost, to }] : []),
    ...(tpCost > 0 ? [{ gain: { tp: -tpCost }, to }] : []),
    { use, to },
    ...(t.isTimeline ? [] : [{ interrupt: true as const, to }]),
  ];
}

/** For a command that `changesFighters`. */
export function translateChange(stage: Stage, cast: Cast, command: Command): Effect[] {
  const { code } = command;
  const numbers = numbersOf(command);
  const aimed = (to: string | undefined, change: Change, from: number): Effect[] =>
    to === undefined ? [] : change(stage, numbers.slice(from)).map((effect) => ({ ...effect, to }));
  if (FOR_ENEMIES.has(code) && cast.hidden.has(enemyIn(cast, numbers[0]) ?? ''))
    stage.note('what a page does to a hidden enemy counts only once that has appeared');
  if (FOR_ENEMIES.has(code)) return aimed(enemyIn(cast, numbers[0]), FOR_ENEMIES.get(code)!, 1);
  if (FOR_ACTORS.has(code)) {
    if (numbers[0] === 0) return aimed(actorIn(cast, numbers[1]), FOR_ACTORS.get(code)!, 2);
    stage.note('a change to an actor whom a variable names is left out');
    return [];
  }
  if (code === OTHERS.force) return forced(stage, cast, numbers);
  if (code === OTHERS.abort) return [{ flee: 'team', to: PARTY }];
  if (code === OTHERS.gameOver) return [{ damage: 'user.health', type: OWN.direct, to: PARTY }];
  const who = enemyIn(cast, numbers[0]);
  return [...cast.hidden].filter((id) => who === ENEMIES || id === who).map((enter) => ({ enter }));
}
