import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../src/limits.js';
import { Table, until } from './support/client.js';
import { serve, trek } from './support/servers.js';

const pathOf = (file) => join(__dirname, '../../..', file);
const read = (file) => readFileSync(pathOf(file), 'utf8');

it('runs every example in docs/api.md, in order', async () => {
  const api = await serve({ apiKey: 'key' });
  const examples = read('docs/api.md').match(/(?<=```graphql\n)[^`]+/g);
  expect(examples.length).toBeGreaterThan(5);
  let table;
  for (const example of examples) {
    const result = await api
      .connect(table?.owner, { 'x-api-key': 'key' })
      .send(example, { id: table?.id });
    expect([example, result.errors]).toEqual([example, undefined]);
    expect(JSON.stringify(result.data)).not.toMatch(/"errors":\[{/);
    for (const payload of Object.values(result.data)) {
      const refusal = payload.refusal ?? payload.fault ?? payload.odds?.refusal;
      expect([example, refusal ?? null]).toEqual([example, null]);
    }
    const created = result.data.createGame;
    if (created) table = new Table(api, created.game.id, created.ownerToken);
    if (created && example.includes('Una'))
      await until(async () => (await table.read()).turn === 'Una');
  }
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
