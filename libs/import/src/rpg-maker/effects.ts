import type { Effect, Formula } from '../definition.js';
import { DEATH, EFFECT, HIT, PARAMS, SCOPE, TRAIT } from './codes.js';
import { OWN } from './keys.js';
import type { SourceEffect, Usable } from './project.js';
import { percent, times } from './text.js';
import type { Note, Translation } from './translation.js';

/** The states that an effect may add: its own, or with the id 0 those of its user's attack. */
export function statesAddedBy(t: Translation, { code, dataId }: SourceEffect): number[] {
  if (code !== EFFECT.addState) return [];
  return (dataId === 0 ? [...t.idsOf(TRAIT.attackState)] : [dataId]).filter((id) =>
    t.project.States.has(id),
  );
}

const byChance = (share: number): string | undefined =>
  share < 1 ? `chance(${percent(share)})` : undefined;

function recovery(
  t: Translation,
  usable: Usable,
  { value1, value2 }: SourceEffect,
  maximum: string,
): Formula {
  const parts = [
    ...(value1 ? [times(`target.${maximum}`, percent(value1))] : []),
    ...(value2 || !value1 ? [value2] : []),
  ];
  const rates = times(t.stat('target', 'rec'), 'consumable' in usable ? t.stat('user', 'pha') : 1);
  const sum = parts.join(' + ');
  if (rates !== 1) return `floor(${parts.length > 1 ? `(${sum})` : sum} * ${rates})`;
  return value1 ? `floor(${sum})` : Math.floor(value2);
}

function addingStates(t: Translation, usable: Usable, effect: SourceEffect): Effect[] {
  return statesAddedBy(t, effect).map((id) => {
    const apply = t.keys.of('States', id);
    if (effect.dataId === 0)
      return { apply, chance: times(percent(effect.value1), `user.${t.keys.onHit(id)}`) };
    // Only a certain hit takes no notice of rates and luck.
    return usable.hitType === HIT.certain
      ? { if: byChance(effect.value1), apply }
      : { apply, chance: percent(effect.value1) };
  });
}

/** One line of a skill's or an item's effects. Common events and revival are the action's own affair. */
export function translateEffect(
  t: Translation,
  usable: Usable,
  effect: SourceEffect,
  note: Note,
): Effect[] {
  const { code, dataId, value1, value2 } = effect;
  const namesState = (code === EFFECT.addState && dataId > 0) || code === EFFECT.removeState;
  if (namesState && !t.project.States.has(dataId))
    note(`the state ${dataId} that it names is blank or missing`, true);
  const removing = (remove: string | undefined, test?: string): Effect[] =>
    remove ? [{ if: test, remove }] : [];
  switch (code) {
    case EFFECT.recoverHp: {
      const amount = recovery(t, usable, effect, 'maxHealth');
      if (value1 >= 0 && value2 >= 0) return [{ heal: amount }];
      const harm = {
        damage: typeof amount === 'number' ? -amount : `-${amount}`,
        type: OWN.direct,
      };
      return value1 > 0 || value2 > 0 ? [{ heal: amount }, harm] : [harm];
    }
    case EFFECT.recoverMp:
      return [{ mana: recovery(t, usable, effect, 'maxMana') }];
    case EFFECT.gainTp:
      return t.hasTp ? [{ gain: { tp: Math.floor(value1) } }] : [];
    case EFFECT.addState:
      return addingStates(t, usable, effect);
    case EFFECT.removeState:
      return dataId === DEATH ? [] : removing(t.keys.of('States', dataId), byChance(value1));
    case EFFECT.buff:
    case EFFECT.debuff: {
      const apply = t.buff(dataId, code === EFFECT.buff);
      const duration = Math.max(1, value1 + Number(!t.isTimeline));
      return apply
        ? [{ apply, duration, chance: code === EFFECT.debuff ? '100%' : undefined }]
        : [];
    }
    case EFFECT.removeBuff:
    case EFFECT.removeDebuff:
      return removing(t.buff(dataId, code === EFFECT.removeBuff));
    case EFFECT.escape:
      return [{ flee: 'user', to: usable.scope === SCOPE.user ? undefined : 'target' }];
    case EFFECT.grow:
      return PARAMS[dataId] ? [{ change: { [PARAMS[dataId]]: Math.floor(value1) } }] : [];
    case EFFECT.commonEvent:
      return [];
    default:
      note(
        code === EFFECT.learnSkill
          ? 'it teaches no skill'
          : `its effect of the unknown kind ${code} is left out`,
      );
      return [];
  }
}

/** A fallen target rises by the removal of its state, or by any health. */
export function revivalOf({ effects }: Usable, heals: boolean): Effect[] {
  const removal = effects.find(
    ({ code, dataId }) => code === EFFECT.removeState && dataId === DEATH,
  );
  return heals || removal ? [{ if: heals ? undefined : byChance(removal!.value1), revive: 1 }] : [];
}
