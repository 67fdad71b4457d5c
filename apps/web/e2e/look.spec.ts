import { readdirSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { pathOf, turnwright } from './exporting.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { toMove } from './playing.js';
import { reloadWhenStored } from './lab.js';

const FARO = fileURLToPath(new URL('../../../examples/il-faro/', import.meta.url));
const RULES = `${FARO}rules.yaml`;
const ENGLISH =
  /\b(the|of|to|and|your?|level|round|health|turn|party|fight|with|on|is|wait|close|left)\b/i;

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();
const heard = (page: Page) => page.evaluate(() => window.heard);
const shownPictures = (page: Page) =>
  page.evaluate(() => [...document.images].filter(({ naturalWidth }) => naturalWidth > 0).length);

function exportedFaro() {
  expect(turnwright('export', '--rules', RULES, '--out', pathOf('faro.html')).stderr).toBe('');
  return pathToFileURL(pathOf('faro.html')).href;
}

async function expectItalian(page: Page) {
  const words = await page.evaluate(() => [
    document.title,
    document.body.innerText,
    ...[...document.querySelectorAll('[aria-label], [title], .visually-hidden')].flatMap((one) => [
      one.ariaLabel,
      one.title,
      one.textContent,
    ]),
  ]);
  expect(words.filter((text) => ENGLISH.test(text ?? ''))).toEqual([]);
}

async function fightToTheEnd(page: Page) {
  await page.getByLabel('Velocità').selectOption({ index: 3 });
  for (;;) {
    await expect(page.locator('.battle')).toHaveAttribute('data-phase', /choosing|over/);
    await expectItalian(page);
    if ((await page.locator('.battle').getAttribute('data-phase')) === 'over') return;
    const before = await page.getByRole('log').textContent();
    await page.locator('button.target').first().click();
    await expect(page.getByRole('log')).not.toHaveText(before!);
  }
}

test.describe('in an Italian browser', () => {
  test.use({ locale: 'it-IT' });

  test('an exported game has its own pictures, and no English', async ({ page }) => {
    await page.goto(exportedFaro());
    await expect(page.locator('html')).toHaveAttribute('lang', 'it');
    await expect.poll(() => shownPictures(page)).toBeGreaterThan(2);
    await expectItalian(page);
    await expectAccessible(page);

    await button(page, /La notte del faro/).click();
    await expect(
      page.getByText('Le mie gambe non fanno più quelle scale, Ada.').first(),
    ).toBeVisible();
    await expectItalian(page);
    await expectAccessible(page);
    await page.locator('.next-fight button.primary').click();
    // Two crabs, on the field and in the order of turns.
    await expect(page.locator('.stage img.pixels')).toHaveCount(4);
    await expectAccessible(page);
    await fightToTheEnd(page);
    await button(page, 'Continua').click();
    await expect(page.getByRole('heading', { name: 'La capanna' })).toBeVisible();
    await expectItalian(page);
    await expectAccessible(page);

    await page.getByLabel('Lingua').selectOption('en');
    await expect(page.getByText('You have 20 coins. Take what you need.').first()).toBeVisible();
    await page.reload();
    await expect(page.getByRole('heading', { name: 'The hut' })).toBeVisible();
  });

  test('two friends play one served game in two languages', async ({ page, serve, visitor }) => {
    const { url } = await serve('--rules', RULES);
    await page.goto(`${url}/party/rules/scogli`);
    await page.locator('form button.primary').last().click();
    // The party's page has the same heading, and pictures too.
    await toMove(page);
    await expect(page.getByRole('heading', { name: 'Gli scogli' })).toBeVisible();
    await expect.poll(() => shownPictures(page)).toBeGreaterThan(4);

    const friend = await visitor();
    await friend.goto(page.url());
    await friend.getByRole('combobox', { name: /Lingua|Language/ }).selectOption('en');
    await page.locator('button.target').first().click();
    await expect(page.getByRole('log')).toContainText(/usa \w+ su Granchio 1/);
    await expect(friend.getByRole('log')).toContainText(/uses \w+ on Crab 1/);
  });
});

test('sound waits for a click, and its switch is remembered', async ({ page }) => {
  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    window.heard = [];
    HTMLMediaElement.prototype.play = async function () {
      await play.call(this);
      window.heard.push(this.duration);
    };
  });
  await page.goto(exportedFaro());
  await expect(page.getByRole('switch', { name: 'Sound' })).toBeChecked();
  expect(await heard(page)).toEqual([]);
  await page.getByRole('heading', { name: 'The Dark Lighthouse' }).click();
  await expect.poll(() => heard(page)).toEqual([7.2]);

  await page.getByRole('switch', { name: 'Sound' }).click();
  await page.reload();
  await button(page, /The Night of the Lighthouse/).click();
  await expect(page.getByText('You two go.').first()).toBeVisible();
  expect(await heard(page)).toEqual([]);
});

test("the lab takes a game's files, plays with them and keeps them", async ({ page }) => {
  const media = ['pictures', 'sounds'].flatMap((folder) =>
    readdirSync(FARO + folder).map((name) => `${FARO}${folder}/${name}`),
  );
  const open = (files: string[]) => page.locator('input[type=file]').first().setInputFiles(files);
  await page.goto('/lab');
  await open([`${FARO}en.yaml`, RULES]);
  const missing = page.getByRole('button', { name: /the lab has no/ });
  await expect(missing.first()).toBeVisible();
  await open(media);
  await expect(missing).toHaveCount(0);
  await reloadWhenStored(page);
  await button(page, 'Play this campaign').click();
  await expect.poll(() => shownPictures(page)).toBeGreaterThan(4);
  await page.getByLabel('Language').selectOption('it');
  await expect(page.getByText('Andateci voi.').first()).toBeVisible();
});
