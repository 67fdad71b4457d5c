import type { CharacterState, GameState } from './state.js';

// Who is there, for each purpose. Ask these in place of reading `health`, `fallen`, `bystander` or `offField`.

type Presence = Pick<CharacterState, 'health' | 'bystander' | 'offField'>;

export const isAlive = ({ health }: Pick<Presence, 'health'>): boolean => health > 0;

export const isOnField = ({ offField }: Presence): boolean => offField === undefined;

export const isInReserve = ({ offField }: Presence): boolean => offField === 'reserve';

export const hasFled = ({ offField }: Presence): boolean => offField === 'fled';

/** On the field, or fled from it. Like the fallen, one who has fled keeps its place until a reserve takes it. */
export const hasAPlace = (one: CharacterState): boolean =>
  isOnField(one) || one.leftAPlace === true;

/** Alive, and on the field. */
export const isFielded = (one: Presence): boolean => isAlive(one) && isOnField(one);

/** A latecomer is a secret until it enters. */
export const hasArrived = ({ offField }: Presence): boolean => offField !== 'later';

/** Whether it is in the fight, on the field or in reserve. */
export const isPresent = ({ offField }: Presence): boolean =>
  offField === undefined || offField === 'reserve';

/** Whether it counts for its team, alive or not. A bystander only looks on. */
export const isCombatant = (one: Presence): boolean => !one.bystander && isPresent(one);

/** Whether it can fight on for its team, or go on with a party on the road. */
export const isStanding = (one: Presence): boolean => one.health > 0 && isCombatant(one);

/** Whether it has no health, while a `defeated` trigger may still save it. */
export const isFalling = ({ health, fallen }: CharacterState): boolean => health === 0 && !fallen;

/** Whether its defeat stands. */
export const hasFallen = ({ fallen }: CharacterState): boolean => fallen;

/** Summons and bystanders are on the field besides those who count toward `active`. */
export const takesAPlace = (one: CharacterState): boolean => !one.summoned && !one.bystander;

/** Whether a turn will come to it as things stand, in this round or a later one. */
export const hasTurns = (one: CharacterState): boolean => isOnField(one) && !one.fallen;

/** One who falls in the opening is replaced before the first round. */
export const hasStarted = ({ round, replacing }: Pick<GameState, 'round' | 'replacing'>): boolean =>
  round > 0 || replacing === true;

/** The fallen and the absent lose their turns. Whoever is revived or comes on waits for the next round. */
export function takesTurn({ round }: GameState, one: CharacterState): boolean {
  return !one.fallen && one.joinsRound <= round && one.offField === undefined;
}
