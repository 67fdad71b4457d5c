import { tidy } from '@turnwright/game-core/internal/text';
import type { Trait } from '../definition.js';
import { DEATH, FLAG, PARAMS, SP_PARAMS, TRAIT } from './codes.js';
import { OWN } from './keys.js';
import { isUsableInFight, type SourceTrait } from './project.js';
import { percent, requiresOf } from './text.js';
import { statOf, type Note, type Translation } from './translation.js';

const NO_FIGHT = new Map<number, string>([
  [TRAIT.lockSlot, 'its locked equipment can be changed'],
  [TRAIT.partyAbility, 'its party ability is left out'],
]);

/** The traits of one actor, enemy, piece of equipment or state, gathered. */
class Gathered {
  readonly tags = new Set<string>();
  readonly add = new Map<string, number>();
  readonly multiply = new Map<string, number>();
  readonly takes = new Map<string, number>();
  readonly catches = new Map<string, number>();
  readonly deals = new Set<string>();
  readonly immune = new Set<string>();
  readonly actions = new Set<string>();
  readonly sealed = new Set<string>();
  covers: string | undefined;
  isImmortal = false;

  constructor(
    private readonly t: Translation,
    private readonly note: Note,
  ) {}

  take(trait: SourceTrait): void {
    const { t, note } = this;
    const { code, dataId, value } = trait;
    const sum = (key?: string): unknown =>
      key && this.add.set(key, (this.add.get(key) ?? 0) + value);
    const scale = (rates: Map<string, number>, key?: string): unknown =>
      key && rates.set(key, (rates.get(key) ?? 1) * value);
    const include = (set: Set<string>, key?: string): unknown => key && set.add(key);
    const state = t.keys.of('States', dataId);
    const skill = t.project.Skills.get(dataId);
    switch (code) {
      case TRAIT.elementRate:
        return void scale(this.takes, t.element(dataId));
      case TRAIT.debuffRate:
        return void scale(this.catches, t.buff(dataId, false));
      case TRAIT.stateRate:
        return void scale(this.catches, state);
      case TRAIT.stateResist:
        this.isImmortal ||= dataId === DEATH;
        return void include(this.immune, state);
      case TRAIT.param:
        return void scale(this.multiply, PARAMS[dataId]);
      case TRAIT.spParam:
        if (dataId >= SP_PARAMS.length && value !== 1)
          note('its rate of floor damage or experience is left out', true);
        return void scale(this.multiply, statOf(trait));
      case TRAIT.actionTimes:
        if (t.isTimeline) return note('on a timeline it has no extra actions');
        return void sum(statOf(trait));
      case TRAIT.exParam:
      case TRAIT.attackSpeed:
      case TRAIT.attackTimes:
        return void sum(statOf(trait));
      case TRAIT.attackElement:
        return void include(this.deals, t.element(dataId));
      case TRAIT.attackState:
        return void sum(state && t.keys.onHit(dataId));
      case TRAIT.addSkillType:
        return void include(this.tags, t.keys.mayUse('skillTypes', dataId));
      case TRAIT.sealSkillType:
        return void include(this.sealed, t.skillTypeTag(dataId));
      case TRAIT.addSkill:
        return void (
          skill &&
          isUsableInFight(skill) &&
          skill.stypeId > 0 &&
          include(this.actions, t.keys.of('Skills', dataId))
        );
      case TRAIT.sealSkill:
        return void include(this.sealed, t.keys.of('Skills', dataId));
      case TRAIT.weaponType:
        return void include(this.tags, t.keys.mayUse('weaponTypes', dataId));
      case TRAIT.armourType:
        return void include(this.tags, t.keys.mayUse('armorTypes', dataId));
      case TRAIT.sealSlot:
        return note('its sealed slot starts empty, but can be filled', true);
      case TRAIT.dualWield:
        return dataId === 1
          ? note('since it wields two weapons, everyone has room for two', true)
          : undefined;
      case TRAIT.flag:
        return this.takeFlag(dataId);
      case TRAIT.attackSkill:
        return note('it attacks with the usual Attack, and not a skill of its own');
      case TRAIT.collapse:
        return undefined;
      default:
        return note(
          NO_FIGHT.get(code) ?? `its trait of the unknown kind ${code} is left out`,
          NO_FIGHT.has(code),
        );
    }
  }

  private takeFlag(flag: number): void {
    if (flag === FLAG.guard) this.tags.add(OWN.guards);
    else if (flag === FLAG.preserveTp) this.tags.add(OWN.keepsTp);
    else if (flag === FLAG.autoBattle)
      this.note('it does not fight by itself, but as its player or bot chooses');
    else if (flag === FLAG.substitute) {
      this.note(
        'as a substitute it covers only an action that is aimed at one ally, and then all its blows',
      );
      const kinds = [...this.t.hitTags].map((tag) => `is('${tag}')`).join(' or ') || 'false';
      this.covers = `target.health < target.maxHealth / 4 and (${kinds})`;
    }
  }
}

const COUNTS = /^(attackSpeed|extraAttacks)$/;

function written(
  values: ReadonlyMap<string, number>,
  neutral: number,
): Record<string, string | number> {
  const entries = [...values].filter(([, value]) => tidy(value) !== neutral);
  return Object.fromEntries(
    entries.map(([key, value]) => [key, COUNTS.test(key) ? tidy(value) : percent(value)]),
  );
}

export type Translated = Trait & {
  tags: string[];
  immune: string[];
  actions: NonNullable<Trait['actions']>;
};

/** `closed` holds further tests for `requires`. */
export function translateTraits(
  t: Translation,
  traits: readonly SourceTrait[],
  note: Note,
  closed: readonly string[] = [],
): Translated {
  const all = new Gathered(t, note);
  for (const trait of traits) all.take(trait);
  if (all.isImmortal)
    note('one who resists defeat stays at 1 health and not 0, and so does not fall when that ends');
  if (traits.filter(({ code, value }) => code === TRAIT.actionTimes && value % 1 > 0).length > 1)
    note('its chances of extra actions are added up, and not rolled one by one');
  return {
    tags: [...all.tags],
    add: written(all.add, 0),
    multiply: written(all.multiply, 1),
    deals: [...all.deals],
    takes: written(all.takes, 1),
    catches: written(all.catches, 1),
    immune: [...all.immune],
    actions: [...all.actions],
    requires: requiresOf([...[...all.sealed].map((word) => `not is('${word}')`), ...closed]),
    covers: all.covers,
    triggers: { defeated: all.isImmortal ? [{ revive: 1 }] : undefined },
  };
}
