import { levelUp } from '../mechanics/stats/levels.js';
import { FaultError } from '../model/fault.js';
import { isAbove } from '../model/numbers.js';
import type { Amount } from '../model/ruleset.js';
import { changesBetween } from '../play/labels.js';
import type { CharacterState } from '../state/state.js';
import type { Journey } from './journey.js';
import { isAlive } from '../state/presence.js';

/** The experience that takes a member to its next level. Null at the highest. */
export function nextLevelOf(journey: Journey, member: CharacterState): number | null {
  const { campaign } = journey;
  if (member.level >= campaign.maxLevel) return null;
  const frame = journey.frame(member);
  frame.values = member.stats;
  const needed = campaign.nextLevel(frame);
  if (needed > 0) return needed;
  throw new FaultError(
    `${campaign.path}.nextLevel`,
    `at level ${member.level} this is ${needed}. Keep it above 0`,
  );
}

function gainExperience(journey: Journey, member: CharacterState, amount: number): void {
  const { ruleset, events } = journey;
  const { id: character, name, level, stats, actions } = member;
  const { maxLevel } = journey.campaign;
  if (level >= maxLevel) return;
  events?.push({ type: 'experienceGained', character, name, amount });
  member.experience = ruleset.arithmetic.add(member.experience ?? 0, amount);
  for (
    let needed;
    (needed = nextLevelOf(journey, member)) !== null && !isAbove(needed, member.experience);
  ) {
    member.experience = ruleset.arithmetic.drain(member.experience, needed);
    levelUp(journey.scene, member);
  }
  if (member.level >= maxLevel) member.experience = 0;
  if (member.level > level)
    events?.push({
      type: 'grew',
      character,
      name,
      level: member.level,
      ...changesBetween(ruleset, { stats, actions }, member),
    });
}

/** Every share is worked out before anyone's level changes. */
export function shareExperience(journey: Journey, amountOf: Amount): void {
  const living = journey.membersById.filter(isAlive);
  const shares = new Map(living.map((member) => [member, amountOf(journey.frame(member))]));
  for (const member of journey.members) {
    const share = shares.get(member) ?? 0;
    if (share > 0) gainExperience(journey, member, share);
  }
}
