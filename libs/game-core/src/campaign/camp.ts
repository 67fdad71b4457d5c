import { useAction } from '../mechanics/actions.js';
import { findAction } from '../mechanics/learning.js';
import { hold } from '../mechanics/holding.js';
import { equip, sharesSlot } from '../mechanics/traits.js';
import type { Move } from '../model/commands.js';
import type { Trait } from '../model/ruleset.js';
import { checkUse, paramValues, refuseCharacter } from '../play/check-move.js';
import { refuse, refuseUnknown, type Refusal } from '../play/refusal.js';
import { findCharacter } from '../state/roster.js';
import type { CharacterState } from '../state/state.js';
import type { Journey } from './journey.js';

// What the party does between fights: it changes gear, and uses some of its actions.

export interface GearOrder {
  readonly type: 'equip' | 'unequip';
  readonly character: string;
  readonly gear: string;
}

export function findGear({ ruleset, state, events }: Journey, gear: number): void {
  const { key, name } = ruleset.traits[gear]!;
  state.bag = [...state.bag, gear];
  events?.push({ type: 'gearFound', gear: key, gearName: name });
}

/** What a member wears in the slot that this piece needs. */
export function wornInSlot(
  { ruleset }: Journey,
  member: CharacterState,
  gear: Trait,
): Trait | undefined {
  return member.held
    .map(({ trait }) => ruleset.traits[trait]!)
    .find((worn) => sharesSlot(worn, gear));
}

export function checkGear(journey: Journey, order: GearOrder): Refusal | null {
  const { ruleset, state, camp } = journey;
  const member = findCharacter(state.party, order.character);
  if (!member) return refuseCharacter(camp, 'character', order.character);
  const gear = ruleset.traitsByKey.gear.get(order.gear);
  if (!gear) return refuseUnknown('gear', order.gear, ruleset.traitsByKey.gear.keys());
  const worn = wornInSlot(journey, member, gear);
  if (order.type === 'equip' && !state.bag.includes(gear.index))
    return refuse('UNKNOWN_GEAR', `the bag holds no ${gear.name}`);
  if (order.type === 'unequip' && worn !== gear)
    return refuse('UNKNOWN_GEAR', `${member.name} has no ${gear.name}`);
  return worn?.fixed ? refuse('CANNOT_ACT', `${member.name} cannot part with ${worn.name}`) : null;
}

/** What was in the slot goes to the bag. */
export function changeGear(journey: Journey, order: GearOrder): void {
  const { ruleset, state, camp } = journey;
  const member = findCharacter(state.party, order.character)!;
  const gear = ruleset.traitsByKey.gear.get(order.gear)!;
  const worn = wornInSlot(journey, member, gear);
  if (order.type === 'equip') state.bag = state.bag.toSpliced(state.bag.indexOf(gear.index), 1);
  if (worn) {
    state.bag = [...state.bag, worn.index];
    journey.events?.push({
      type: 'unequipped',
      character: member.id,
      name: member.name,
      gear: worn.key,
      gearName: worn.name,
    });
  }
  if (order.type === 'equip') equip(camp, member, gear);
  else
    hold(
      camp,
      member,
      member.held.filter(({ trait }) => trait !== gear.index),
      [gear],
      null,
    );
}

export function checkCampMove({ ruleset, camp }: Journey, move: Move): Refusal | null {
  const user = findCharacter(camp.state, move.actor);
  if (!user) return refuseCharacter(camp, 'actor', move.actor);
  if (user.health === 0 || user.bystander) return refuse('CANNOT_ACT', `${user.name} cannot act`);
  const action = findAction(ruleset, user, move.action);
  if (action && !action.betweenFights)
    return refuse('NOT_NOW', `${action.name} can be used only in a fight`);
  return checkUse(camp, user, move);
}

/** Time passes between fights, so no cooldown holds. `uses` do count, until the next fight. */
export function useInCamp(journey: Journey, move: Move): void {
  const { ruleset, camp } = journey;
  const { state } = camp;
  const user = findCharacter(state, move.actor)!;
  const action = findAction(ruleset, user, move.action)!;
  const target = move.target == null ? null : findCharacter(state, move.target)!;
  camp.beginCommand();
  useAction(camp, user, action, target, paramValues(action, move.params));
  user.spent = user.spent.map(({ id, uses }) => ({ id, cooldown: 0, uses }));
  state.turnActions = (state.turnActions ?? 0) + 1;
  dismissSummons(journey);
}

/** A summon that comes between fights has none to stay for. They are always the last in the list. */
export function dismissSummons({ members }: Journey): void {
  const first = members.findIndex(({ summoned }) => summoned);
  if (first >= 0) members.length = first;
}
