import type { InfiltrationQuery } from '../generated/graphql.js';
import { reasonsFor, type CampState } from '../rescue/reasons.js';

interface CampOption {
  readonly name: string;
  readonly icon: string;
  readonly open: boolean;
  readonly why: string;
}

/** The server says which options are open. This puts the story's reason beside each. */
export function campOptions(camp: CampState, can: InfiltrationQuery['infiltration']): CampOption[] {
  const reasons = reasonsFor(camp);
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
