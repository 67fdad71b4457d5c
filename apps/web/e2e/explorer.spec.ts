import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.js';

const CREATE = `mutation { createGame(input: { ruleset: "adventure", encounter: "lesson",
  seed: "a secret seed" }) { game { id } } }`;

const result = (page: Page) => page.getByRole('region', { name: 'Result Window' });

async function run(page: Page, query: string) {
  await page.getByRole('region', { name: 'Query Editor' }).click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText(query);
  await page.getByRole('button', { name: /Execute query/ }).click();
}

const stored = (page: Page) =>
  page.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)]);

test('the explorer keeps queries out of the address and the storage, and subscribes', async ({
  page,
}) => {
  await page.goto('/graphql');
  const address = page.url();
  await run(page, CREATE);
  await expect(result(page)).toContainText('"id"');
  const [id] = /(?<="id":\s")[\w-]+/.exec(await result(page).innerText());
  await run(page, `subscription { gameEvents(gameId: "${id}") { sequence } }`);
  await expect(result(page)).toContainText('"sequence"');
  expect([page.url(), await stored(page)]).toEqual([address, []]);
});

test("the explorer opens release 1.1's stored query, and takes it out of the storage", async ({
  page,
}) => {
  await page.goto('/graphql');
  await page.evaluate((query) => localStorage.setItem('graphiql:query', query), CREATE);
  await page.reload();
  await expect(page.getByRole('region', { name: 'Query Editor' })).toContainText('a secret seed');
  expect(await stored(page)).toEqual([]);
});
