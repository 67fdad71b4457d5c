import { requireThat } from '../text/arguments.js';

function requireBooleans(given: Record<string, boolean>): void {
  for (const [name, value] of Object.entries(given)) {
    requireThat(typeof value === 'boolean', name, 'true or false', value);
  }
}

export function canFastAttack(knightAwake: boolean): boolean {
  requireBooleans({ knightAwake });
  return !knightAwake;
}

export function canSpy(
  knightAwake: boolean,
  archerAwake: boolean,
  prisonerAwake: boolean,
): boolean {
  requireBooleans({ knightAwake, archerAwake, prisonerAwake });
  return knightAwake || archerAwake || prisonerAwake;
}

export function canSignalPrisoner(archerAwake: boolean, prisonerAwake: boolean): boolean {
  requireBooleans({ archerAwake, prisonerAwake });
  return prisonerAwake && !archerAwake;
}

export function canFreePrisoner(
  knightAwake: boolean,
  archerAwake: boolean,
  prisonerAwake: boolean,
  dogPresent: boolean,
): boolean {
  requireBooleans({ knightAwake, archerAwake, prisonerAwake, dogPresent });
  return dogPresent ? !archerAwake : prisonerAwake && !knightAwake && !archerAwake;
}
