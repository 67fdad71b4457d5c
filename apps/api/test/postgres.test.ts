import pg from 'pg';
import { settleSslMode } from '../src/storage/ssl-mode.js';
import { until, upTo } from './support/client.js';
import { itWith, startDaemon } from './support/daemons.js';
import { describePostgres, newPostgres, query } from './support/databases.js';
import { freePort } from './support/postgres.cjs';
import { serve } from './support/servers.js';

async function playsOn(database: string) {
  const table = await (await serve({ database })).create({ bots: ['blue'] });
  await table.punch();
  expect((await table.reaches(2)).turn).toBe('ann');
}

describePostgres('PostgreSQL', () => {
  it('is refused at the start if its encoding cannot hold every name', async () => {
    const database = await newPostgres("encoding 'LATIN1' locale 'C' template template0");
    await expect(serve({ database })).rejects.toMatchObject({
      name: 'StartError',
      message: expect.stringMatching(/LATIN1.*UTF8/),
    });
  });

  it('takes simultaneous starts and racing moves under a default of repeatable read', async () => {
    const database = await newPostgres();
    const name = database.split('/').at(-1);
    await query(
      database,
      `alter database ${name} set default_transaction_isolation = 'repeatable read'`,
    );
    const servers = await Promise.all(upTo(3).map(() => serve({ database })));
    const table = await servers[0].create();
    const answers = await Promise.all(servers.map((at) => table.on(at).punch()));
    expect(answers.filter(({ refusal }) => !refusal)).toHaveLength(1);
  });

  it('goes without TLS for sslmode=prefer, and not for require', async () => {
    const database = await newPostgres();
    await playsOn(`${database}?sslmode=prefer`);
    const required = `${database}?sslmode=require`;
    await expect(serve({ database: required })).rejects.toThrow('does not support SSL');
    // The one mode that pg checks the certificate for with no warning.
    expect(await settleSslMode(required)).toMatch(/sslmode=verify-full$/);
  });

  itWith('pgbouncer').each(['session', 'transaction'])(
    'works behind PgBouncer, pooling by %s',
    async (mode) => {
      const address = new URL(await newPostgres());
      const port = await freePort();
      const ini = `[databases]
* = host=127.0.0.1 port=${address.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = users.txt
pool_mode = ${mode}
`;
      await startDaemon(
        'pgbouncer',
        ['pool.ini'],
        { 'pool.ini': ini, 'users.txt': '"turnwright" ""\n' },
        port,
      );
      address.port = String(port);
      await playsOn(address.href);
    },
  );

  it("plays other games on while another process holds one, and that one's move afterwards", async () => {
    const database = await newPostgres();
    const api = await serve({ database });
    const [held, free] = [
      await api.create(),
      await api.create({ encounter: 'endless', bots: ['blue'] }),
    ];
    const frozen = new pg.Client(database);
    await frozen.connect();
    await frozen.query(
      `begin; update turnwright_games set version = version where id = '${held.id}'`,
    );
    let answer;
    void held.punch().then((result) => (answer = result));
    for (const round of upTo(5)) {
      await free.punch();
      await free.reaches(2 * round);
    }
    expect(answer).toBeUndefined();
    await frozen.end();
    expect((await until(() => answer)).game.version).toBe(1);
  });
});
