import type { Class, Formula } from '../definition.js';
import { ATTACK, GUARD, PARAMS, TRAIT } from './codes.js';
import { startingEquipment, traitsOfActor } from './equipment.js';
import { isUsableInFight, type Row, type SourceTrait } from './project.js';
import { labelOf } from './text.js';
import { translateTraits } from './traits.js';
import type { Note, Translation } from './translation.js';

const TOP_LEVEL = 99;
const BARE_HANDS = 1;

/** A parameter's values from level 1, as a formula where a straight line gives every one of them. */
function curveOf(values: readonly number[]): Formula | number[] {
  const [first, steps] = [values[0] ?? 1, values.length - 1];
  const rise = (values.at(-1) ?? first) - first;
  if (values.every((value) => value === first)) return first;
  const fits = (rounding: 'round' | 'ceil' | 'floor'): boolean =>
    values.every((value, i) => value === first + Math[rounding]((rise * i) / steps));
  const rounding = rise > 0 && (['round', 'ceil', 'floor'] as const).find(fits);
  if (!rounding) return [...values];
  return rise % steps === 0
    ? `${first} + ${rise / steps} * (level - 1)`
    : `${first} + ${rounding}(${rise} * (level - 1) / ${steps})`;
}

/** The skill types that equipment and states open, and the types of the skills that they add. */
export interface Lent {
  readonly types: ReadonlySet<number>;
  readonly skillTypes: ReadonlySet<number>;
}

export function lentBy({ project: { Weapons, Armors, States, Skills } }: Translation): Lent {
  const traits = [Weapons, Armors, States].flatMap((table) =>
    [...table.values()].flatMap((row): SourceTrait[] => row.traits),
  );
  const idsOf = (code: number): number[] =>
    traits.filter((trait) => trait.code === code).map(({ dataId }) => dataId);
  return {
    types: new Set(idsOf(TRAIT.addSkillType)),
    skillTypes: new Set(idsOf(TRAIT.addSkill).flatMap((id) => Skills.get(id)?.stypeId ?? [])),
  };
}

/** Attack, Guard, and the skills whose type has a command. */
function commandsOf(
  t: Translation,
  job: Row<'Classes'>,
  traits: readonly SourceTrait[],
  lent: Lent,
): Pick<Class, 'actions'> & { closed: string[] } {
  const own = new Set(
    traits.filter(({ code }) => code === TRAIT.addSkillType).map(({ dataId }) => dataId),
  );
  const added = traits
    .filter(({ code }) => code === TRAIT.addSkill)
    .map(({ dataId }) => ({ level: 1, skillId: dataId }));
  const skills = [...job.learnings, ...added].flatMap(({ level, skillId }) => {
    const skill = t.project.Skills.get(skillId);
    const mayUse =
      skill && isUsableInFight(skill) && (own.has(skill.stypeId) || lent.types.has(skill.stypeId));
    return mayUse && skillId > GUARD ? { skill, level } : [];
  });
  const grants = skills.map(({ skill, level }) => {
    const action = t.keys.of('Skills', skill.id)!;
    return level > 1 ? { action, level } : action;
  });
  const lacked = [
    ...new Set([...skills.map(({ skill }) => skill.stypeId), ...lent.skillTypes]),
  ].filter((type) => type > 0 && !own.has(type));
  const closed = lacked.map((type) => {
    const isOther = `not is('${t.skillTypeTag(type)}')`;
    return lent.types.has(type)
      ? `(${isOther} or has(user, '${t.keys.mayUse('skillTypes', type)}'))`
      : isOther;
  });
  return {
    actions: [...[ATTACK, GUARD].flatMap((id) => t.keys.of('Skills', id) ?? []), ...grants],
    closed,
  };
}

/** An actor together with its class, or a class that no actor has. */
export function translateActor(
  t: Translation,
  job: Row<'Classes'>,
  actor: Row<'Actors'> | undefined,
  key: string,
  lent: Lent,
  note: Note,
): Class {
  const sources = actor ? traitsOfActor(t, actor) : job.traits;
  const { actions, closed } = commandsOf(t, job, sources, lent);
  const traits = translateTraits(t, sources, note, closed);
  const isUnarmed = actor && !startingEquipment(t, actor).some((piece) => 'wtypeId' in piece);
  const curves = PARAMS.map(
    (stat, i) =>
      [stat, curveOf(job.params[i]!.slice(1, TOP_LEVEL + 1).map((value) => value ?? 0))] as const,
  );
  return {
    ...labelOf(t.project, key, actor?.name ?? job.name, actor && (actor.profile || job.name)),
    stats: Object.fromEntries(curves),
    ...traits,
    deals: [...new Set([...(traits.deals ?? []), ...(isUnarmed ? [t.element(BARE_HANDS)] : [])])],
    actions,
    retargets: t.isTimeline ? undefined : 'first',
  };
}
