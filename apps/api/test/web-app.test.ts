import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempPath } from './support/databases.js';
import { serve } from './support/servers.js';

const PAGE = '<!doctype html><title>Turnwright</title>';

let get;
beforeAll(async () => {
  // Installed packages often live below a folder whose name starts with a dot.
  const webFolder = join(tempPath(), '.npm', 'dist');
  mkdirSync(join(webFolder, 'assets'), { recursive: true });
  writeFileSync(join(webFolder, 'index.html'), PAGE);
  writeFileSync(join(webFolder, 'assets/app-1234.js'), 'let a;'.repeat(1000));
  writeFileSync(join(webFolder, '../private.txt'), 'private');
  const { url } = await serve({ webFolder });
  get = (path) => fetch(url + path);
});

it.each(['/', '/games/abc', '/lab?x=1.2'])('serves the page at %s, never stale', async (path) => {
  const response = await get(path);
  expect([await response.text(), response.headers.get('cache-control')]).toEqual([
    PAGE,
    'no-cache',
  ]);
});

it('serves assets compressed, to keep for ever', async () => {
  const { headers } = await get('/assets/app-1234.js');
  expect(headers.get('content-encoding')).toMatch(/gzip|br/);
  expect(headers.get('cache-control')).toContain('immutable');
});

it.each(['/assets/gone.js', '/favicon.ico', '/..%2fprivate.txt', '/%zz.js'])(
  'has nothing at %s',
  async (path) => expect((await get(path)).status).toBe(404),
);

it('sends a strict policy that still works on plain http, and no referrer', async () => {
  const { headers } = await get('/');
  expect(headers.get('referrer-policy')).toBe('no-referrer');
  expect(headers.get('content-security-policy')).toContain("script-src 'self';");
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe-eval|upgrade-insecure/);
});

it('keeps /health for itself', async () => {
  expect(await (await get('/health')).json()).toEqual({ status: 'ok' });
});
