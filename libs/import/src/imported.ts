/** A source that cannot be imported. The message names the cause and the mend. */
export class ImportError extends Error {
  override readonly name = 'ImportError';
}

/** Something that was left out, or could only be approached. */
export interface Omission {
  readonly what: string;
  readonly why: string;
  /** The parts of the rules that it concerns, such as `actions.fire`. Absent: every fight. */
  readonly touches?: string[];
}

/** What every import gives. */
export interface Imported {
  /** The rules file, as YAML. */
  readonly text: string;
  readonly omitted: readonly Omission[];
}
