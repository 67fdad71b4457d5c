import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { env, install, newProject, pack, ROOT, run } from './project.js';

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

  it('serves the web app and stores a game', async () => {
    const server = spawn(bin, ['serve', '--port', '0', '--database', 'games.db'], {
      cwd: project,
      env,
    });
    try {
      const address = await new Promise((resolve, reject) => {
        let printed = '';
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
      const query =
        'mutation { createGame(input: { ruleset: "adventure", encounter: "lesson" }) { game { characters { id } } } }';
      const answer = await fetch(`${address}/graphql`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ query }),
      });
      expect((await answer.json()).data.createGame.game.characters).toEqual([
        { id: 'rolf' },
        { id: 'orc' },
      ]);
    } finally {
      if (server.kill()) await once(server, 'exit');
    }
  });
});
