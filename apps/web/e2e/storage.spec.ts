import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.js';
import { toMove } from './playing.js';
import { CLI } from './server.js';

const TREK = fileURLToPath(new URL('trek.yaml', import.meta.url));

/** What a release left in `localStorage` after a visit to every screen. Never change one. */
const sampleOf = (release: string) =>
  JSON.parse(
    readFileSync(new URL(`../test/fixtures/storage-${release}.json`, import.meta.url), 'utf8'),
  );
const SAMPLE: Record<string, string> = sampleOf('1.0');
const stored = (key: string) => JSON.parse(SAMPLE[`turnwright.v1.${key}`]);

const requestWith = (page: Page, ...texts: string[]) =>
  page.waitForRequest((request) => {
    const sent = `${request.headers().authorization} ${request.postData()}`;
    return texts.every((text) => sent.includes(text));
  });

async function openWith(page: Page, url: string, sample: Record<string, string>) {
  await page.goto(url);
  await page.evaluate((sample) => Object.assign(localStorage, sample), sample);
  await page.reload();
}

test('opens all that release 1.0 kept in the browser', async ({ page, serve }) => {
  expect(
    Object.keys(SAMPLE)
      .map((key) => key.replace('turnwright.v1.', ''))
      .sort(),
  ).toEqual([
    'apiKey',
    'arena',
    'arena.battle',
    'arena.heroes',
    'console.script',
    'games',
    'lab.draft',
    'lab.picks',
    'pace',
    'theme',
  ]);
  const { url } = await serve('--api-key', stored('apiKey'));
  await openWith(page, url, SAMPLE);

  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await page.getByRole('button', { name: 'Show all 4' }).click();
  await expect(page.getByRole('region', { name: 'On the table' }).getByRole('link')).toHaveText([
    /A new game/,
    /Skirmish.*with a friend/,
    /Continue from round 1/,
    /Defeat/,
  ]);

  // The server's key lets a game start, and saving that game leaves the others whole.
  await page.getByRole('button', { name: 'Start a fight' }).click();
  await toMove(page);
  await expect(page.getByLabel('Speed').locator(':checked')).toHaveText('Instant');
  const games = await page.evaluate(() => JSON.parse(localStorage['turnwright.v1.games']));
  const withoutNulls = (game) =>
    Object.fromEntries(Object.entries(game).filter(([, value]) => value !== null));
  expect(games.slice(1).map(withoutNulls)).toEqual(stored('games').map(withoutNulls));

  const [{ id, claim }] = stored('games');
  await Promise.all([
    requestWith(page, claim.invite, claim.idempotencyKey),
    page.goto(`${url}/games/${id}`),
  ]);

  for (const [ruleset, open] of [
    ['battle', () => page.goto(`${url}/arena`)],
    ['heroes', () => page.getByRole('button', { name: 'Heroes rules' }).click()],
  ] as const) {
    const { id, ownerToken } = stored(`arena.${ruleset}`);
    await Promise.all([requestWith(page, id, ownerToken), open()]);
  }

  await page.goto(`${url}/console`);
  await expect(page.getByRole('textbox', { name: 'Script' })).toHaveText('CREATE|Mage|Zoë');

  await page.goto(`${url}/lab`);
  await expect(page.getByRole('heading', { name: stored('lab.draft').name })).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Rules' })).toContainText('Zoë’s rules');
  await expect(page.getByLabel('Encounter')).toHaveValue('lesson');
  await expect(page.getByLabel('Heroes bot')).toHaveValue('random');
  await expect(page.getByLabel('Seed')).toHaveValue('lucky');
});

test('opens the campaign, the party and the files that release 1.1 kept', async ({
  page,
  serve,
}) => {
  const { url } = await serve('--rules', TREK);
  await openWith(page, url, sampleOf('1.1').served);
  await expect(page.getByText('Continue at level 1, with 0 fights won')).toBeVisible();

  await page.goto(`${url}/party/trek/bear`);
  await expect(page.getByLabel('Level').first()).toHaveValue('7');

  await page.goto(`${url}/console`);
  await page.getByRole('button', { name: 'Your script' }).click();
  await expect(page.getByRole('textbox', { name: 'Script' })).toHaveText('CREATE|Mage|Zoë');

  await page.goto(`${url}/lab`);
  await expect(page.getByRole('region', { name: 'Who wins' })).toContainText('ambush in d20.yaml');
});

test('goes on with a campaign that an export of release 1.1 kept', async ({ page }) => {
  const file = test.info().outputPath('trek.html');
  execFileSync(process.execPath, [CLI, 'export', '--rules', TREK, '--out', file, '--id', 'trek']);
  await openWith(page, pathToFileURL(file).href, sampleOf('1.1').exported);
  await page.getByRole('link', { name: 'Continue Trek' }).click();
  await page.getByRole('button', { name: 'Walk on' }).click();
  await expect(page.getByRole('heading', { name: 'Bear' })).toBeVisible();
});

/** From release 2.0 on, a sample also has the records of IndexedDB. */
async function openWithRecords(page: Page, url: string, { local, records }) {
  await page.goto(url);
  await page.evaluate(async (records) => {
    const opening = indexedDB.open('turnwright');
    opening.onupgradeneeded = () => opening.result.createObjectStore('records');
    await new Promise((done) => (opening.onsuccess = done));
    const writing = opening.result.transaction('records', 'readwrite');
    for (const [key, value] of records) writing.objectStore('records').put(value, key);
    await new Promise((done) => (writing.oncomplete = done));
  }, records);
  await openWith(page, url, local);
}

test("opens the lab's file and picture that release 2.0 kept", async ({ page, serve }) => {
  const { url } = await serve();
  await openWithRecords(page, url, sampleOf('2.0').served);
  await page.goto(`${url}/lab`);
  await expect(page.getByRole('textbox', { name: 'Rules' })).toContainText('Zoë’s cove');
  await page.getByRole('button', { name: 'Play this fight' }).click();
  await expect(page.locator('.battle img').first()).toHaveJSProperty('naturalWidth', 8);
});

test('goes on with a campaign that an export of release 2.0 kept, in its language and silent', async ({
  page,
}) => {
  const file = test.info().outputPath('quest.html');
  execFileSync(process.execPath, [CLI, 'export', '--rules', 'quest', '--out', file]);
  await openWithRecords(page, pathToFileURL(file).href, sampleOf('2.0').exported);
  await expect(page.locator('html')).toHaveAttribute('lang', 'it');
  await expect(page.getByRole('switch', { name: 'Audio' })).not.toBeChecked();
  await page
    .getByRole('link', { name: /^Continua/ })
    .first()
    .click();
  await expect(page.getByRole('article', { name: 'Burr' })).toBeVisible();
});
