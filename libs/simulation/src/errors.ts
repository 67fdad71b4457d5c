import type { Fault } from '@turnwright/game-core';

/** A question that cannot be asked of these rules: a wrong path, range, bot, team or encounter. */
export class LabError extends Error {
  override readonly name = 'LabError';
}

/** A fault in the rules, with the battle that shows it. */
export class BattleFault extends Error {
  override readonly name = 'BattleFault';

  constructor(
    readonly fault: Fault,
    readonly encounter: string,
    /** For `watchBattle`. */
    readonly seed: string,
  ) {
    super(`${fault.path}: ${fault.message} (in ${encounter}, battle seed ${seed})`);
  }
}
