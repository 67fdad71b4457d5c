import { createHash, createHmac, randomBytes } from 'node:crypto';
import { isMapping } from '@turnwright/game-core/internal/format';

/** 128 random bits, as 22 characters that are safe in an address. */
export function randomKey(): string {
  return randomBytes(16).toString('base64url');
}

/** Tokens are random and long, so a fast hash is enough. Comparing hashes also leaks no timing. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/**
 * The same token for the same secret, so that a retry gets it again though it is never stored.
 * The secret must not be the HMAC's key: a long key is replaced by its hash, which is stored.
 */
export function deriveToken(secret: string, gameId: string, purpose: string): string {
  const message = JSON.stringify([gameId, purpose, secret]);
  return createHmac('sha256', 'turnwright token').update(message).digest('base64url');
}

/** What is stored of a secret that tokens derive from. It is of no use in deriving them. */
export function hashOfSecret(secret: string): string {
  return createHmac('sha256', 'turnwright receipt')
    .update(JSON.stringify(secret))
    .digest('base64url');
}

/** The same for equal inputs, whatever the order of their keys. */
export function fingerprintOf(input: object): string {
  const sorted = (_key: string, value: unknown): unknown =>
    isMapping(value) ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;
  return hashOf(JSON.stringify(input, sorted));
}

/** Whether this could be one of `randomKey`'s. What cannot is kept away from the database. */
export function isKey(text: string): boolean {
  return /^[\w-]{22}$/.test(text);
}

/** Who sends a request. */
export interface Credentials {
  readonly tokenHash: string | null;
  readonly hasApiKey: boolean;
}

export const NOBODY: Credentials = { tokenHash: null, hasApiKey: false };

/** `Bearer` may be left out. */
function hashOfToken(header: unknown): string | null {
  if (typeof header !== 'string') return null;
  const token = header.replace(/^\s*bearer(\s+|$)/i, '').trim();
  return token === '' ? null : hashOf(token);
}

/** From HTTP's headers or a socket's parameters. The API key comes as the token, or beside one. */
export function credentialsOf(
  given: Readonly<Record<string, unknown>>,
  apiKeyHash: string | undefined,
): Credentials {
  const tokenHash = hashOfToken(given.authorization ?? given.Authorization);
  const keyHash = hashOfToken(given['x-api-key'] ?? given['X-Api-Key']);
  return { tokenHash, hasApiKey: tokenHash === apiKeyHash || keyHash === apiKeyHash };
}
