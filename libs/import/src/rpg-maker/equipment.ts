import type { Gear } from '../definition.js';
import { PARAMS, TRAIT } from './codes.js';
import type { Row, SourceTrait } from './project.js';
import { labelOf } from './text.js';
import { translateTraits } from './traits.js';
import type { Note, Translation } from './translation.js';

type Equipment = Row<'Weapons'> | Row<'Armors'>;

export const WEAPON_SLOT = 1;

const typeOf = (
  piece: Equipment,
): [list: 'weaponTypes' | 'armorTypes', code: number, id: number] =>
  'wtypeId' in piece
    ? ['weaponTypes', TRAIT.weaponType, piece.wtypeId]
    : ['armorTypes', TRAIT.armourType, piece.atypeId];

export function translateEquipment(
  t: Translation,
  piece: Equipment,
  key: string,
  note: Note,
): Gear {
  const [list, code, type] = typeOf(piece);
  const traits = translateTraits(t, piece.traits, note);
  const params = PARAMS.flatMap((stat, i) =>
    piece.params[i] ? [[stat, piece.params[i]] as const] : [],
  );
  const tag = list === 'weaponTypes' ? t.weaponTypeTag(type) : undefined;
  return {
    ...labelOf(t.project, key, piece.name, piece.description),
    slot: t.keys.slot(piece.etypeId),
    price: piece.price > 0 ? piece.price : undefined,
    wornBy: t.idsOf(code).has(type) && `has(user, '${t.keys.mayUse(list, type)}')`,
    ...traits,
    tags: [...(tag ? [tag] : []), ...traits.tags],
    add: { ...Object.fromEntries(params), ...traits.add },
  };
}

export const traitsOfActor = ({ project }: Translation, actor: Row<'Actors'>): SourceTrait[] => [
  ...actor.traits,
  ...(project.Classes.get(actor.classId)?.traits ?? []),
];

const includes = (traits: readonly SourceTrait[], code: number, id: number): boolean =>
  traits.some((trait) => trait.code === code && trait.dataId === id);

/** An actor's first equipment, without what it may not wear. */
export function startingEquipment(t: Translation, actor: Row<'Actors'>): Equipment[] {
  const { Weapons, Armors, system } = t.project;
  const own = traitsOfActor(t, actor);
  const worn = actor.equips.slice(0, system.equipTypes.length - 1).flatMap((id, i) => {
    const slot = i === 1 && includes(own, TRAIT.dualWield, 1) ? WEAPON_SLOT : i + 1;
    const piece = (slot === WEAPON_SLOT ? Weapons : Armors).get(id);
    return piece?.etypeId === slot ? piece : [];
  });
  const traits = [...own, ...worn.flatMap((piece) => piece.traits)];
  return worn.filter((piece) => {
    const [, code, type] = typeOf(piece);
    return includes(traits, code, type) && !includes(traits, TRAIT.sealSlot, piece.etypeId);
  });
}

export const keyOfEquipment = ({ keys }: Translation, piece: Equipment): string =>
  keys.of('wtypeId' in piece ? 'Weapons' : 'Armors', piece.id)!;
