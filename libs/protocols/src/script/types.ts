/** The two classic text protocols. */
export type Protocol = 'pipe' | 'colon';

/** Text, or bytes in UTF-8, UTF-16 or Windows-1252. */
export type Script = string | Uint8Array;

/** How a script is read. */
export interface ScriptOptions {
  /** The default is to tell from the first command with a known verb. */
  readonly protocol?: Protocol | null;
  /** Ends the script at its first blank line. */
  readonly stopAtBlank?: boolean;
}

/** Where a command stands. Lines and columns start at 1, and columns count UTF-16 units. */
export interface Position {
  readonly line: number;
  readonly column: number;
  /** The column of each field after the verb. */
  readonly fields: readonly number[];
}

/** A mistake in a script, and its place. */
export interface ScriptError {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}
