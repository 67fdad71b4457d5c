import { Socket } from 'node:net';
import pg from 'pg';
import { isLoopback } from '../addresses.js';
import { reasonOf } from '../errors.js';
import { StartError } from '../settings.js';

/** Among other things, what pg_hba.conf answers to a kind of connection that it does not take. */
const NOT_AUTHORIZED = '28000';

/** The one byte with which PostgreSQL turns down a request for TLS. pg's error for it has no code. */
const NO_TLS = Buffer.from('N');

/** pg knows best where it would connect: the host may be a parameter, or come from `PGHOST`. */
function isOnThisMachine(address: string): boolean {
  const { host } = new pg.Client(address);
  return host.startsWith('/') || host.toLowerCase() === 'localhost' || isLoopback(host);
}

interface Failure {
  readonly code?: string;
  readonly lacksTls: boolean;
}

/** Null if it connects. */
async function failureOf(address: string, waitMs: number): Promise<Failure | null> {
  let lacksTls = false;
  const client = new pg.Client({
    connectionString: address,
    connectionTimeoutMillis: waitMs,
    stream: () => new Socket().once('data', (answer: Buffer) => (lacksTls = answer.equals(NO_TLS))),
  });
  client.on('error', () => {});
  try {
    await client.connect();
    return null;
  } catch (error) {
    return { code: (error as NodeJS.ErrnoException).code, lacksTls };
  } finally {
    await client.end().catch(() => {});
  }
}

/** Any other failure comes again, and is reported then. */
async function preferring(encrypted: string, plain: string, waitMs: number): Promise<string> {
  const failure = await failureOf(encrypted, waitMs);
  if (failure?.lacksTls) return plain;
  return failure?.code === NOT_AUTHORIZED && !(await failureOf(plain, waitMs)) ? plain : encrypted;
}

/**
 * The address with an `sslmode` that pg takes at its word. By itself it never goes without TLS for
 * `prefer`, and it reads `require` and `verify-ca` as `verify-full`, with a warning that is no line
 * of our log. `require` stays that strict, since servers rely on the check, and so is no mode at all
 * for another machine.
 */
export async function withExplicitSslMode(address: string, waitMs: number): Promise<string> {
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
export async function explainTls(
  name: string,
  address: string,
  waitMs: number,
  error: NodeJS.ErrnoException,
): Promise<Error> {
  if (!error.code && (await failureOf(address, waitMs))?.lacksTls)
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
