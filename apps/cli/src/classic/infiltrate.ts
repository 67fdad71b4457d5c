import { canFastAttack, canFreePrisoner, canSignalPrisoner, canSpy } from '@turnwright/game-core';
import { printJson, printLines } from '../shared/output.js';

export interface InfiltrateFlags {
  readonly knightAwake?: boolean;
  readonly archerAwake?: boolean;
  readonly prisonerAwake?: boolean;
  readonly dog?: boolean;
  readonly json?: boolean;
}

export function infiltrate(flags: InfiltrateFlags): void {
  const { knightAwake = false, archerAwake = false, prisonerAwake = false, dog = false } = flags;
  const options = {
    canFastAttack: canFastAttack(knightAwake),
    canSpy: canSpy(knightAwake, archerAwake, prisonerAwake),
    canSignalPrisoner: canSignalPrisoner(archerAwake, prisonerAwake),
    canFreePrisoner: canFreePrisoner(knightAwake, archerAwake, prisonerAwake, dog),
  };
  if (flags.json) return printJson(options);
  const row = (option: string, open: boolean, need: string): string =>
    `${option.padEnd(17)}${open ? 'yes' : 'no '}  (needs ${need})`;
  const toFree = dog
    ? 'the archer asleep; the knight fears the dog'
    : 'the prisoner awake and both guards asleep';
  printLines([
    row('Fast attack', options.canFastAttack, 'the knight asleep, and out of his armour'),
    row('Spy', options.canSpy, 'someone awake to watch'),
    row('Signal prisoner', options.canSignalPrisoner, 'the prisoner awake and the archer asleep'),
    row('Free prisoner', options.canFreePrisoner, toFree),
  ]);
}
