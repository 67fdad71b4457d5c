import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadRuleset } from '@turnwright/game-core/yaml';
import { startServer, type ServerOptions } from '../../src/index.js';
import { Client } from './client.js';
import { newSqlite } from './databases.js';
import { PATIENT } from './time.js';

export const BRAWL = readFileSync(join(__dirname, 'brawl.yaml'), 'utf8');

export function compile(text: string) {
  const loaded = loadRuleset(text);
  if (!loaded.ok) throw new Error(JSON.stringify(loaded.problems));
  return loaded.ruleset;
}

export const brawl = compile(BRAWL);
export const trek = compile(readFileSync(join(__dirname, 'trek.yaml'), 'utf8'));

export const market = compile(readFileSync(join(__dirname, 'market.yaml'), 'utf8'));

const running = new Set<() => Promise<unknown>>();
afterAll(() => Promise.all([...running].map((stop) => stop())));

/** A server in this process. It is stopped with the test file, if not before. */
export async function serve(options: ServerOptions = {}) {
  const logs: string[] = [];
  const server = await startServer({
    port: 0,
    rateLimit: 0,
    rulesets: new Map([['brawl', brawl]]),
    botWorker: pathToFileURL(join(__dirname, '../../dist/bot-worker.js')),
    explorer: pathToFileURL(join(__dirname, '../../dist/explorer/index.html')),
    logTo: { write: (line) => logs.push(line) },
    ...options,
    waits: { ...PATIENT, ...options.waits },
    database: options.database ?? (await newSqlite()),
  });
  const client = new Client(server.url);
  const stop = () => client.hangUp().then(server.close);
  running.add(stop);
  return Object.assign(client, { logs, stop, server });
}

/** The built server, in a process that can be killed. */
export async function serveApart(options: ServerOptions) {
  const given = JSON.stringify({ ...options, waits: { ...PATIENT, ...options.waits } });
  const child = spawn(process.execPath, [join(__dirname, 'serve.js'), given]);
  const exited = once(child, 'exit');
  const logs: string[] = [];
  child.stderr.on('data', (text) => logs.push(String(text)));
  const kill = async (signal: NodeJS.Signals = 'SIGKILL') => {
    child.kill(signal);
    return (await exited)[0];
  };
  running.add(kill);
  const [url] = await Promise.race([once(child.stdout, 'data'), exited]);
  if (!Buffer.isBuffer(url)) throw new Error(`the server did not start: ${logs.join('')}`);
  const client = new Client(String(url).trim());
  running.add(() => client.hangUp());
  return Object.assign(client, { logs, kill, pid: child.pid });
}
