import { LIMITS } from '../limits.js';
import { changeGear, maxHealthAfter, wornInSlot } from '../mechanics/traits/gear.js';
import { FaultError } from '../model/fault.js';
import { refuseCharacter } from '../play/check-move.js';
import { refuse, refuseUnknown, type Refusal } from '../play/refusal.js';
import { findCharacter } from '../state/roster.js';
import type { Piece } from '../state/state.js';
import type { Journey } from './journey.js';
import { hasFallen } from '../state/presence.js';

// The party's spare gear, and how it moves between the bag and the members.

/** Puts a piece from the bag on a member, or takes it off. */
export interface GearOrder {
  readonly type: 'equip' | 'unequip';
  readonly character: string;
  readonly gear: string;
}

export function findGear(
  { ruleset, state, events }: Journey,
  found: readonly number[],
  path: string,
): void {
  if (state.party.bag.length + found.length > LIMITS.bag)
    throw new FaultError(path, `a bag holds ${LIMITS.bag} pieces of gear. Give fewer`);
  state.party.bag = [...state.party.bag, ...found.map((gear) => ({ gear }))];
  for (const gear of found) {
    const { key, name } = ruleset.traits[gear]!;
    events?.push({ type: 'gearFound', gear: key, gearName: name });
  }
}

export function checkGear(journey: Journey, order: GearOrder): Refusal | null {
  const { ruleset, state, scene } = journey;
  const member = findCharacter(state.party, order.character);
  if (!member) return refuseCharacter(scene, 'character', order.character);
  const gear = ruleset.traitsByKey.gear.get(order.gear);
  if (!gear) return refuseUnknown('gear', order.gear, ruleset.traitsByKey.gear.keys());
  const held = wornInSlot(scene, member, gear);
  const worn = held && ruleset.traits[held.trait];
  if (order.type === 'equip' && !state.party.bag.some((piece) => piece.gear === gear.index))
    return refuse('UNKNOWN_GEAR', `the bag holds no ${gear.name}`);
  if (order.type === 'unequip' && worn !== gear)
    return refuse('UNKNOWN_GEAR', `${member.name} has no ${gear.name}`);
  if (worn?.fixed) return refuse('CANNOT_ACT', `${member.name} cannot part with ${worn.name}`);
  scene.beginCommand();
  const next = order.type === 'equip' ? gear : undefined;
  if (hasFallen(member) || maxHealthAfter(scene, member, held, next) > 0) return null;
  const change = `${next ? 'with' : 'without'} ${gear.name}`;
  return refuse('CANNOT_ACT', `${member.name} would have no health ${change}`);
}

/** What was in the slot goes to the bag. */
export function moveGear({ ruleset, state, scene, events }: Journey, order: GearOrder): void {
  const member = findCharacter(state.party, order.character)!;
  const gear = ruleset.traitsByKey.gear.get(order.gear)!;
  const worn = wornInSlot(scene, member, gear);
  if (worn) {
    const { key, name: gearName } = ruleset.traits[worn.trait]!;
    events?.push({
      type: 'unequipped',
      character: member.id,
      name: member.name,
      gear: key,
      gearName,
    });
  }
  // Of several alike, the one that was put away last comes out. To replace a used one, the oldest does.
  const isAlike = (piece: Piece): boolean => order.type === 'equip' && piece.gear === gear.index;
  const place =
    worn?.trait === gear.index
      ? state.party.bag.findIndex(isAlike)
      : state.party.bag.findLastIndex(isAlike);
  scene.beginCommand();
  const removed = changeGear(scene, member, worn, state.party.bag[place]);
  state.party.bag = [
    ...state.party.bag.filter((_, i) => i !== place),
    ...(removed ? [removed] : []),
  ];
}
