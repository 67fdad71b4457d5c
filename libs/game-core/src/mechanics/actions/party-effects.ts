import type { PartyEffect } from '../../model/campaign.js';
import { Frame } from '../../model/frame.js';
import type { Scene } from '../../model/scene.js';
import { isAlive, isCombatant, isStanding } from '../../state/presence.js';
import { byId } from '../../state/roster.js';
import type { CharacterState } from '../../state/state.js';
import { runEffects } from './effects.js';

/** Runs an effect that comes from no action, but from a campaign's step or a referee, for each of a party. */
export function affect(scene: Scene, party: readonly CharacterState[], effect: PartyEffect): void {
  const { to, forFirst, forOthers, forFallen } = effect;
  const members = byId(party).filter((member) => isCombatant(member) || to !== 'allies');
  const first = members.find(({ id }) => id === to) ?? members.find(isStanding) ?? members[0];
  for (const member of members)
    if (member !== first && (isAlive(member) || forFallen))
      runEffects([forOthers], new Frame(scene, member));
  // What runs once comes last, so that a payment does not change what an `if` says to the rest.
  if (first) runEffects([forFirst], new Frame(scene, first));
}
