import { fileURLToPath } from 'node:url';
import { expect, expectAccessible, test } from './fixtures.js';
import { controls, fightOn, firstTarget, hurry, loadDice, log, toMove } from './playing.js';

const pathOf = (file: string) => fileURLToPath(new URL(file, import.meta.url));

test('a round of chosen moves shows pools, prices, choices, cover and a summon', async ({
  page,
  serve,
}) => {
  const { url } = await serve('--rules', pathOf('guild.yaml'));
  await loadDice(page, 'den');
  await page.goto(url);
  await page.getByRole('button', { name: 'Fight: Den' }).click();
  await hurry(page);
  await toMove(page);
  const field = page.getByRole('region', { name: 'The field' });
  const figure = (name: string) =>
    field.getByRole('listitem', { name, exact: true }).and(page.locator('.figure'));

  await expect(field.getByRole('list', { name: 'Shared by Heroes' })).toHaveText(/Potions\s*2\/2/);
  await expect(controls(page).getByRole('button', { name: /Smash/ })).toContainText('30 Rage');
  await expect(controls(page).getByRole('button', { name: /Drink/ })).toContainText('acts early');
  await firstTarget(page).click();
  await expect(controls(page).getByRole('heading')).toHaveText('Wren chooses');
  await expect(figure('Rolf')).toContainText('Jab on Shaman');
  await expectAccessible(page);

  await firstTarget(page).click();
  await expect(figure('Wolf 1')).toBeVisible();
  await expect(log(page)).toContainText('Shaman summons Wolf 1');
  await expect(figure('Rolf').getByRole('meter', { name: 'Rage' })).toHaveAttribute(
    'aria-valuenow',
    '20',
  );

  await field.getByRole('button', { name: 'Rolf' }).click();
  const sheet = page.getByRole('dialog');
  await expect(sheet).toContainText(/Fortune\s*25%/);
  await expect(sheet).toContainText('The chance of a lucky blow.');
  await expect(sheet).not.toContainText('Mood');
  await page.keyboard.press('Escape');

  await fightOn(page);
  await expect(log(page)).toContainText('Wren steps in front of Rolf!');
  await page.getByRole('button', { name: 'Replay' }).click();
  await expect(field.locator('.figure')).toHaveCount(3);
});

for (const file of ['console-rpg.yaml', 'd20.yaml']) {
  test(`${file} is played to its end`, async ({ page, serve }) => {
    const { url } = await serve('--rules', pathOf(`../../../examples/${file}`));
    await loadDice(page, 'example');
    await page.goto(url);
    await page
      .getByRole('button', { name: /^Fight: / })
      .first()
      .click();
    await hurry(page);
    await fightOn(page);
    await expect(page.getByRole('table', { name: 'Summary' })).toBeVisible();
  });
}
