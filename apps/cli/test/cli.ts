import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const ROOT = join(__dirname, '../../..');

/** The built CLI. Nx builds it before the tests; by hand, run `npx nx build cli` first. */
export const BIN = join(ROOT, 'apps/cli/dist/turnwright.js');

interface Options {
  input?: string | Uint8Array;
  cwd?: string;
  env?: Record<string, string | undefined>;
}

// Nx forces colour on what it runs. Games are kept in the home folder, so tests have their own.
const environment = (env = {}) => ({
  ...process.env,
  FORCE_COLOR: undefined,
  // A game would speak the developer's language.
  LANGUAGE: undefined,
  LC_ALL: undefined,
  LC_MESSAGES: undefined,
  LANG: undefined,
  ...homeIn(HOME),
  ...env,
});

export const homeIn = (folder: string) => ({
  HOME: folder,
  LOCALAPPDATA: folder,
  XDG_DATA_HOME: undefined,
});

/** Runs the built CLI to its end, by default in the repository's root. */
export function turnwright(args: string[], { input = '', cwd = ROOT, env }: Options = {}) {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [BIN, ...args], {
    input,
    cwd,
    env: environment(env),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (error && status === null) throw error;
  return { status, stdout, stderr };
}

// One that a failed test leaves waiting would keep Jest from ending.
const children: ChildProcess[] = [];
afterAll(() => children.forEach((child) => child.kill('SIGKILL')));

/** Starts the built CLI, for a test that talks to it. */
export function startTurnwright(args: string[], { cwd = ROOT, env }: Options = {}) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd, env: environment(env) });
  children.push(child);
  const printed = { stdout: '', stderr: '' };
  child.stdin.on('error', () => {});
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  const exited = new Promise<number | null>((resolve) => child.on('close', resolve));
  /** Waits until stdout holds the text. */
  const until = (text: string) =>
    new Promise<void>((resolve, reject) => {
      const look = () => {
        if (!printed.stdout.includes(text)) return;
        child.stdout.off('data', look);
        resolve();
      };
      child.stdout.on('data', look);
      void exited.then(() => reject(new Error(`no '${text}' in ${JSON.stringify(printed)}`)));
      look();
    });
  return { child, printed, exited, until };
}

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A new folder that holds these files, and goes when the test file ends. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'turnwright-'));
  folders.push(folder);
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

const HOME = scratch();
