/**
 * Bad input: the message goes to stderr as it is, with no stack trace, and the exit code is 1. Put a
 * user's text through `printable` or `quote` first. For wrong usage (2), call commander's `error`.
 */
export class InputError extends Error {
  override readonly name = 'InputError';
}
