/**
 * Bad input: the message goes to stderr, and the exit code is 1.
 * For wrong usage (2), call commander's `error`.
 */
export class InputError extends Error {
  override readonly name = 'InputError';
}
