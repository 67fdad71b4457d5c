import type { CharacterState, GameState } from './state.js';

// Who is there, for each purpose. Ask these in place of reading `health`, `fallen` or `bystander`.

type Presence = Pick<CharacterState, 'health' | 'bystander'>;

export const isAlive = ({ health }: Pick<Presence, 'health'>): boolean => health > 0;

/** Whether it counts for its team, alive or not. A bystander only looks on. */
export const isCombatant = ({ bystander }: Pick<Presence, 'bystander'>): boolean => !bystander;

/** Whether it keeps its team in a fight, or a party on the road. */
export const isStanding = ({ health, bystander }: Presence): boolean => health > 0 && !bystander;

/** Whether it has no health, while a `defeated` trigger may still save it. */
export const isFalling = ({ health, fallen }: CharacterState): boolean => health === 0 && !fallen;

/** Whether its defeat stands. */
export const hasFallen = ({ fallen }: CharacterState): boolean => fallen;

/** The fallen lose their turns, and the revived wait for the next round. */
export function takesTurn({ round }: GameState, { fallen, joinsRound }: CharacterState): boolean {
  return !fallen && joinsRound <= round;
}
