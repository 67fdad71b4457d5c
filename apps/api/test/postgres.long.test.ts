import { execFileSync } from 'node:child_process';
import dns from 'node:dns';
import { join } from 'node:path';
import pg from 'pg';
import { makeCertificate } from './support/certificate.js';
import { until, upTo } from './support/client.js';
import { itWith, startDaemon } from './support/daemons.js';
import { describePostgres, newPostgres, query } from './support/databases.js';
import { freePort, startPostgres } from './support/postgres.cjs';
import { serve } from './support/servers.js';

async function playsOn(database: string) {
  const table = await (await serve({ database })).create({ bots: ['blue'] });
  await table.punch();
  expect((await table.reaches(2)).turn).toBe('ann');
}

/** The tests' own PostgreSQL, under a name that could be another machine's. */
const faraway = (database: string) => database.replace('127.0.0.1', 'db.example');
beforeAll(() => {
  const { lookup } = dns;
  jest
    .spyOn(dns, 'lookup')
    .mockImplementation((_name, ...rest) => Reflect.apply(lookup, dns, ['127.0.0.1', ...rest]));
});
afterAll(() => jest.restoreAllMocks());

describePostgres('PostgreSQL', () => {
  it('on another machine is not reached in the clear, unless the address says so', async () => {
    const near = await newPostgres();
    for (const database of [faraway(near), `${near}?host=db.example`, `${faraway(near)}?sslmode=`])
      await expect(serve({ database })).rejects.toThrow(/offers no TLS.*sslmode=disable/);
    await playsOn(`${faraway(near)}?sslmode=disable`);
    await playsOn(near.replace('127.0.0.1', 'localhost'));
  });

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
    await expect(serve({ database: required })).rejects.toThrow('offers no TLS');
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

describePostgres('PostgreSQL with a self-signed certificate of another name', () => {
  let postgres, own;
  beforeAll(async () => {
    const { key, cert, file } = makeCertificate('DNS:db.example');
    own = `sslrootcert=${file}`;
    postgres = await startPostgres(process.env.TEST_POSTGRES_BIN, {
      'server.key': key,
      'server.crt': cert,
      'postgresql.auto.conf': 'ssl = on',
      'pg_hba.conf': 'hostssl template1 all all reject\nhost all all all trust',
    });
  });
  afterAll(() => postgres.stop());

  async function isEncrypted(path: string, url = postgres.url) {
    const api = await serve({ database: `${url}/${path}` });
    const rows = await query(
      `${postgres.url}/postgres`,
      `select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid)
        where application_name = 'turnwright' and datname = '${path.split('?')[0]}'`,
    );
    await api.stop();
    return rows.map(({ ssl }) => ssl);
  }

  it('is encrypted for prefer, unless pg_hba.conf takes only plain connections', async () => {
    expect(await isEncrypted('postgres?sslmode=prefer')).toEqual([true]);
    expect(await isEncrypted('template1?sslmode=prefer')).toEqual([false]);
  });

  it('is checked on another machine with no sslmode', async () => {
    await expect(isEncrypted('postgres', faraway(postgres.url))).rejects.toThrow('cannot trust');
    expect(await isEncrypted(`postgres?${own}`, faraway(postgres.url))).toEqual([true]);
  });

  it('is refused for require, with two mends that work for pg_dump too', async () => {
    const { message } = await isEncrypted('postgres?sslmode=require').catch((error) => error);
    expect(message).toContain('self-signed');
    const mends = message.match(/sslmode=\S+/g);
    expect(mends).toHaveLength(2);
    for (const mend of mends) {
      const path = `postgres?${mend.replace('sslrootcert=FILE', own)}`;
      expect(await isEncrypted(path)).toEqual([true]);
      const dump = execFileSync(join(process.env.TEST_POSTGRES_BIN, 'pg_dump'), [
        `${postgres.url}/${path}`,
      ]);
      expect(String(dump)).toContain('turnwright_games');
    }
  });

  it("takes pg's own no-verify", async () => {
    expect(await isEncrypted('postgres?sslmode=no-verify')).toEqual([true]);
  });

  it('is refused for its name under verify-full, and for its authority under verify-ca', async () => {
    await expect(isEncrypted(`postgres?sslmode=verify-full&${own}`)).rejects.toThrow('altnames');
    const other = `sslrootcert=${makeCertificate('DNS:db.example').file}`;
    await expect(isEncrypted(`postgres?sslmode=verify-ca&${other}`)).rejects.toThrow(
      'cannot trust',
    );
  });
});
