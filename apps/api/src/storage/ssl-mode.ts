import pg from 'pg';
import { isLoopback } from '../addresses.js';
import { reasonOf } from '../errors.js';
import { StartError } from '../settings.js';

/** Among other things, what pg_hba.conf answers to a kind of connection that it does not take. */
const NOT_AUTHORIZED = '28000';

/** pg gives this no code. */
const lacksTls = ({ message }: Error): boolean => message.includes('does not support SSL');

/** pg knows best where it would connect: the host may be a parameter, or come from `PGHOST`. */
function isOnThisMachine(address: string): boolean {
  const { host } = new pg.Client(address);
  return host.startsWith('/') || host.toLowerCase() === 'localhost' || isLoopback(host);
}

/** Null if it connects. */
async function failureOf(address: string, waitMs: number): Promise<NodeJS.ErrnoException | null> {
  const client = new pg.Client({ connectionString: address, connectionTimeoutMillis: waitMs });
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
async function preferring(encrypted: string, plain: string, waitMs: number): Promise<string> {
  const failure = await failureOf(encrypted, waitMs);
  if (failure && lacksTls(failure)) return plain;
  return failure?.code === NOT_AUTHORIZED && !(await failureOf(plain, waitMs)) ? plain : encrypted;
}

/**
 * The address with an `sslmode` that pg takes at its word. By itself it never goes without TLS for
 * `prefer`, and it reads `require` and `verify-ca` as `verify-full`, with a warning that is no line
 * of our log. `require` stays that strict, since servers rely on the check, and so is no mode at all
 * for another machine.
 */
export async function settleSslMode(address: string, waitMs: number): Promise<string> {
  const params = new URLSearchParams(address.split('?')[1]);
  const mode = params.getAll('sslmode').at(-1) ?? process.env.PGSSLMODE;
  const isLikeLibpq = params.has('uselibpqcompat');
  // Of two values, pg takes the last.
  const withMode = (chosen: string): string =>
    `${address}${address.includes('?') ? '&' : '?'}sslmode=${chosen}`;
  if (!mode && !params.has('ssl'))
    return isOnThisMachine(address) ? address : withMode('verify-full');
  if (mode === 'prefer' || mode === 'allow')
    return preferring(withMode(isLikeLibpq ? 'prefer' : 'no-verify'), withMode('disable'), waitMs);
  if (isLikeLibpq || (mode !== 'require' && mode !== 'verify-ca')) return address;
  return mode === 'verify-ca' && params.has('sslrootcert')
    ? `${withMode(mode)}&uselibpqcompat=true`
    : withMode('verify-full');
}

/** Each mend is one that psql and pg_dump take too, since they are given the same address. */
export function explainTls(name: string, error: NodeJS.ErrnoException): Error {
  if (lacksTls(error))
    return new StartError(
      `${name} offers no TLS. Turn that on there or, on a network that you trust, give sslmode=disable in the address`,
    );
  if (!/CERT|LEAF_SIGNATURE/.test(error.code ?? '')) return error;
  return new StartError(
    `cannot trust the certificate of ${name}: ${reasonOf(error).trim()}. In the address, give ` +
      "sslmode=verify-ca&sslrootcert=FILE with its authority's file or, on a network that you " +
      'trust, sslmode=prefer',
  );
}
