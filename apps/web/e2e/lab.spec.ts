import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { markedLines, paste } from './editing.js';
import { expect, expectAccessible, test } from './fixtures.js';
import {
  button,
  DUEL,
  editor,
  firstRate,
  openDuel,
  rates,
  saved,
  settledRate,
  reloadWhenStored,
} from './lab.js';
import { CLI } from './server.js';

test.beforeEach(({ page }) => page.goto('/lab'));

test('moves the win rate when a number changes, and keeps the draft', async ({ page }) => {
  const before = await settledRate(page);
  await editor(page).getByText('ogreHealth:').click();
  await page.keyboard.press('End');
  await page.keyboard.insertText(' + 200');
  await expect(rates(page).locator('.change').first()).toHaveText(/^-\d+\.\d points/);
  const after = await settledRate(page);
  expect(after).toBeLessThan(before - 10);
  await expect(
    page
      .getByRole('img', { name: /^Battles last/ })
      .locator('rect')
      .first(),
  ).toBeAttached();
  await expectAccessible(page);

  await reloadWhenStored(page);
  await expect(editor(page)).toContainText('+ 200');
  expect(await settledRate(page)).toBe(after);
});

test('marks an error at its place, and completes the mend', async ({ page }) => {
  await openDuel(page);
  await paste(page, 'Rules', DUEL.replace('maxHealth: trollHealth', 'maxHealth: 2 * trolHealth'));
  await expect(markedLines(page)).toHaveText([/^ +troll:/]);
  await expect(page.locator('.cm-lintRange-error')).toHaveText('trolHealth');
  await expect(rates(page)).toContainText('from before the errors');
  await expect(button(page, 'Play this fight')).toBeDisabled();

  await page.getByRole('button', { name: /^Line 5:/ }).click();
  await page.keyboard.type('tro');
  await page.getByRole('option', { name: /^trollHealth ?12$/ }).click();
  await expect(editor(page)).toContainText('2 * trollHealth');
  await expect(page.getByText('No errors')).toBeVisible();
});

test('marks a slip as an error, with its mend', async ({ page }) => {
  await paste(page, 'Rules', DUEL.replace('damage: 1 }', 'damage: 1-6 }'));
  await expect(page.locator('.cm-lintRange-error')).toHaveText('1-6');
  await expect(page.getByRole('list', { name: 'Errors in: Rules' })).toContainText(
    /Line 8:.*between\(1, 6\)/,
  );
  await expectAccessible(page);
});

test("shows a report's warnings, of which the example has none", async ({ page }) => {
  const warnings = rates(page).getByRole('list', { name: 'Warnings about these figures' });
  await settledRate(page);
  await expect(page.getByText('No errors', { exact: true })).toBeVisible();
  await expect(warnings).toHaveCount(0);
  await openDuel(page);
  await expect(warnings.getByRole('listitem')).toHaveText([/listed first/, /never played .poke./]);
});

test('completes log and exp', async ({ page }) => {
  for (const name of ['log', 'exp']) {
    await paste(page, 'Rules', 'format: 1\nactions:\n  hack:\n    cost: 2 * ');
    await page.keyboard.type(name.slice(0, 2));
    await page.getByRole('option', { name: new RegExp(`^${name} ?\\(x`) }).click();
    await expect(editor(page)).toContainText(`2 * ${name}`);
  }
});

test('gives the same figures as the CLI for the same file and seed', async ({ page }) => {
  const file = fileURLToPath(new URL('../../../examples/reference-duel.yaml', import.meta.url));
  await page.locator('input[accept]').setInputFiles(file);
  await expect(page.getByRole('heading', { name: 'reference-duel.yaml' })).toBeVisible();
  await page.getByLabel('Seed').fill('lucky');
  await page.getByLabel('Seed').press('Enter');
  await settledRate(page);

  const encounter = await page.getByLabel('Encounter').inputValue();
  const flags = ['--rules', file, '--seed', 'lucky', '--battles', '1000', '--json'];
  const printed = JSON.parse(
    execFileSync(process.execPath, [CLI, 'simulate', encounter, ...flags], { encoding: 'utf8' }),
  );
  const report = JSON.parse((await saved(page, 'Save the figures as JSON')).text);
  // The CLI names the encounter again in each warning.
  const warnings = report.warnings.map((warning) => ({ ...warning, encounter }));
  expect({ ...report, warnings }).toEqual(printed);
  await expect(rates(page).locator('.rate')).toHaveText(
    Object.values(printed.teams).map(({ winRate }) => `${(winRate * 100).toFixed(1)}%`),
  );
  expect(await saved(page, 'Download')).toEqual({
    name: 'reference-duel.yaml',
    text: readFileSync(file, 'utf8'),
  });
});

