import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures.js';
import { controls, fightOn, hurry, loadDice, log, move, toMove } from './playing.js';

const fileAt = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const action = (page: Page, name: RegExp) => controls(page).getByRole('button', { name }).first();

async function begin(page: Page, url: string, title: string) {
  await loadDice(page, 'field');
  await page.goto(url);
  await button(page, new RegExp(`^(Fight:|Begin) ${title}`)).click();
}

test('a duel of three against three is played to its end, with a swap and a replacement', async ({
  page,
  serve,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await begin(
    page,
    (await serve('--rules', fileAt('../../../examples/elemental-duel.yaml'))).url,
    'Reeds',
  );
  await toMove(page);
  const bench = page.getByRole('list', { name: 'Off the field: Challenger' });
  await expect(bench).toHaveText(/Cinder.*Stilt/);
  await action(page, /Retreat/).click();
  await move(page, () => bench.getByRole('button', { name: 'Cinder' }).click());
  await expect(bench).toHaveText(/Puddle.*Stilt/);
  await hurry(page);
  const asks = controls(page).getByRole('heading', { name: /Who will take the place of/ });
  while ((await toMove(page)) && !(await asks.isVisible())) await move(page);
  await page.reload();
  await expect(asks).toBeVisible();
  await expectAccessible(page);
  await fightOn(page);
  await expect(log(page)).toContainText('comes on in place of');
});

test('a timeline shows what a move would change, and a boss speaks and calls for help', async ({
  page,
  serve,
}) => {
  // A bubble goes by itself, so the page notes what was said.
  await page.addInitScript(() => {
    new MutationObserver(() => {
      window.said ??= document.querySelector('li[aria-label=Warden] .speech-bubble')?.textContent;
    }).observe(document, { subtree: true, childList: true });
  });
  await begin(
    page,
    (await serve('--rules', fileAt('../../../examples/clock-tower.yaml'))).url,
    'The belfry',
  );
  await expect.poll(() => page.evaluate(() => window.said)).toContain('You are late');
  await hurry(page);
  await toMove(page);
  const order = page.getByRole('list', { name: 'Turn order' }).getByRole('listitem');
  await expect(order).toHaveText([
    /Ilse/,
    /Oru/,
    /Warden/,
    /Ilse/,
    /Oru/,
    /Ilse/,
    /Warden/,
    /Oru/,
    /Ilse/,
    /Warden/,
  ]);
  await action(page, /Trip/).click();
  await expect(order.nth(2)).toHaveText(/Ilse/);
  await expectAccessible(page);
  await fightOn(page);
  await expect(log(page)).toContainText('Cog 2 enters the fight!');
});

test('six against six fits a phone, in the order that the player chose, and the party gets away', async ({
  page,
  serve,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await begin(page, (await serve('--rules', fileAt('league.yaml'))).url, 'League');
  const last = page.getByRole('article', { name: 'Pup 6' });
  await expect(last).toContainText('In reserve');
  await last.getByRole('button', { name: 'Take the field' }).click();
  await last.getByRole('button', { name: 'Sit out' }).click();
  await last.getByRole('button', { name: 'Take the field' }).click();
  await expect(last).not.toContainText('In reserve');
  await button(page, 'To battle').click();
  await toMove(page);
  await expect(controls(page)).toContainText("Pup 6's turn");
  await expect(page.getByRole('region', { name: 'The field' })).toBeInViewport({ ratio: 1 });
  await action(page, /Run/).click();
  await button(page, 'Use Run').click();
  await expect(controls(page)).toContainText('Escaped');
  await button(page, /Continue|Leave the field/).click();
  await expect(page.getByRole('region', { name: 'What now' })).toContainText('Another day.');
});
