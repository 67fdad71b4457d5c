import type { Page } from '@playwright/test';
import { runScript } from '@turnwright/protocols';
import { expect, expectAccessible, test } from './fixtures.js';

const printed = (page: Page) => page.getByRole('log').locator('samp');

/** Presses a button once the server has answered the last one. */
async function press(page: Page, name: string, hero?: string) {
  await expect(page.locator('.arena')).toHaveAttribute('aria-busy', 'false');
  const within = hero ? page.getByRole('article', { name: hero }) : page;
  await within.getByRole('button', { name }).last().click();
}

async function create(page: Page, kind: string, name: string) {
  await press(page, kind);
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await press(page, 'Create');
  await expect(page.getByRole('article', { name })).toBeVisible();
}

test('plays the heroes rules by pointing, and keeps the game', async ({ page }) => {
  await page.goto('/arena');
  await create(page, 'Mage', '<b>Ada');
  await create(page, 'Rogue', 'Orc');
  await press(page, 'Learn', '<b>Ada');
  await page.getByLabel('Ability').fill('Nova');
  await page.getByLabel('Mana cost').fill('100');
  await page.getByLabel('Damage').fill('92.25');
  await page.keyboard.press('Enter');
  for (let cast = 0; cast < 2; cast++) {
    await press(page, 'Nova', '<b>Ada');
    await press(page, 'Target Orc');
  }
  await press(page, 'Level up', 'Orc');
  const lines = [
    '<b>Ada casts Nova on Orc',
    'Orc takes 100.2 damage (HP 0.0)',
    'Orc is defeated!',
    '<b>Ada does not have enough mana for Nova',
    'Orc reached level 2!',
  ];
  await expect(printed(page)).toHaveText(lines);
  const commands = await page.getByRole('log').locator('kbd').allTextContents();
  expect(runScript(commands.join('\n')).output).toBe(`${lines.join('\n')}\n`);
  await expectAccessible(page);

  await press(page, 'Undo');
  await expect(printed(page)).toHaveText(lines.slice(0, -1));
  await page.reload();
  await expect(printed(page)).toHaveText(lines.slice(0, -1));
  await expect(page.getByRole('article', { name: 'Orc' })).toContainText('Fallen');

  await press(page, 'Clear');
  await press(page, 'Clear it');
  await expect(page.getByText('The sand is empty')).toBeVisible();
});

test('plays the battle rules by keyboard', async ({ page }) => {
  await page.goto('/arena');
  await press(page, 'Battle rules');
  await press(page, 'Bring in Rolf and Mira');
  const attack = page
    .getByRole('article', { name: 'Rolf' })
    .getByRole('button', { name: 'Attack' });
  await attack.press('Enter');
  await expect(page.getByRole('button', { name: 'Target Mira' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(attack).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(printed(page)).toHaveCount(4);

  await page.getByRole('button', { name: 'Heal' }).press('Enter');
  await page.getByLabel('Amount').fill('10');
  await page.keyboard.press('Enter');
  await expect(printed(page)).toHaveText([
    'Rolf the Warrior joins the battle!',
    'Mira the Mage joins the battle!',
    'Rolf strikes with brute force for 23 damage!',
    'Mira takes 23 damage! Health: 57/80',
    'Mira channels healing magic! Health: 67/80',
  ]);
  await expect(page.getByRole('button', { name: 'Heal' })).toBeFocused();
});

test("asks for the server's key, and then goes on", async ({ page, serve }) => {
  const { url } = await serve('--api-key', 'open-sesame-open-sesame');
  await page.goto(`${url}/arena`);
  await press(page, 'Bring in Rolf and Mira');
  await page.getByLabel('Server key').fill('open-sesame-open-sesame');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article')).toHaveCount(2);
});
