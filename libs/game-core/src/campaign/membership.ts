import { LIMITS } from '../limits.js';
import { capPools } from '../mechanics/pools/pools.js';
import { join, reportJoined } from '../mechanics/roster/joining.js';
import { leaveSources } from '../mechanics/traits/absent-sources.js';
import { endWithSource } from '../mechanics/traits/sources.js';
import { PARTY, type Recruit } from '../model/campaign.js';
import { FaultError } from '../model/fault.js';
import { refuseCharacter } from '../play/check-move.js';
import { refuseInvalid, type Refusal } from '../play/refusal.js';
import { emptyState, moveCharacter } from '../state/copies.js';
import { seedRandom } from '../state/random.js';
import { findCharacter } from '../state/roster.js';
import type { CharacterState } from '../state/state.js';
import { describeValue } from '../text/words.js';
import { dismissSummons } from './between-fights.js';
import type { Journey } from './journey.js';

// Who joins the party, who leaves it, who comes back, and in which order they stand.

/** Whoever is alone is the source of all its conditions, but for those with an absent one. */
const seatAlone = (member: CharacterState, index: number): CharacterState =>
  Object.assign(
    moveCharacter(member, index, 0, () => index),
    { spent: member.spent },
  );

function setAway({ ruleset, state }: Journey, members: readonly CharacterState[]): void {
  const away = emptyState(ruleset, null, seedRandom(0));
  // The shared pools stay with the party.
  const pools = state.party.pools && [ruleset.nobody.pools];
  state.away =
    members.length === 0
      ? undefined
      : { ...away, teams: [PARTY], pools, characters: members.map(seatAlone) };
}

export function recruit(journey: Journey, member: Recruit, path: string): void {
  const { scene, members, state } = journey;
  let { id, name } = member;
  for (let number = 2; findCharacter(scene.state, id); number++) {
    if (!member.isNameless) return;
    [id, name] = [`${member.id}${number}`, `${member.name} ${number}`];
  }
  if (members.length >= LIMITS.members)
    throw new FaultError(path, `a party may have ${LIMITS.members} members`);
  const returning = state.away && findCharacter(state.away, id);
  if (!returning) return void join(scene, { ...member, id, name }, PARTY, { isLate: true });
  setAway(
    journey,
    state.away!.characters.filter((other) => other !== returning),
  );
  members.push(seatAlone(returning, members.length));
  reportJoined(scene, members.at(-1)!);
}

function reseat(members: CharacterState[], order: readonly CharacterState[]): void {
  const placeOf = (old: number): number => order.findIndex(({ index }) => index === old);
  const seated = order.map((member, i) =>
    Object.assign(moveCharacter(member, i, 0, placeOf), { spent: member.spent }),
  );
  members.splice(0, members.length, ...seated);
}

export function checkArrangement({ scene }: Journey, order: readonly string[]): Refusal | null {
  if (!Array.isArray(order) || order.length === 0)
    return refuseInvalid(`order must be a list of members' ids, not ${describeValue(order)}`);
  const stranger = order.findIndex((id) => !findCharacter(scene.state, id));
  if (stranger >= 0) return refuseCharacter(scene, 'order', order[stranger]);
  return new Set(order).size < order.length
    ? refuseInvalid('order may name each member once')
    : null;
}

/** Those who are named go first, and the rest follow as they stood. */
export function arrange({ scene, members, events }: Journey, order: readonly string[]): void {
  const first = order.map((id) => findCharacter(scene.state, id)!);
  reseat(members, [...first, ...members.filter((member) => !first.includes(member))]);
  events?.push({
    type: 'arranged',
    order: members.map(({ id }) => id),
    names: members.map(({ name }) => name),
  });
}

/** One who is not in the party is passed over. */
export function dismiss(journey: Journey, id: string, path: string): void {
  const { scene, members, state } = journey;
  const leaver = findCharacter(scene.state, id);
  if (!leaver) return;
  if (members.length === 1)
    throw new FaultError(path, 'this would leave nobody in the party. Let another `join` first');
  const { index: gap, name } = leaver;
  const areParted = (source: number, bearer: CharacterState): boolean =>
    (source === gap) !== (bearer === leaver);
  endWithSource(scene, areParted);
  dismissSummons(journey);
  for (const member of members) leaveSources(scene, member, (source) => !areParted(source, member));
  setAway(journey, [...(state.away?.characters ?? []), leaver]);
  reseat(members, members.toSpliced(gap, 1));
  journey.events?.push({ type: 'left', character: id, name });
  capPools(scene, members[0]!);
}
