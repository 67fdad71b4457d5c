import type { Action, Effect, Formula } from '../definition.js';
import { DAMAGE, FLAG, HIT, TRAIT } from './codes.js';
import { OWN } from './keys.js';
import type { Usable } from './project.js';
import { translateScript } from './script.js';
import { isEnemy } from './script-words.js';
import { asNumber, choice, number, RANK, within, type Term } from './terms.js';
import { percent, times } from './text.js';
import type { Note, Translation } from './translation.js';

const BATTLERS = new Map([
  ['a', 'user'],
  ['b', 'target'],
]);

/** Enemies have no level there, and a formula that asks for it comes to 0, unless it copes with that. */
function formulaOf(t: Translation, usable: Usable, note: Note): Term {
  const term = translateScript(t, usable.damage.formula, BATTLERS, note);
  if (typeof term === 'string') {
    note(`its formula counts as 0, since ${term}`);
    return number(0);
  }
  const mayBeEnemy =
    'mpCost' in usable && t.enemySkills.has(usable.id) ? ['user', 'target'] : ['target'];
  const copes = /isActor|isEnemy|level\s*(\|\||\?)/.test(usable.damage.formula);
  const allowFor = (all: Term, who: string): Term => {
    const level = number(`${who}.level`);
    if (!all.text.includes(level.text)) return all;
    if (!copes) return choice(isEnemy(t, who), number(0), all);
    return {
      ...all,
      text: all.text.replaceAll(level.text, choice(isEnemy(t, who), number(0), level).text),
    };
  };
  return mayBeEnemy.reduce(allowFor, asNumber(term));
}

function criticalOf(t: Translation, { damage }: Usable): string | undefined {
  if (!damage.critical || !t.stats.has('cri')) return undefined;
  return `chance(${times('user.cri', t.stats.has('cev') ? '(1 - target.cev)' : 1)})`;
}

function varied(amount: Formula, { damage }: Usable): Formula {
  if (damage.variance > 0 && amount !== '0')
    return `vary(${amount}, ${percent(Math.min(damage.variance, 100) / 100)})`;
  return Number.isNaN(Number(amount)) ? amount : Number(amount);
}

/** All that the damage steps do for health, written out for what does not pass through them. */
function worked(
  t: Translation,
  usable: Usable,
  term: Term,
  isRecovery: boolean,
  note: Note,
): string {
  const { elementId } = usable.damage;
  const rated = t.idsOf(TRAIT.elementRate);
  if (elementId < 0 ? rated.size > 0 : rated.has(elementId))
    note('its element counts only for damage to health');
  const critical = criticalOf(t, usable);
  const factors = [
    usable.hitType === HIT.certain
      ? 1
      : t.stat('target', usable.hitType === HIT.physical ? 'pdr' : 'mdr'),
    isRecovery ? t.stat('target', 'rec') : 1,
    critical ? `if(${critical}, 3, 1)` : 1,
  ];
  const amount = varied(
    times(...factors) === 1 ? term.text : times(within(term, RANK.product), ...factors),
    usable,
  );
  if (isRecovery || !t.idsOf(TRAIT.flag).has(FLAG.guard)) return `round(${amount})`;
  return `round((${amount}) / if(has(target, '${OWN.guards}'), ${times(2, t.stat('target', 'grd'))}, 1))`;
}

/** What the damage box of a skill or an item does. `isForAll` is where a `let` cannot see the target. */
export function translateDamage(
  t: Translation,
  usable: Usable,
  isForAll: boolean,
  note: Note,
): Pick<Action, 'let' | 'effects' | 'after'> {
  const { type, elementId } = usable.damage;
  if (type < DAMAGE.hp || type > DAMAGE.drainMp) return { effects: [] };
  const term = formulaOf(t, usable, note);
  if (type === DAMAGE.hp || type === DAMAGE.drainHp) {
    const blow: Effect = {
      damage: varied(term.text, usable),
      type: elementId < 0 ? undefined : t.element(elementId),
      critical: criticalOf(t, usable),
    };
    return {
      effects: [blow],
      after: type === DAMAGE.drainHp ? [{ if: 'amount > 0', heal: 'amount' }] : [],
    };
  }
  const amount = worked(
    t,
    usable,
    term,
    type === DAMAGE.recoverHp || type === DAMAGE.recoverMp,
    note,
  );
  if (type === DAMAGE.recoverHp) return { effects: [{ heal: amount }] };
  if (type !== DAMAGE.drainMp)
    return { effects: [{ mana: `${type === DAMAGE.mp ? '-' : ''}max(0, ${amount})` }] };
  const drained = `clamp(${amount}, 0, target.mana)`;
  if (!isForAll)
    return { let: { drained }, effects: [{ mana: '-drained' }, { mana: 'drained', to: 'user' }] };
  note('what it takes from each, and what its user gains, are rolled apart');
  return { effects: [{ mana: drained, to: 'user' }, { mana: `-${drained}` }] };
}
