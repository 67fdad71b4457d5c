import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../cli/dist/turnwright.js', import.meta.url));

/** The built `turnwright serve`, on a free port and a database of its own. */
export class Server {
  url = '';
  /** All that it has printed. */
  output = '';
  readonly #folder = mkdtempSync(join(tmpdir(), 'turnwright-web-'));
  readonly #flags: string[];
  #process: ChildProcess | undefined;

  constructor(flags: string[] = []) {
    this.#flags = flags;
  }

  /** After `stop`, it comes back on the same port, with the same games. */
  async start() {
    const port = this.url ? new URL(this.url).port : '0';
    const database = join(this.#folder, 'games.db');
    const flags = ['--port', port, '--database', database, '--rate-limit', '0', ...this.#flags];
    const child = (this.#process = spawn(process.execPath, [CLI, 'serve', ...flags]));
    const from = this.output.length;
    this.url = await new Promise<string>((resolve, reject) => {
      const read = (chunk: Buffer) => {
        this.output += chunk;
        const address = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(this.output.slice(from));
        if (address) resolve(address[0]);
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.on('exit', () => reject(new Error(`The server stopped:\n${this.output}`)));
    });
    return this;
  }

  async stop(signal: NodeJS.Signals = 'SIGKILL') {
    const child = this.#process;
    if (child?.kill(signal)) await once(child, 'exit');
  }

  async dispose() {
    await this.stop();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
