import { DEATH, EX_PARAMS, FLAG, PARAMS, SP_PARAMS, TRAIT } from './codes.js';
import { OWN } from './keys.js';
import {
  asNumber,
  call,
  divisor,
  infix,
  not,
  number,
  power,
  RANK,
  test,
  type Term,
} from './terms.js';
import type { Translation } from './translation.js';

// What the names in RPG Maker's scripts are in a formula. Each gives undefined for one that is nothing.

/** `a.atk`, `b.hp` and their like. */
export function fieldOf(t: Translation, who: string, name: string): Term | undefined {
  const renamed = { hp: 'health', mp: 'mana', mhp: 'maxHealth', mmp: 'maxMana', level: 'level' };
  const field = new Map(Object.entries(renamed)).get(name.replace(/^_/, ''));
  if (field || PARAMS.slice(2).includes(name)) return number(`${who}.${field ?? name}`);
  if (/^_?tp$/.test(name)) return number(t.hasTp ? `${who}.tp` : 0);
  return [...EX_PARAMS, ...SP_PARAMS].includes(name) ? number(t.stat(who, name)) : undefined;
}

export const having = (who: string, key: string | undefined): Term =>
  test(key === undefined ? false : `has(${who}, '${key}')`);

export const isEnemy = ({ project }: Translation, who: string): Term =>
  having(who, project.Enemies.size > 0 ? OWN.enemy : undefined);

export const hasState = (t: Translation, who: string, state: number): Term =>
  state === DEATH ? not(test(`alive(${who})`)) : having(who, t.keys.of('States', state));

/** `b.isStateAffected(4)` and its like. `id` is the first argument, where that is a number. */
export function methodOf(t: Translation, who: string, name: string, id: number): Term | undefined {
  const share = (part: string, whole: Term): Term =>
    infix(fieldOf(t, who, part)!, '/', divisor(whole), RANK.product);
  const isKnown = Number.isInteger(id);
  switch (name) {
    case 'hpRate':
      return share('hp', fieldOf(t, who, 'mhp')!);
    case 'mpRate':
      return share('mp', fieldOf(t, who, 'mmp')!);
    case 'tpRate':
      return share('tp', number(100));
    case 'isEnemy':
      return isEnemy(t, who);
    case 'isActor':
      return not(isEnemy(t, who));
    case 'isAlive':
      return test(`alive(${who})`);
    case 'isDead':
      return hasState(t, who, DEATH);
    case 'isDying':
      return test(`${who}.health < ${who}.maxHealth / 4`, RANK.compare);
    case 'isGuard':
      return having(who, t.idsOf(TRAIT.flag).has(FLAG.guard) ? OWN.guards : undefined);
    case 'isStateAffected':
      return isKnown ? hasState(t, who, id) : undefined;
    case 'isBuffAffected':
    case 'isDebuffAffected':
      return isKnown ? having(who, t.buff(id, name === 'isBuffAffected')) : undefined;
    case 'param':
      return PARAMS[id] === undefined ? undefined : number(`${who}.${PARAMS[id]}`);
    default:
      return undefined;
  }
}

/** `Math.max(…)` and its like. */
export function mathOf(name: string, args: readonly Term[]): Term | undefined {
  const [first, second] = args.map(asNumber);
  if (name === 'random') return infix(number('between(0, 999)'), '/', number(1000), RANK.product);
  if (!first) return undefined;
  if (name === 'min' || name === 'max') return second ? call(name, ...args) : first;
  if (['floor', 'ceil', 'round', 'abs', 'exp'].includes(name)) return call(name, first);
  if (name === 'sqrt') return call(name, call('max', number(0), first));
  if (name === 'log') return call(name, call('max', number(1), first));
  if (name === 'pow') return second && power(first, second);
  if (name !== 'randomInt') return undefined;
  const most = Number(first.text);
  const last = Number.isInteger(most)
    ? number(Math.max(0, most - 1))
    : call('max', number(0), infix(call('ceil', first), '-', number(1), RANK.sum));
  return call('between', number(0), last);
}
