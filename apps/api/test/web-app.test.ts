import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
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
  get = (path, headers = {}) => fetch(url + path, { headers });
});

it.each(['/', '/games/abc', '/lab?x=1.2'])('serves the page at %s, never stale', async (path) => {
  const response = await get(path);
  expect([await response.text(), response.headers.get('cache-control')]).toEqual([
    PAGE,
    'no-cache',
  ]);
});

it("answers 200 at each of the app's own routes", async () => {
  const routes = ['routes.ts', 'shell/play-routes.ts']
    .map((file) => readFileSync(join(__dirname, '../../web/src', file), 'utf8'))
    .join('');
  const paths = routes
    .match(/(?<=path: ')[^'(]+(?=')/g)
    .map((path) => path.replace(/:\w+\??/g, 'x.y'));
  expect(paths.length).toBeGreaterThan(5);
  for (const path of paths) expect([path, (await get(path)).status]).toEqual([path, 200]);
});

it.each(['/healthz', '/ready', '/games/a/b'])(
  'answers 404 at %s, with the page that says so',
  async (path) => {
    const response = await get(path);
    expect([response.status, await response.text()]).toEqual([404, PAGE]);
  },
);

it('gives a browser at /graphql the explorer, and any other client an error in JSON', async () => {
  const response = await get('/graphql', { accept: 'text/html,*/*;q=0.8' });
  expect((await response.text()).slice(0, 300)).toContain('<title>Turnwright API</title>');
  expect(response.headers.get('content-security-policy')).toContain("script-src 'sha256-");
  expect((await (await get('/graphql')).json()).errors).toHaveLength(1);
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
