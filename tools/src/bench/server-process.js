import { fork } from 'node:child_process';
import { once } from 'node:events';

const METER = new URL('server-meter.js', import.meta.url).href;

/**
 * One side of a duel. `move` resolves when the mover has its answer.
 * @typedef {object} Player
 * @property {() => Promise<{ mana: number } | null>} turn Null once the game is over.
 * @property {(action: string) => Promise<void>} move
 * @property {() => void} leave
 */

/**
 * Starts a script that prints its address.
 * @param {URL} script
 * @param {string[]} args
 */
export async function startProcess(script, args) {
  const child = fork(script, args, {
    execArgv: ['--import', METER],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const [printed] = await Promise.race([once(child.stdout ?? child, 'data'), exited]);
  const url = /http:\/\/[\d.:]+/.exec(String(printed))?.[0];
  if (!url) throw new Error(`${script} did not start`);
  return {
    url,
    pid: Number(child.pid),
    /** @returns {Promise<number>} */
    async cpuSeconds() {
      child.send('cpu');
      return (await once(child, 'message'))[0];
    },
    /** @param {NodeJS.Signals} [signal] */
    async stop(signal) {
      child.kill(signal);
      await exited;
    },
  };
}

/**
 * @param {string} url
 * @param {object} body
 * @param {string} [token]
 */
export async function post(url, body, token = '') {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  return JSON.parse(await response.text());
}

/** Lets a player wait for something that the next message may make true. */
export function watcher() {
  let wake = () => {};
  return {
    notify: () => wake(),
    /** @param {() => unknown} holds */
    async until(holds) {
      while (!holds()) await new Promise((resolve) => (wake = () => resolve(null)));
    },
  };
}
