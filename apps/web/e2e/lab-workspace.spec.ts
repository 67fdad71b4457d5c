import { fileURLToPath } from 'node:url';
import { paste } from './editing.js';
import { expect, expectAccessible, test } from './fixtures.js';
import {
  button,
  DUEL,
  editor,
  openDuel,
  rates,
  saved,
  settledRate,
  reloadWhenStored,
} from './lab.js';

const example = (name) => fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));

test.beforeEach(({ page }) => page.goto('/lab'));

test('runs a file with its sheet, and writes a tuned value into the cell', async ({ page }) => {
  const picker = page.locator('input[accept]');
  await picker.setInputFiles(example('d20.yaml'));
  await expect(page.getByText('Nothing to measure yet')).toBeVisible();
  await picker.setInputFiles(example('d20-bestiary.csv'));
  await expect(rates(page)).toContainText('ambush in d20.yaml');
  const before = await saved(page, 'Download');

  await page.getByRole('tab', { name: 'Tuning' }).click();
  await page.getByLabel('Number to vary').selectOption('classes.goblin.stats.armour');
  await page.getByLabel('Target %').fill('75');
  await button(page, 'Tune').click();
  await button(page, 'Write it into the file').click();
  await expect(button(page, 'In the file')).toBeVisible();
  const value = await page.locator('.found b').innerText();
  const after = await saved(page, 'Download');
  expect(after.name).toBe('d20-bestiary.csv');
  const was = before.text.split(',');
  expect(after.text.split(',').filter((cell, i) => cell !== was[i])).toEqual([value]);

  await expectAccessible(page);
  await page.setViewportSize({ width: 320, height: 800 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('gives each file its own undo, and shares the files between tabs', async ({ page }) => {
  await openDuel(page);
  await button(page, 'New').click();
  await page.getByLabel('Name of the new file').fill('top');
  await page.keyboard.press('Enter');
  await editor(page).press('ControlOrMeta+z');
  expect(await saved(page, 'Download')).toEqual({ name: 'top.yaml', text: 'format: 1\n' });
  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.insertText('extends: ./ogre.yaml\nconstants:');
  await page.keyboard.press('Enter');
  await page.keyboard.insertText('trollHealth: 1');
  await expect(rates(page)).toContainText('duel in top.yaml');
  await expect(rates(page).locator('.rate').first()).toHaveText('100.0%');

  const other = await page.context().newPage();
  await other.goto('/lab');
  await editor(other).press('ControlOrMeta+End');
  await other.keyboard.insertText('0 # theirs');
  await expect(editor(page)).toContainText('trollHealth: 10 # theirs');
  await other.close();

  await button(page, 'ogre.yaml').click();
  await editor(page).press('ControlOrMeta+z');
  await expect(editor(page)).toContainText('ogreHealth');
  await reloadWhenStored(page);
  await button(page, 'top.yaml').click();
  await expect(editor(page)).toContainText('trollHealth: 10 # theirs');
  await button(page, 'Remove').click();
  await button(page, 'Remove it').click();
  await expect(rates(page)).toContainText('ogre in ogre.yaml');
});

test("marks a fault's line, and tells the battle that met it", async ({ page }) => {
  await paste(page, 'Rules', DUEL.replace('2d6', '6 / (d4 - 1)'));
  await expect(rates(page).getByRole('alert')).toContainText(/ogre.yaml, line 7:.*by zero/);
  await expect(page.getByRole('list', { name: 'Errors in: Rules' })).toContainText('Line 7');
  await expect(page.getByText('A fault in play')).toBeVisible();
  await button(page, 'Watch that battle').click();
  await expect(page.getByRole('list', { name: 'What happened' })).toContainText('Hack');
  await button(page, 'Close').click();
  await button(page, 'Dismiss').click();
  await expect(rates(page).getByRole('alert')).toHaveCount(0);
});

test('plays with the server away, and Back leads to the lab', async ({ page }) => {
  await openDuel(page);
  await page.route('**/*', (route) => route.abort());
  await button(page, 'Play this fight').click();
  await expect(page.getByRole('region', { name: 'Your move' })).toBeVisible();
  await page.goBack();
  await expect(editor(page)).toContainText('trollHealth');
  await settledRate(page);
});

test('a tab stays on its file when another renames or removes it', async ({ page, context }) => {
  await button(page, 'New').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'New').click();
  await page.getByLabel('Name of the new file').fill('mine');
  await page.keyboard.press('Enter');
  await button(page, 'Remove').click();

  const other = await context.newPage();
  await other.goto('/lab');
  await button(other, 'Rename').click();
  await other.getByLabel('New name').fill('ours');
  await other.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Remove ours.yaml');
  await page.keyboard.press('Escape');
  await paste(page, 'Rules', 'format: 1 # typed');
  await expect(editor(other)).toHaveText('format: 1 # typed');

  await button(other, 'Remove').click();
  await button(other, 'Remove it').click();
  await expect(page.getByText('Another tab has removed this file')).toBeVisible();
  await paste(page, 'Rules', 'format: 1 # again');
  await expect(editor(other)).toContainText('ogreHealth');
  await button(other, 'ours.yaml').click();
  await expect(editor(other)).toHaveText('format: 1 # again');
});

test('with storage full, it says that edits will not last', async ({ page, serve }) => {
  const { url: origin } = await serve();
  const browser = await page.context().newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.goto(`${origin}/lab`);
  await paste(page, 'Rules', DUEL);
  await expect(page.getByText(/storage is off or full.*Download/)).toBeVisible();
  expect((await saved(page, 'Download')).text).toBe(DUEL);
});
