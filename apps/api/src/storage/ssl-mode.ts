import pg from 'pg';

async function offersTls(address: string): Promise<boolean> {
  const client = new pg.Client({ connectionString: address, connectionTimeoutMillis: 5_000 });
  client.on('error', () => {});
  try {
    await client.connect();
    return true;
  } catch (error) {
    // pg gives this no code. Any other failure comes again, and is reported then.
    return !(error as Error).message.includes('does not support SSL');
  } finally {
    await client.end().catch(() => {});
  }
}

/**
 * The address with an `sslmode` that pg takes at its word. By itself it never goes without TLS for
 * `prefer`, and it reads `require` as `verify-full` with a warning that is no line of our log.
 */
export async function settleSslMode(address: string): Promise<string> {
  const params = new URLSearchParams(address.split('?')[1]);
  const mode = params.getAll('sslmode').at(-1) ?? process.env.PGSSLMODE;
  // Of two values, pg takes the last.
  const withMode = (chosen: string): string =>
    `${address}${address.includes('?') ? '&' : '?'}sslmode=${chosen}`;
  if (mode === 'prefer' || mode === 'allow') {
    const encrypted = withMode(params.has('uselibpqcompat') ? 'prefer' : 'no-verify');
    return (await offersTls(encrypted)) ? encrypted : withMode('disable');
  }
  const wouldWarn = (mode === 'require' || mode === 'verify-ca') && !params.has('uselibpqcompat');
  return wouldWarn ? withMode('verify-full') : address;
}
