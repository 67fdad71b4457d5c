/** A row of a table of figures. */
export interface Row {
  /** The first names the row. */
  readonly cells: readonly string[];
  /** By cell: its change since the last run. */
  readonly changes?: readonly (string | undefined)[];
  readonly colour?: string;
}
