import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import { expect, test } from './fixtures.js';
import { CLI } from './server.js';

export const pathOf = (name: string) => test.info().outputPath(name);
export const turnwright = (...args: string[]) =>
  spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', input: '' });

export function exported(rules: string, name = 'game.html', ...flags: string[]) {
  expect(turnwright('export', '--rules', rules, '--out', pathOf(name), ...flags).stderr).toBe('');
  expect(statSync(pathOf(name)).size).toBeLessThan(2_000_000);
  return pathToFileURL(pathOf(name)).href;
}

export async function withSite(answer: RequestListener, visit: (origin: string) => Promise<void>) {
  const site = createServer(answer).listen(0, '127.0.0.1');
  await once(site, 'listening');
  try {
    await visit(`http://127.0.0.1:${(site.address() as AddressInfo).port}`);
  } finally {
    site.close().closeAllConnections();
  }
}
