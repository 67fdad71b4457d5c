/**
 * Thrown to give up on one command. It is no `Error`, and words its message only when asked, so that
 * a million mistakes cost neither a million stack traces nor a million searches for the nearest name.
 */
export class BadCommand {
  constructor(
    readonly column: number,
    readonly explain: () => string,
  ) {}
}
