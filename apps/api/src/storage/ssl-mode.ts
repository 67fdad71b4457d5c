import pg from 'pg';
import { reasonOf } from '../errors.js';
import { StartError } from '../settings.js';

/** Among other things, what pg_hba.conf answers to a kind of connection that it does not take. */
const NOT_AUTHORIZED = '28000';

/** Null if it connects. */
async function failureOf(address: string): Promise<NodeJS.ErrnoException | null> {
  const client = new pg.Client({ connectionString: address, connectionTimeoutMillis: 5_000 });
  client.on('error', () => {});
  try {
    await client.connect();
    return null;
  } catch (error) {
    return error as NodeJS.ErrnoException;
  } finally {
    await client.end().catch(() => {});
  }
}

/** Any other failure comes again, and is reported then. */
async function preferring(encrypted: string, plain: string): Promise<string> {
  const failure = await failureOf(encrypted);
  // pg gives this no code.
  if (failure?.message.includes('does not support SSL')) return plain;
  return failure?.code === NOT_AUTHORIZED && !(await failureOf(plain)) ? plain : encrypted;
}

/**
 * The address with an `sslmode` that pg takes at its word. By itself it never goes without TLS for
 * `prefer`, and it reads `require` and `verify-ca` as `verify-full`, with a warning that is no line
 * of our log. `require` stays that strict, since servers rely on the check.
 */
export async function settleSslMode(address: string): Promise<string> {
  const params = new URLSearchParams(address.split('?')[1]);
  const mode = params.getAll('sslmode').at(-1) ?? process.env.PGSSLMODE;
  const isLikeLibpq = params.has('uselibpqcompat');
  // Of two values, pg takes the last.
  const withMode = (chosen: string): string =>
    `${address}${address.includes('?') ? '&' : '?'}sslmode=${chosen}`;
  if (mode === 'prefer' || mode === 'allow')
    return preferring(withMode(isLikeLibpq ? 'prefer' : 'no-verify'), withMode('disable'));
  if (isLikeLibpq || (mode !== 'require' && mode !== 'verify-ca')) return address;
  return mode === 'verify-ca' && params.has('sslrootcert')
    ? `${withMode(mode)}&uselibpqcompat=true`
    : withMode('verify-full');
}

/** psql takes any certificate under `sslmode=require`, so an address that it opens may fail here. */
export function explainCertificate(name: string, error: NodeJS.ErrnoException): Error {
  if (!/CERT|LEAF_SIGNATURE/.test(error.code ?? '')) return error;
  return new StartError(
    `cannot trust the certificate of ${name}: ${reasonOf(error).trim()}. In the address, give ` +
      "sslmode=verify-ca&sslrootcert=FILE with its authority's file, or sslmode=no-verify to take any",
  );
}
