/** The rules' mistake, found in play: a division by zero, say, or triggers that never stop. */
export interface Fault {
  /** The place in the rules, such as `actions.smite.effects.0.damage`. */
  readonly path: string;
  readonly message: string;
}

/** How a fault leaves `perform`. `play` catches it and returns the fault. */
export class FaultError extends Error {
  override readonly name = 'FaultError';
  readonly fault: Fault;
  /** For one in a condition's trigger: the index of who applied that. */
  applier: number | undefined;
  /** Where all choose first: the index of whose choice is most likely behind it. */
  chooser: number | undefined;

  constructor(path: string, message: string) {
    super(`${path}: ${message}`);
    this.fault = { path, message };
  }
}

/** What `read` gives, or `fallback` if the rules are at fault, which is for `perform` to report. */
export function unlessFault<T>(read: () => T, fallback: T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof FaultError) return fallback;
    throw error;
  }
}

export const TOO_LARGE = 'the numbers grow too large';

export function finite(value: number, path: string, cause = TOO_LARGE): number {
  if (value - value === 0) return value;
  throw new FaultError(path, `${cause}, so the result is not a finite number`);
}
