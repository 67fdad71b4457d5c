import type { Fault } from '@turnwright/game-core';

/** A question that cannot be asked of these rules: a wrong path, range, bot, team or encounter. */
export class LabError extends Error {
  override readonly name = 'LabError';
}

/** How a battle's rules differed from those that the question was about. */
export interface Variant {
  readonly about: string;
  /** For `withValues`, when values are all that differ. */
  readonly values?: Readonly<Record<string, number | string>>;
  /** For `withLevel`, when a team's level is. */
  readonly level?: number;
}

/** A fault in the rules, with the battle that shows it. */
export class BattleFault extends Error {
  override readonly name = 'BattleFault';

  constructor(
    readonly fault: Fault,
    readonly encounter: string,
    /** For `watchBattle`. */
    readonly seed: string,
    readonly variant?: Variant,
  ) {
    super(
      `${fault.path}: ${fault.message} (in ${encounter}${variant ? ` ${variant.about}` : ''}, battle seed ${seed})`,
    );
  }
}
