import type {
  InfiltrationQuery,
  InfiltrationQueryVariables as Camp,
} from '../generated/graphql.js';

export interface CampOption {
  readonly name: string;
  readonly icon: string;
  readonly open: boolean;
  readonly why: string;
}

const ARCHER_WAKES = 'The archer is awake';

function whyNotFree({ knightAwake, archerAwake }: Camp): string {
  if (archerAwake) return `${ARCHER_WAKES}, and would see her.`;
  return knightAwake
    ? 'The knight is awake, and no dog holds him off.'
    : 'The prisoner would wake with a cry.';
}

/** The server says which options are open. This puts the story's reason beside each. */
export function campOptions(camp: Camp, can: InfiltrationQuery['infiltration']): CampOption[] {
  const option = (
    name: string,
    icon: string,
    open: boolean,
    yes: string,
    no: string,
  ): CampOption => ({
    name,
    icon,
    open,
    why: open ? yes : no,
  });
  return [
    option(
      'Fast attack',
      'dagger',
      can.canFastAttack,
      'The knight sleeps, out of his armour.',
      'The knight is awake, and armoured.',
    ),
    option(
      'Spy',
      'spyglass',
      can.canSpy,
      'Someone is awake, and may let something slip.',
      'Everyone sleeps, so there is nothing to learn.',
    ),
    option(
      'Signal the prisoner',
      'bird',
      can.canSignalPrisoner,
      'The prisoner hears the bird call, and the archer does not.',
      camp.archerAwake
        ? `${ARCHER_WAKES}, and knows bird calls.`
        : 'The prisoner sleeps, and would not hear.',
    ),
    option(
      'Free the prisoner',
      'key',
      can.canFreePrisoner,
      camp.dogPresent
        ? 'The archer sleeps, and the knight fears the dog.'
        : 'Both guards sleep, and the prisoner is ready.',
      whyNotFree(camp),
    ),
  ];
}
