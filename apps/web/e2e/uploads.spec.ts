import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { exported, pathOf, withSite } from './exporting.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { saved } from './lab.js';
import { controls, fightOn, hurry, log, move, toMove } from './playing.js';

const TREK = fileURLToPath(new URL('trek.yaml', import.meta.url));
/** What release 1.1's export of the trek kept at `/html/1001/`: a campaign, and a fight of two people. */
const OLD = JSON.parse(
  readFileSync(new URL('../test/fixtures/storage-1.1-upload.json', import.meta.url), 'utf8'),
);

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();
const games = (page: Page) => page.getByRole('region', { name: 'On the table' }).getByRole('link');
const goHome = (page: Page) => page.getByRole('link', { name: /, home$/ }).click();

/** As on itch.io: one origin, and a folder for each upload. */
const withUploads = (visit: (addressOf: (upload: number) => string) => Promise<void>) =>
  withSite(
    ({ url }, response) => {
      const upload = /^\/html\/(\d+)\//.exec(url!)?.[1];
      if (!upload) return void response.writeHead(404).end();
      response.setHeader('content-type', 'text/html').end(readFileSync(pathOf(`${upload}.html`)));
    },
    (origin) => visit((upload) => `${origin}/html/${upload}/index.html`),
  );

function upload(number: number, rules: string) {
  writeFileSync(pathOf('rules.yaml'), rules);
  exported(pathOf('rules.yaml'), `${number}.html`);
}

test("a new upload finds its games, those of release 1.1 too, and never another game's @firefox", async ({
  page,
}) => {
  const trek = readFileSync(TREK, 'utf8');
  upload(1002, trek.replace('bearHealth: 48', 'bearHealth: 50'));
  upload(1003, trek.replace('actions:\n', 'actions:\n  nod: { effects: [{ damage: 0 }] }\n'));
  upload(
    2001,
    `format: 1\nname: The trek\nextends: adventure
encounters: { bear: { teams: { heroes: [{ class: mage }], monsters: [{ class: orc }] } } }`,
  );
  await withUploads(async (addressOf) => {
    await page.goto(addressOf(2001));
    await page.evaluate((old) => void Object.assign(localStorage, old), OLD);
    await page.reload();
    await button(page, 'Start a fight').click();
    await toMove(page);
    await goHome(page);
    await expect(games(page)).toHaveText([/A First Lesson/]);

    await page.goto(addressOf(1002));
    await expect(games(page)).toHaveText([/Bear/, /Trek/]);
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('export');
    await page.getByRole('link', { name: 'Continue Trek' }).click();
    await expect(page.getByText('Under earlier rules')).toBeVisible();
    await move(page);
    await toMove(page);
    const tale = (await log(page).textContent())!;

    await page.goto(addressOf(1003));
    await expect(games(page)).toHaveText([/Trek/, /Bear/]);
    await games(page).first().click();
    await expect(log(page)).toHaveText(tale);
    await page.goto(addressOf(2001));
    await expect(games(page)).toHaveText([/A First Lesson/]);
  });
});

test("a campaign of release 1.1 takes a new upload's rules once its fight is over", async ({
  page,
}) => {
  const trek = readFileSync(TREK, 'utf8');
  upload(
    1004,
    trek
      .replace('gear:\n', 'gear:\n  rod: { slot: weapon }\n')
      .replace('    steps:\n', '    steps:\n      - { text: One spring morning. }\n')
      .replace(
        '- { name: Walk on }',
        '- { name: Fish, steps: [{ gear: [rod] }] }\n          - { name: Walk on }',
      ),
  );
  await withUploads(async (addressOf) => {
    await page.goto(addressOf(1004));
    await page.evaluate((old) => void Object.assign(localStorage, old), OLD);
    await page.reload();
    await page.getByRole('link', { name: 'Continue Trek' }).click();
    await expect(page.getByText('Under earlier rules')).toBeVisible();
    await hurry(page);
    await fightOn(page);
    await button(page, 'Continue').click();
    await button(page, 'Fish').click();
    await expect(page.getByRole('region', { name: 'The bag' })).toContainText('Rod');
    await page.reload();
    await expect(page.getByRole('region', { name: 'The bag' })).toContainText('Rod');
    await expect(page.getByText('Under earlier rules')).toBeHidden();
  });
});

test('a save of two people keeps both seats, and can be had once another tab forgot it', async ({
  page,
  context,
}) => {
  const url = exported(TREK);
  await page.goto(`${url}#/party/game`);
  await page.getByRole('combobox', { name: 'Against' }).selectOption('table');
  await button(page, 'To battle').click();
  await hurry(page);
  await toMove(page);
  const other = await context.newPage();
  await other.goto(url);
  await move(page);
  await toMove(page);
  const tale = (await log(page).textContent())!;
  await button(other, /^Forget/).click();
  await button(other, 'Forget it').click();
  await expect(games(other)).toHaveCount(0);

  writeFileSync(pathOf('save.json'), (await saved(page, 'Download save')).text);
  await other.locator('[type=file]').setInputFiles(pathOf('save.json'));
  await toMove(other);
  await expect(log(other)).toHaveText(tale);
  await button(other, 'Concede').click();
  await other.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await expect(controls(other)).toContainText(/Victory for \w+.*The team \w+ conceded/s);
  await button(other, 'Rematch').click();
  await expect(other.locator('.battle')).toHaveAttribute('data-phase', 'choosing');
  await expect(other.locator('.figure .name')).toHaveText(['Aldric', 'Brenna']);
});

test('with storage full, the page says so, gives the save, and stores it once there is room', async ({
  page,
}) => {
  const spar = '  spar: { teams: { heroes: [{ class: warrior }], monsters: [{ class: wolf }] } }\n';
  upload(1, readFileSync(TREK, 'utf8').replace('campaigns:', `${spar}campaigns:`));
  await withUploads(async (addressOf) => {
    const browser = await page.context().newCDPSession(page);
    const { origin } = new URL(addressOf(1));
    await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await page.goto(addressOf(1));
    await button(page, 'Begin Trek').click();
    await expect(page.locator('.road-screen')).toBeVisible();
    await expect(page.getByText('storage is off or full')).toBeVisible();
    await goHome(page);
    await expectAccessible(page);
    expect(JSON.parse((await saved(page, 'Download save: Trek')).text).title).toBe('Trek');

    await browser.send('Storage.overrideQuotaForOrigin', { origin });
    await button(page, 'Start a fight').click();
    await toMove(page);
    await expect(page.getByText('storage is off or full')).toBeHidden();
    await goHome(page);
    await page.reload();
    await expect(games(page)).toHaveText([/Spar/, /Trek/]);
  });
});

test('a page says where storage may not last: in Safari, and in the frame of another site', async ({
  page,
}) => {
  exported(TREK, '1.html');
  await withUploads(async (addressOf) => {
    await page.goto(addressOf(1));
    await button(page, 'Begin Trek').waitFor();
    await expect(page.locator('main > .notice')).toHaveCount(0);

    await withSite(
      (_, response) =>
        response.setHeader('content-type', 'text/html').end(`<iframe src="${addressOf(1)}">`),
      async (origin) => {
        await page.goto(origin);
        await expect(page.frameLocator('iframe').locator('main > .notice')).toContainText(
          /may erase.*Download save/,
        );
      },
    );

    await page.addInitScript(() =>
      Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }),
    );
    for (const address of [addressOf(1), '/lab']) {
      await page.goto(address);
      await expect(page.getByText(/after seven days.*Download/)).toBeVisible();
    }
  });
});
