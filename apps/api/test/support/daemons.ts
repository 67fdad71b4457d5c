import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from './client.js';

const NOBODY = 65534;
const pathOf = (program: string) =>
  ['/usr/sbin', '/usr/bin'].map((folder) => join(folder, program)).find(existsSync);

/** CI installs these two, and may not skip them. */
const IN_CI = ['nginx', 'pgbouncer'];

export const itWith = (program: string) =>
  (process.env.CI && IN_CI.includes(program)) || pathOf(program) ? it : it.skip;

const running: (() => Promise<void>)[] = [];
afterAll(() => Promise.all(running.map((stop) => stop())));

const listens = (port: number) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(socket.end()));
    socket.on('error', () => resolve(false));
  });

/** Runs one of Debian's servers in a folder of these files, until the test file ends. */
export async function startDaemon(program: string, args: string[], files: object, port: number) {
  const cwd = mkdtempSync(join(tmpdir(), `turnwright-${program}-`));
  chmodSync(cwd, 0o777);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const child = spawn(pathOf(program), args, {
    cwd,
    ...(process.getuid() === 0 && { uid: NOBODY }),
  });
  const closed = once(child, 'close');
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  running.push(async () => {
    child.kill();
    await closed;
    rmSync(cwd, { recursive: true });
  });
  await until(async () => child.exitCode !== null || (await listens(port)));
  if (child.exitCode !== null) throw new Error(`${program} did not start: ${log}`);
}