test('shows progress, and stops when cancelled', async ({ page }) => {
  await page.getByLabel('Heroes bot').selectOption('search');
  await page.getByRole('combobox', { name: 'Battles' }).selectOption('1,000,000');
  await expect(rates(page)).toContainText(/[1-9][\d,]* of 1,000,000/);
  await button(page, 'Cancel').click();
  await expect(rates(page).getByRole('status')).toContainText('Cancelled.');
  await expect(rates(page)).toContainText(/Partial.*heroes by search/);
  await expect(page.getByRole('progressbar')).toHaveCount(0);

  await page.getByLabel('Heroes bot').selectOption('tactics');
  await page.getByRole('combobox', { name: 'Battles' }).selectOption('1,000');
  await expect(rates(page).getByRole('status')).toContainText(/^\s*1,000 battles/);
});

test('sweeps, ablates, tunes, and writes the value into the file', async ({ page }) => {
  await openDuel(page);
  const panel = page.getByRole('tabpanel');
  const study = async (tab: string, verb: string, summary: RegExp) => {
    await page.getByRole('tab', { name: tab }).click();
    await button(page, verb).click();
    await expect(panel.getByRole('img', { name: summary }).locator('svg')).toBeVisible();
  };

  await study('Sweep', 'Sweep', /trollHealth goes from 6 to 18/);
  await panel.getByText('As a table').click();
  await expect(panel.getByRole('row', { name: /^12 / })).toContainText(
    await firstRate(page).innerText(),
  );
  await study('Ablation', 'Ablate', /Hack matters most/);

  await page.getByRole('tab', { name: 'Tuning' }).click();
  await panel.getByLabel('Target %').fill('30');
  await study('Tuning', 'Tune', /No value from 6 to 18/);
  await panel.getByLabel('To', { exact: true }).fill('60');
  await panel.getByLabel('Target %').press('Enter');
  await expect(panel).toContainText(/trollHealth = \d+: knights win/);
  await expect(panel).not.toContainText('No value from');
  const value = await panel.locator('.found b').innerText();
  await button(page, 'Write it into the file').click();
  await expect(button(page, 'In the file')).toBeVisible();
  expect(Math.abs((await settledRate(page)) - 30)).toBeLessThan(6);
  expect((await saved(page, 'Download')).text).toBe(DUEL.replace('12', value));
  await expect(panel).not.toContainText('Out of date');
  await expectAccessible(page);
  await paste(page, 'Rules', DUEL.replace('12', value).replace('2d6', '2d8'));
  await expect(panel).toContainText('Out of date: the rules changed');
});

test('plays the edited encounter', async ({ page }) => {
  await paste(page, 'Rules', DUEL.replace('damage: 2d6', 'damage: 7'));
  await expect(rates(page)).toContainText('Knights');
  await button(page, 'Play this fight').click();
  await page.getByLabel('Speed').selectOption('Instant');
  const blow = page
    .getByRole('region', { name: 'Your move' })
    .getByRole('button', { name: /Troll.*7 damage/ });
  await expect(blow).toContainText('0% to defeat');
  await expectAccessible(page);
  await blow.press('Enter');
  await expect(blow).toContainText('100% to defeat');
  await button(page, 'Undo').click();
  await expect(blow).toContainText(/\D0% to defeat/);
  await blow.press('Enter');
  await expect(blow).toContainText('100% to defeat');
  await blow.press('Enter');
  await button(page, 'Rematch').press('Enter');
  await expect(blow).toContainText(/\D0% to defeat/);

  await button(page, 'Back to the lab').click();
  await expect(button(page, 'Play this fight')).toBeFocused();
  await expect(editor(page)).toContainText('damage: 7');
});
