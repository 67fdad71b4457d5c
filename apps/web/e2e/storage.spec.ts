import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.js';
import { toMove } from './playing.js';

/** All that release 1.0 left in `localStorage` after a visit to every screen. Never change it. */
const SAMPLE: Record<string, string> = JSON.parse(
  readFileSync(new URL('../test/fixtures/storage-1.0.json', import.meta.url), 'utf8'),
);
const stored = (key: string) => JSON.parse(SAMPLE[`turnwright.v1.${key}`]);

const requestWith = (page: Page, ...texts: string[]) =>
  page.waitForRequest((request) => {
    const sent = `${request.headers().authorization} ${request.postData()}`;
    return texts.every((text) => sent.includes(text));
  });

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
  await page.goto(url);
  await page.evaluate((sample) => Object.assign(localStorage, sample), SAMPLE);
  await page.reload();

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
