import type { InfiltrationQuery, InfiltrationQueryVariables } from '../generated/graphql.js';

interface InfiltrationOption {
  readonly name: string;
  readonly icon: string;
  readonly open: boolean;
  readonly why: string;
}

/** The server alone says which options are open. This puts the story's reason beside each. */
export function infiltrationOptions(
  { knightAwake, archerAwake, dogPresent }: InfiltrationQueryVariables,
  can: InfiltrationQuery['infiltration'],
): InfiltrationOption[] {
  const awake = knightAwake ? 'knight' : archerAwake ? 'archer' : 'prisoner';
  return [
    {
      name: 'Fast attack',
      icon: 'dagger',
      open: can.canFastAttack,
      ifOpen: 'The knight sleeps, with his armour off',
      ifClosed: 'The knight is awake, and armoured',
    },
    {
      name: 'Spy',
      icon: 'spyglass',
      open: can.canSpy,
      ifOpen: `The ${awake} is awake, and may let something slip`,
      ifClosed: 'Everyone sleeps, so there is nothing to learn',
    },
    {
      name: 'Signal the prisoner',
      icon: 'bird',
      open: can.canSignalPrisoner,
      ifOpen: 'The prisoner is awake to hear, and the archer is not',
      ifClosed: archerAwake
        ? 'The archer is awake, and knows bird calls'
        : 'The prisoner sleeps, and would not hear',
    },
    {
      name: 'Free the prisoner',
      icon: 'key',
      open: can.canFreePrisoner,
      ifOpen: dogPresent
        ? 'The archer sleeps, and the knight fears the dog'
        : 'Both guards sleep, and the prisoner is awake',
      ifClosed: archerAwake
        ? 'The archer is awake, and would see her'
        : knightAwake
          ? 'The knight is awake, and no dog holds him off'
          : 'The prisoner would wake with a cry',
    },
  ].map(({ ifOpen, ifClosed, ...one }) => ({ ...one, why: `${one.open ? ifOpen : ifClosed}.` }));
}
