import { LIMITS } from '../limits.js';
import { addPieces, bagOf, setBag, TOO_MUCH_GEAR } from '../mechanics/bags/bags.js';
import { changeGear, maxHealthAfter } from '../mechanics/traits/gear.js';
import { displacedBy, heldOf } from '../mechanics/traits/traits.js';
import type { GearOrder } from '../model/commands.js';
import { FaultError } from '../model/fault.js';
import type { Ruleset } from '../model/ruleset.js';
import { checkWearer } from '../play/check-gear.js';
import { refuseCharacter } from '../play/check-move.js';
import { refuse, refuseUnknown, type Refusal } from '../play/refusal.js';
import { hasFallen } from '../state/presence.js';
import { findCharacter } from '../state/roster.js';
import type { CharacterState, Held, Piece } from '../state/state.js';
import type { Journey } from './journey.js';
import { phrase } from '../play/phrases.js';

// The party's spare gear, and how it moves between the bag and the members.

export const spareGear = ({ state }: Pick<Journey, 'state'>): readonly Piece[] =>
  bagOf(state.party, 0).gear;

export function findGear(journey: Journey, found: readonly number[], path: string): void {
  const { ruleset, scene, events } = journey;
  if (spareGear(journey).length + found.length > LIMITS.bag)
    throw new FaultError(path, TOO_MUCH_GEAR);
  addPieces(
    scene,
    0,
    found.map((gear) => ({ gear })),
  );
  for (const gear of found) {
    const { key, name } = ruleset.traits[gear]!;
    events?.push({ type: 'gearFound', gear: key, gearName: name });
  }
}

/** What an order takes off its member. */
export function takenOff(
  ruleset: Ruleset,
  member: CharacterState,
  { type, gear, replacing = '' }: GearOrder,
): Held[] {
  const known = ruleset.traitsByKey.gear;
  if (type === 'equip')
    return displacedBy(ruleset, member.held, known.get(gear)!, known.get(replacing));
  const worn = heldOf(member, known.get(gear)!.index);
  return worn ? [worn] : [];
}

/** As `checkGear`, but the piece need not be in the bag yet. */
export function checkFit({ ruleset, scene }: Journey, order: GearOrder): Refusal | null {
  const known = ruleset.traitsByKey.gear;
  const member = findCharacter(scene.state, order.character);
  if (!member) return refuseCharacter(scene, 'character', order.character);
  const mustWear = order.type === 'unequip' ? order.gear : order.replacing;
  for (const key of [order.gear, mustWear ?? order.gear])
    if (!known.has(key)) return refuseUnknown('gear', key, known.keys());
  if (mustWear != null && !heldOf(member, known.get(mustWear)!.index))
    return refuse(
      'UNKNOWN_GEAR',
      phrase('refusal-not-worn', { name: member.name, gear: known.get(mustWear)!.name }),
    );
  const gear = known.get(order.gear)!;
  const off = takenOff(ruleset, member, order);
  const fixed = off.map(({ trait }) => ruleset.traits[trait]!).find((worn) => worn.fixed);
  if (fixed)
    return refuse(
      'CANNOT_ACT',
      phrase('refusal-fixed-gear', { name: member.name, gear: fixed.name }),
    );
  scene.beginCommand();
  const next = order.type === 'equip' ? gear : undefined;
  const unfit = next && checkWearer(scene, member, next);
  if (unfit) return unfit;
  if (hasFallen(member) || maxHealthAfter(scene, member, off, next) > 0) return null;
  return refuse(
    'CANNOT_ACT',
    phrase(next ? 'refusal-deadly-with' : 'refusal-deadly-without', {
      name: member.name,
      thing: gear.name,
    }),
  );
}

export function checkGear(journey: Journey, order: GearOrder): Refusal | null {
  const gear = journey.ruleset.traitsByKey.gear.get(order.gear);
  const isLacking =
    gear &&
    order.type === 'equip' &&
    !spareGear(journey).some((piece) => piece.gear === gear.index);
  return isLacking && findCharacter(journey.state.party, order.character)
    ? refuse('UNKNOWN_GEAR', phrase('refusal-none-in-bag', { ware: gear.name }))
    : checkFit(journey, order);
}

/** What comes off goes to the bag. */
export function moveGear({ ruleset, state: { party }, scene }: Journey, order: GearOrder): void {
  const member = findCharacter(party, order.character)!;
  const { index } = ruleset.traitsByKey.gear.get(order.gear)!;
  const off = takenOff(ruleset, member, order);
  const { items, gear } = bagOf(party, 0);
  // Of several alike, the one that was put away last comes out. To replace a used one, the oldest does.
  const isAlike = (piece: Piece): boolean => order.type === 'equip' && piece.gear === index;
  const place = off.some(({ trait }) => trait === index)
    ? gear.findIndex(isAlike)
    : gear.findLastIndex(isAlike);
  scene.beginCommand();
  setBag(party, 0, { items, gear: gear.filter((_, i) => i !== place) });
  addPieces(scene, 0, changeGear(scene, member, off, gear[place]));
}
