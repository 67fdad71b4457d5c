import { readFileSync } from 'node:fs';
import { markedLines, paste } from './editing.js';
import { expect, expectAccessible, test } from './fixtures.js';

const transcript = (file: string) =>
  readFileSync(new URL(`../../../examples/scripts/${file}`, import.meta.url), 'utf8');

test.beforeEach(({ page }) => page.goto('/console'));

test('prints a transcript of each protocol to the byte, with its characters', async ({ page }) => {
  const output = page.getByRole('region', { name: 'Output' });
  for (const name of ['pipe-basic', 'colon-basic']) {
    await paste(page, 'Script', transcript(`${name}.in`));
    await expect.poll(() => output.textContent()).toBe(transcript(`${name}.out`));
  }
  const health = page
    .getByRole('article', { name: 'Gandalf' })
    .getByRole('meter', { name: 'Health' });
  await expect(health).toHaveAttribute('aria-valuetext', '80 of 80');

  for (const protocol of ['Pipe', 'Colon']) {
    await page.getByRole('button', { name: `${protocol} example` }).click();
    await expect(page.getByText(`The ${protocol} protocol, no errors`)).toBeVisible();
    await expect(output).toContainText('Rolf');
  }
  await page.getByRole('button', { name: 'Your script' }).click();
  await expect(output).toContainText('Thorin');
  await page.reload();
  await expect(output).toContainText('Thorin');
});

test('marks each error at its line, and runs the rest', async ({ page }) => {
  await paste(page, 'Script', 'hero mage|<b>Ada\natack <b>Ada|Bo\nlevel <b>Ada\nstatus Bo');
  await expect(markedLines(page)).toHaveText(['atack <b>Ada|Bo', 'status Bo']);
  await expect(page.getByRole('region', { name: 'Output' })).toHaveText('<b>Ada reached level 2!');
  await expectAccessible(page);

  await page.getByRole('button', { name: /Line 2:.*attack/ }).click();
  await page.keyboard.type('attack');
  await expect(page.locator('.cm-lintRange-error')).toHaveText(['Bo', 'Bo']);
});

test("applies the Player rules, and shows Annalyn's options", async ({ page }) => {
  await page.getByRole('button', { name: 'Cast the spell' }).click();
  await expect(page.getByText('deals 28 damage')).toBeVisible();
  await expect(page.getByRole('spinbutton', { name: 'Mana' })).toHaveValue('16');
  await page.getByRole('spinbutton', { name: 'Health' }).fill('0');
  await page.getByRole('button', { name: 'Revive' }).click();
  await expect(page.getByText('Revived with 100 health and 100 mana')).toBeVisible();
  await page.getByRole('button', { name: 'Introduce' }).click();
  await expect(page.getByText('Mighty Magician')).toBeVisible();

  const free = page.getByRole('listitem').filter({ hasText: 'Free the prisoner' });
  await expect(free).toContainText('Closed');
  await page.getByRole('switch', { name: 'Dog present' }).press('Space');
  await expect(free).toContainText(/fears the dog.*Open/);
});
