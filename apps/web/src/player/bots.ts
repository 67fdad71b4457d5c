import type { Ruleset } from '@turnwright/game-core';
import { playBotInPage, type PlayBot } from '../host/local/bots.js';
import type { Question } from './bot-worker.js';
import BotWorker from './bot-worker.js?worker&inline';

function startWorker(): Worker | null {
  try {
    return new BotWorker();
  } catch {
    return null;
  }
}

let worker = startWorker();
worker?.addEventListener('error', () => (worker = null));
let sent: Ruleset | undefined;

/** Thinks off the page's thread. Where a host forbids workers, the page thinks between its frames. */
export const playBotInWorker: PlayBot = (table, state) =>
  new Promise((resolve) => {
    const inPage = (): void => resolve(playBotInPage(table, state));
    if (!worker) return inPage();
    const { ruleset, ...rest } = table;
    const definition = ruleset === sent ? null : ruleset.definition;
    sent = ruleset;
    const { port1, port2 } = new MessageChannel();
    worker.addEventListener('error', inPage);
    port1.onmessage = ({ data }) => {
      worker?.removeEventListener('error', inPage);
      port1.close();
      resolve(data);
    };
    worker.postMessage({ ...rest, definition, state } satisfies Question, [port2]);
  });
