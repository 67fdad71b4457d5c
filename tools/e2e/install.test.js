import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { env, install, newProject, pack, ROOT, run } from './project.js';

async function ask(address, query, variables) {
  const answer = await fetch(`${address}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query, variables }),
  });
  return (await answer.json()).data;
}

describe.each([
  ['its tarball', (project) => pack('.', project)],
  // This one installs the last commit, and builds it.
  ['a git URL', () => `git+${pathToFileURL(ROOT)}`],
])('turnwright, installed from %s', (_, source) => {
  const project = newProject();
  const bin = join(project, 'node_modules/.bin/turnwright');
  beforeAll(() => void install(project, source(project)));

  it('needed no compiler', () => {
    const files = readdirSync(join(project, 'node_modules'), { recursive: true });
    expect(files.filter((file) => /(^|\/)binding\.gyp$|build\/Release/.test(file))).toEqual([]);
  });

  it('runs a script', () => {
    const script = join(project, 'node_modules/turnwright/examples/scripts/pipe-long');
    expect(run(project, bin, 'run', `${script}.in`)).toBe(readFileSync(`${script}.out`, 'utf8'));
  });

  it('simulates on two threads', () => {
    expect(
      JSON.parse(
        run(project, bin, ...'simulate lesson --threads 2 --battles 500 --json'.split(' ')),
      ).battles,
    ).toBe(500);
  });

  it('imports a project and a workbook, and reports on each', () => {
    for (const source of ['pond', 'bestiary.xlsx']) {
      cpSync(join(ROOT, 'apps/cli/test/fixtures', source), join(project, source), {
        recursive: true,
      });
      run(project, bin, 'import', source, '--out', `${source}.yaml`);
      run(project, bin, 'report', '--rules', `${source}.yaml`, '--out', `${source}.html`);
      expect(readFileSync(join(project, `${source}.html`), 'utf8')).toMatch(
        /careful player|fight is/,
      );
    }
  });

  it('plays the quest, saves it and tells it again', () => {
    const { status, stdout } = spawnSync(bin, 'play quest --seed 1 --save quest.json'.split(' '), {
      cwd: project,
      env,
      input: '1\n'.repeat(10),
      encoding: 'utf8',
    });
    expect([status, stdout]).toEqual([0, expect.stringContaining("Annalyn's move?")]);
    expect(run(project, bin, 'replay', 'quest.json')).toContain('Annalyn attacks');
  });

  it('exports the quest as one page, with its player and its rules', () => {
    run(project, bin, 'export', '--rules', 'quest', '--out', 'quest.html');
    const page = readFileSync(join(project, 'quest.html'), 'utf8');
    const [, game] = /id="game">(.*?)<\/script>/.exec(page);
    expect(Object.keys(JSON.parse(JSON.parse(game).rules).campaigns)).toEqual(['quest']);
    expect(page.includes('To battle')).toBe(true);
  });

  it('serves the web app, and plays a stored game', async () => {
    const server = spawn(bin, ['serve', '--port', '0', '--database', 'games.db'], {
      cwd: project,
      env,
    });
    let printed = '';
    try {
      const address = await new Promise((resolve, reject) => {
        const look = (text) => {
          const found = /http:\/\/127\.0\.0\.1:\d+/.exec((printed += text));
          if (found) resolve(found[0]);
        };
        for (const stream of [server.stdout, server.stderr]) stream.on('data', look);
        server.on('exit', () => reject(new Error(printed)));
      });
      const page = await (
        await fetch(`${address}/lab`, { headers: { accept: 'text/html' } })
      ).text();
      const script = await fetch(
        new URL(/<script type="module"[^>]* src="([^"]+)"/.exec(page)[1], address),
      );
      expect(script.headers.get('content-type')).toContain('javascript');
      const explorer = await fetch(`${address}/graphql`, { headers: { accept: 'text/html' } });
      expect(explorer.status).toBe(200);

      // So large that its bots play in a thread, whose script must be in the package too.
      const teams = ['red', 'blue'].map((team) => ({
        team,
        members: Array.from({ length: 60 }, (_, i) => ({ class: 'warrior', id: `${team}${i}` })),
      }));
      const { createGame } = await ask(
        address,
        'mutation ($input: CreateGameInput!) { createGame(input: $input) { game { id } } }',
        { input: { ruleset: 'adventure', teams, bots: ['red', 'blue'] } },
      );
      const history = `{ game(id: "${createGame.game.id}") { history(after: 0, first: 1) { byBot } } }`;
      let moves = [];
      for (; moves.length === 0 && !printed.includes('failed'); await sleep(50))
        moves = (await ask(address, history)).game.history;
      expect(moves).toEqual([{ byBot: true }]);
    } finally {
      if (server.kill()) await once(server, 'exit');
    }
  });
});
