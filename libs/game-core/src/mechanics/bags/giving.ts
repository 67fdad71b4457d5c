import { LIMITS } from '../../limits.js';
import type { Frame } from '../../model/frame.js';
import { ceil, floor } from '../../model/numbers.js';
import type { Ware, WareAmount } from '../../model/ruleset.js';
import { byId } from '../../state/roster.js';
import type { CharacterState } from '../../state/state.js';
import { changeGear } from '../traits/gear.js';
import { addPieces, changeBag, countInBag, wearersOf } from './bags.js';

/** Has the team's members put so many pieces of one kind in the bag, the recipient first. */
function strip({ scene }: Frame, recipient: CharacterState, { index }: Ware, count: number): void {
  const friends = wearersOf(scene.state, recipient.team).filter((one) => one !== recipient);
  let left = count;
  for (const wearer of [recipient, ...byId(friends)]) {
    const worn = wearer.held.filter(({ trait }) => trait === index).slice(0, left);
    if (worn.length > 0) addPieces(scene, wearer.team, changeGear(scene, wearer, worn));
    left -= worn.length;
  }
}

/** The verb `give`. All counts are worked out before the bag changes. */
export function give(frame: Frame, recipient: CharacterState, gifts: readonly WareAmount[]): void {
  const { scene } = frame;
  const counts = gifts.map(({ amount }) => amount(frame));
  gifts.forEach(({ ware: key }, i) => {
    const ware = scene.ruleset.wares.get(key)!;
    const count = counts[i]! < 0 ? ceil(counts[i]!) : Math.min(floor(counts[i]!), LIMITS.number);
    const short = ware.kind === 'gear' ? -count - countInBag(scene.state, recipient.team, ware) : 0;
    if (short > 0) strip(frame, recipient, ware, short);
    changeBag(scene, recipient.team, ware, count, 'given', frame);
  });
}
