import type { InfiltrationQuery } from '../generated/graphql.js';

interface Watchers {
  readonly knightAwake: boolean;
  readonly archerAwake: boolean;
  readonly dogPresent: boolean;
}

interface Reasons {
  readonly open: string;
  readonly closed: string;
}

type Option = 'fastAttack' | 'spy' | 'signalPrisoner' | 'freePrisoner';

/** The story's words for each of Annalyn's options. The rules alone say whether it is open. */
function reasonsFor({ knightAwake, archerAwake, dogPresent }: Watchers): Record<Option, Reasons> {
  const awake = knightAwake ? 'knight' : archerAwake ? 'archer' : 'prisoner';
  return {
    fastAttack: {
      open: 'The knight sleeps, with his armour off',
      closed: 'The knight is awake, and armoured',
    },
    spy: {
      open: `The ${awake} is awake, and may let something slip`,
      closed: 'Everyone sleeps, so there is nothing to learn',
    },
    signalPrisoner: {
      open: 'The prisoner is awake to hear, and the archer is not',
      closed: archerAwake
        ? 'The archer is awake, and knows bird calls'
        : 'The prisoner sleeps, and would not hear',
    },
    freePrisoner: {
      open: dogPresent
        ? 'The archer sleeps, and the knight fears the dog'
        : 'Both guards sleep, and the prisoner is awake',
      closed: archerAwake
        ? 'The archer is awake, and would see her'
        : knightAwake
          ? 'The knight is awake, and no dog holds him off'
          : 'The prisoner would wake with a cry',
    },
  };
}

interface InfiltrationOption {
  readonly name: string;
  readonly icon: string;
  readonly open: boolean;
  readonly why: string;
}

/** The server says which options are open. This puts the story's reason beside each. */
export function infiltrationOptions(
  watchers: Watchers,
  can: InfiltrationQuery['infiltration'],
): InfiltrationOption[] {
  const reasons = reasonsFor(watchers);
  const options = [
    ['Fast attack', 'dagger', can.canFastAttack, reasons.fastAttack],
    ['Spy', 'spyglass', can.canSpy, reasons.spy],
    ['Signal the prisoner', 'bird', can.canSignalPrisoner, reasons.signalPrisoner],
    ['Free the prisoner', 'key', can.canFreePrisoner, reasons.freePrisoner],
  ] as const;
  return options.map(([name, icon, open, why]) => ({
    name,
    icon,
    open,
    why: `${open ? why.open : why.closed}.`,
  }));
}
