import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { LIMITS } from '../src/limits.js';
import { Table, until } from './support/client.js';
import { itWith } from './support/daemons.js';
import { describePostgres, newPostgres, tempPath } from './support/databases.js';
import { serve, trek } from './support/servers.js';

const pathOf = (file) => join(__dirname, '../../..', file);
const read = (file) => readFileSync(pathOf(file), 'utf8');

const blocksIn = (page: string, language: string) =>
  read(`docs/${page}`).match(new RegExp(`(?<=\`\`\`${language}\\n)[^]+?(?=\`\`\`)`, 'g'));

const run = promisify(execFile);

it.each(['api.md', 'chat-bot.md'])('runs every operation in %s, in order', async (page) => {
  const api = await serve({ apiKey: 'key' });
  const examples = blocksIn(page, 'graphql');
  expect(examples.length).toBeGreaterThan(3);
  let table, hero;
  for (const example of examples) {
    const result = await api
      .connect(table?.owner, { 'x-api-key': 'key' })
      .send(example, { id: table?.id, hero });
    expect([example, result.errors]).toEqual([example, undefined]);
    expect(JSON.stringify(result.data)).not.toMatch(/"errors":\[{/);
    for (const payload of Object.values(result.data)) {
      const refusal =
        payload.refusal ?? payload.fault ?? (payload.odds ?? payload.exportCharacter)?.refusal;
      expect([example, refusal ?? null]).toEqual([example, null]);
    }
    hero ??= result.data.game?.exportCharacter?.character;
    const created = result.data.createGame;
    if (created) table = new Table(api, created.game.id, created.ownerToken);
    if (created && example.includes('Una'))
      await until(async () => (await table.read()).turn === 'Una');
  }
});

itWith('curl')("answers the API page's curl", async () => {
  const line = blocksIn('api.md', 'sh')[0].replace('http://127.0.0.1:4000', (await serve()).url);
  expect(JSON.parse((await run('sh', ['-c', line])).stdout).data.rulesets[0].key).toBe('quest');
});

it('runs the chat bot that has no server', async () => {
  const code = blocksIn('chat-bot.md', 'js')[0].replace(
    /^(.*); \/\/ => (.*)$/gm,
    'said.push([$1, $2]);',
  );
  const script = `const said = []; ${code} console.log(JSON.stringify(said));`;
  const { stdout } = await run(process.execPath, ['--input-type=module', '-e', script]);
  const said = JSON.parse(stdout);
  expect(said).toHaveLength(2);
  for (const [value, promised] of said) expect(value).toEqual(promised);
});

itWith('systemd-analyze')('has a unit in which systemd finds no fault', async () => {
  const unit = tempPath('.service');
  const [text] = blocksIn('server.md', 'ini');
  writeFileSync(unit, text.replace('/usr/local/bin/turnwright', process.execPath));
  expect((await run('systemd-analyze', ['verify', unit])).stderr).not.toContain(basename(unit));
});

describePostgres("the databases page's backups", () => {
  itWith('sqlite3')('are private, and restore', async () => {
    const [onFile, onPostgres] = [await serve(), await serve({ database: await newPostgres() })];
    const tables = [await onFile.create(), await onPostgres.create()];
    for (const table of tables) await table.punch();
    const cwd = tempPath();
    mkdirSync(cwd);
    const env = {
      PATH: `${process.env.TEST_POSTGRES_BIN}:${process.env.PATH}`,
      GAMES: onFile.server.database,
      TURNWRIGHT_DATABASE: onPostgres.server.database.replace('//', '//turnwright@'),
    };
    await run('sh', ['-ec', blocksIn('databases.md', 'sh')[0]], { cwd, env });
    const [file, dump] = ['.sqlite', '.sql'].map((ending) =>
      join(
        cwd,
        readdirSync(cwd).find((name) => name.endsWith(ending)),
      ),
    );
    expect([file, dump].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
    const restored = await newPostgres();
    await run('psql', ['--file', dump, restored], { env });
    for (const [i, database] of [file, restored].entries())
      expect((await tables[i].on(await serve({ database })).punch('bob')).game.version).toBe(2);
  });
});

it('states every limit and every code', () => {
  const [, limits] = read('docs/server.md').split('## Limits');
  const stated = limits.match(/\d[\d,]*/g).map((number) => Number(number.replaceAll(',', '')));
  expect(stated).toEqual(expect.arrayContaining(Object.values(LIMITS)));
  const source = read('apps/api/src/errors.ts') + read('apps/api/src/refusals.ts');
  const codes = source.match(/(?<=\| ')[A-Z_]+/g);
  expect(codes.filter((code) => !read('docs/api.md').includes(`\`${code}\``))).toEqual([]);
});

it('has an example client that plays a whole game, through a restart', async () => {
  const first = await serve();
  const client = spawn(process.execPath, [pathOf('examples/client.js'), first.url, 'wolves']);
  let [printed, complaints] = ['', ''];
  client.stdout.on('data', (text) => (printed += text));
  client.stderr.on('data', (text) => (complaints += text));
  const closed = once(client, 'close');
  await Promise.race([closed, until(() => printed.includes('Round 1'))]);
  await first.stop();
  const port = Number(new URL(first.url).port);
  const second = await serve({ port, database: first.server.database });
  expect([(await closed)[0], complaints]).toEqual([0, '']);

  const [watch, ...lines] = printed.trimEnd().split('\n');
  const game = await new Table(second, watch.split('/').at(-1), '').read('events { type text }');
  expect(lines).toEqual(game.events.map(({ text }) => text));
  expect(game.events.at(-1).type).toBe('gameEnded');
});

it('has an example chat bot that runs a campaign, and keeps its heroes for the next', async () => {
  const api = await serve({ rulesets: new Map([['trek', trek]]) });
  const bot = spawn(process.execPath, [pathOf('examples/chat-bot.js'), api.url, 'trek', 'errand']);
  let printed = '';
  for (const stream of [bot.stdout, bot.stderr]) stream.on('data', (text) => (printed += text));
  const say = async (line) => {
    const before = printed.length;
    bot.stdin.write(`${line}\n`);
    await until(() => printed.slice(before).includes('Say ') || bot.exitCode !== null);
    return printed.slice(before);
  };
  expect(await say('start')).toContain('Something stirs below.');
  for (let moves = 0; moves < 50 && !printed.includes('Say start'); moves++) await say('1');
  expect(printed).toContain('Buy a sword');
  expect(await say('start')).toContain('Ann, level 2');
  bot.stdin.end();
  expect((await once(bot, 'close'))[0]).toBe(0);
});
