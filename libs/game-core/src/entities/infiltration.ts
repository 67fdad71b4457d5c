import { requireThat } from '../text/arguments.js';

function requireBooleans(given: Record<string, boolean>): void {
  for (const [name, value] of Object.entries(given)) {
    requireThat(typeof value === 'boolean', name, 'true or false', value);
  }
}

/** True while the knight is asleep. */
export function canFastAttack(knightAwake: boolean): boolean {
  requireBooleans({ knightAwake });
  return !knightAwake;
}

/** True if anyone is awake. */
export function canSpy(
  knightAwake: boolean,
  archerAwake: boolean,
  prisonerAwake: boolean,
): boolean {
  requireBooleans({ knightAwake, archerAwake, prisonerAwake });
  return knightAwake || archerAwake || prisonerAwake;
}

/** True if the prisoner is awake and the archer is not. */
export function canSignalPrisoner(archerAwake: boolean, prisonerAwake: boolean): boolean {
  requireBooleans({ archerAwake, prisonerAwake });
  return prisonerAwake && !archerAwake;
}

/** True if the archer is asleep, and either the dog is there or only the prisoner is awake. */
export function canFreePrisoner(
  knightAwake: boolean,
  archerAwake: boolean,
  prisonerAwake: boolean,
  dogPresent: boolean,
): boolean {
  requireBooleans({ knightAwake, archerAwake, prisonerAwake, dogPresent });
  return dogPresent ? !archerAwake : prisonerAwake && !knightAwake && !archerAwake;
}
