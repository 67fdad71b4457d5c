import { fileURLToPath } from 'node:url';
import { expect, expectAccessible, test } from './fixtures.js';
import { button, rates, settledRate, reloadWhenStored } from './lab.js';
import { controls, fightOn, hurry } from './playing.js';

const fixture = (name) =>
  fileURLToPath(new URL(`../../cli/test/fixtures/${name}`, import.meta.url));

test.beforeEach(({ page }) => page.goto('/lab'));

test('imports an RPG Maker project, repeats what it left out, and plays a troop', async ({
  page,
}) => {
  await page.locator('input[webkitdirectory]').setInputFiles(fixture('pond'));
  await expect(page.getByRole('alert').first()).toContainText('1 of 1 troops');
  await expect(rates(page)).toContainText('pond in pond.yaml');
  await settledRate(page);
  await expect(page.getByText(/may differ from the source.*Ripples/)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Play this fight').click();
  await hurry(page);
  await fightOn(page);
  await expect(controls(page)).toContainText('Rematch');
});

test('opens a workbook, and writes rules for a tab of it', async ({ page }) => {
  await page.locator('input[accept]').setInputFiles(fixture('bestiary.xlsx'));
  await button(page, 'Write rules for this sheet').click();
  await expect(rates(page)).toContainText('duel in bestiary.yaml');
  await reloadWhenStored(page);
  await expect(rates(page)).toContainText('duel in bestiary.yaml');
});
