import type { Page } from '@playwright/test';
import { runOfClicks } from './clicks.js';
import { paste } from './editing.js';
import { expect, test } from './fixtures.js';
import {
  controls,
  firstTarget,
  hurry,
  intercept,
  loadDice,
  log,
  move,
  startLesson,
  stopTimers,
  toMove,
} from './playing.js';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();
const confirm = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name }).click();

test.describe('nothing is lost', () => {
  test('a party lasts through Enter, a reload, Back and Next', async ({ page }) => {
    await page.goto('/party/adventure/lesson');
    const [name, level] = [page.getByLabel('Name').first(), page.getByLabel('Level').first()];
    await name.fill('Zed');
    await name.press('Enter');
    await level.fill('10000');
    await button(page, 'Monsters').click();
    await expect(level).toBeFocused();
    await level.fill('90');
    await page.reload();
    await button(page, 'To battle').click();
    await hurry(page);
    await page.goBack();
    await expect(name).toHaveValue('Zed');
    await page.goForward();
    while (await toMove(page)) await move(page);
    await page.getByRole('link', { name: /^Next/ }).click();
    await expect(name).toHaveValue('Zed');
    await button(page, 'Stock party').click();
    await confirm(page, 'Go back');
    await expect(name).not.toHaveValue('Zed');

    await page.goto('/');
    await expect(page.getByRole('link', { name: /Victory.*\d:\d\d.*Zed/ })).toBeVisible();
    await button(page, /^Forget/).dblclick();
    await confirm(page, 'Forget it');
    await expect(page.getByText('On the table')).toBeHidden();
    await expect(page.locator('main')).toBeFocused();
  });

  test("Next brings the party that has just won, and Home's Fight the one that is kept", async ({
    page,
  }) => {
    const name = page.getByLabel('Name').first();
    for (const hero of ['Zed', 'Amy']) {
      await page.goto('/party/adventure/lesson');
      await name.fill(hero);
      await page.goto('/party/adventure/wolves?from=lesson');
      await expect(name).toHaveValue(hero);
      await name.fill(`${hero} II`);
      await expect(page).toHaveURL(/wolves$/);
    }
    await page.reload();
    await expect(name).toHaveValue('Amy II');

    // Release 1.1 kept a party that was carried into the rescue.
    await page.evaluate(() => {
      const kept = (encounter) => `turnwright.v1.party.adventure.${encounter}`;
      localStorage[kept('rescue')] = localStorage[kept('lesson')];
    });
    await page.goto('/party/adventure/rescue?from=lesson');
    await button(page, 'To battle').click();
    await expect(page.getByText(/Dawn in \d+ rounds/)).toBeVisible();

    await page.goto('/');
    await expect(page.getByRole('img', { name: /^Amy against/ })).toBeVisible();
    await button(page, 'Fight: A First Lesson').click();
    await expect(page.locator('.figure .name')).toHaveText(['Amy', 'Orc']);
  });

  test('two Console tabs keep a script each, and a later one has both', async ({
    page,
    context,
  }) => {
    const script = (tab: Page) => tab.getByRole('textbox', { name: 'Script' });
    const [other, later] = [await context.newPage(), await context.newPage()];
    for (const [tab, name] of [
      [page, 'Ada'],
      [other, 'Bo'],
    ] as const) {
      await tab.goto('/console');
      await paste(tab, 'Script', `CREATE|Mage|${name}`);
    }
    await button(other, 'Your script').waitFor();
    await page.reload();
    await expect(script(page)).toHaveText('CREATE|Mage|Ada');
    await paste(page, 'Script', 'CREATE|Mage|Ada II');
    await expect(script(other)).toHaveText('CREATE|Mage|Bo');

    await later.goto('/console');
    await expect(script(later)).toHaveText('CREATE|Mage|Ada II');
    await later.getByRole('button', { name: 'Your script' }).click();
    await expect(script(later)).toHaveText('CREATE|Mage|Bo');
  });

  test("the Console's script outlasts an example and a reload", async ({ page }) => {
    await page.goto('/console');
    await paste(page, 'Script', 'CREATE_MAGE|Ada\nCREATE_WARRIOR:Bo:9:1:2\nSTATUS:Bo');
    await expect(page.getByText('The colon protocol, 1 error')).toBeVisible();
    await expect(page.getByRole('article', { name: 'Bo' })).not.toContainText('Agility');
    await button(page, 'Pipe example').click();
    await page.reload();
    await button(page, 'Your script').click();
    await expect(page.getByRole('textbox', { name: 'Script' })).toContainText('Ada');

    await page.getByLabel('Spell cost').fill('');
    await page.getByRole('textbox', { name: 'Name' }).press('Enter');
    await expect(page.getByText('Introduced as')).toBeVisible();
  });

  test("the Arena's heroes outlast a namesake and another database, and count each click", async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto('/arena');
    await button(page, 'Bring in').click();
    const rolf = page.getByRole('article', { name: 'Rolf' });
    await stopTimers(page);
    const click = await runOfClicks(rolf.getByRole('button', { name: 'Level up' }), 300);
    for (let clicks = 0; clicks < 6; clicks++) await click();
    await expect(page.locator('.toast')).toHaveText('Rolf reached level 7!');
    await page.getByRole('textbox', { name: 'Name' }).fill('Rolf');
    await button(page, 'Create').click();
    await confirm(page, 'Cancel');

    const restore = await intercept(page, 'Arena', (route) =>
      route.fulfill({ json: { data: { game: null } } }),
    );
    await page.reload();
    await expect(page.getByText('The sand is empty')).toBeVisible();
    await restore();
    await page.reload();
    await expect(rolf).toContainText('Level 7');
  });
});

test('Concede waits for the move that is under way', async ({ page }) => {
  await startLesson(page);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await intercept(page, 'MakeMove', (route) => held.then(() => route.fallback()));
  await firstTarget(page).click();
  await button(page, 'Concede').click();
  await confirm(page, 'Concede');
  release();
  await expect(log(page)).toContainText(/Rolf attacks.*concedes/);

  await button(page, 'Replay').click();
  await button(page, 'Undo').click();
  await expect(page.locator('.battle')).toHaveAttribute('data-phase', 'choosing');
});

test('forecasts and sheets tell of immunity, and come back after an outage', async ({ page }) => {
  await loadDice(page, 'dragon');
  await page.goto('/party/adventure/dragon');
  for (const hero of ['Rolf', 'Mira', 'Vex']) await button(page, `Dismiss ${hero}`).click();
  await page.getByLabel('Level').fill('60');
  const restore = await intercept(page, 'MoveOdds', (route) => route.abort());
  await button(page, 'To battle').click();
  await hurry(page);
  await button(page, /^Sleep Dart/).click();
  await expect(firstTarget(page)).toContainText('health');
  await restore();
  await expect(firstTarget(page)).toContainText('Immune: Asleep');
  await expect(firstTarget(page)).not.toContainText('to hit');
  await page.locator('.figure.boss .name, .side:last-child .name').first().click();
  await expect(page.getByRole('dialog')).toContainText(/Immune: Asleep.*Magical damage ×/);
});

test('the night can be waited out, and dawn is foretold and explained', async ({ page }) => {
  await loadDice(page, 'night 0');
  await page.goto('/');
  await page.getByRole('button', { name: "Sneak in: Annalyn's Rescue", exact: true }).click();
  await hurry(page);
  await move(page, () => button(page, 'Wait and watch').press('w'));
  let clicks = 0;
  const [opening, last] = [button(page, 'Wait for an opening'), page.getByText('Dawn in 1 round')];
  for (; (await toMove(page)) && !(await last.isVisible()); clicks++)
    await move(page, () => opening.click());
  expect(clicks).toBeLessThan(12);
  await expect(controls(page)).toContainText('Dawn comes next');
  await button(page, 'Wait and watch').click();
  await expect(controls(page)).toContainText(/Defeat.*Dawn breaks/s);
  await expect(log(page)).not.toContainText('Unaware');
});

test('friends share one rematch, with no key, and Home knows of a concession', async ({
  page: host,
  visitor,
  serve,
}) => {
  const { url } = await serve('--api-key', 'open sesame');
  const guest = await visitor();
  await host.goto(`${url}/party/adventure/lesson?against=friend`);
  await button(host, 'Create the game').click();
  await host.getByLabel('Server key').fill('open sesame');
  await button(host, 'Unlock').click();
  await guest.goto(`${await host.getByLabel('Invitation to play Monsters').inputValue()}.`);
  await button(guest, 'Concede').waitFor();
  await button(host, 'Concede').click();
  await button(guest, 'Concede').click();
  await confirm(guest, 'Concede');
  await expect(host.getByRole('dialog')).toBeHidden();

  await button(guest, 'Rematch').click();
  await expect(guest.getByText('has not sat down yet')).toBeVisible();
  await expect(log(host)).toContainText('offers a rematch');
  await expect(controls(host)).toContainText('The team Monsters conceded.');
  await host.goto(url);
  await host.getByRole('link', { name: /Rematch offered/ }).click();
  await button(host, 'Join the rematch').click();
  await expect(host).toHaveURL(guest.url());
  await expect(guest.getByText('has not sat down yet')).toBeHidden();

  await button(host, 'Concede').waitFor();
  await host.goto('about:blank');
  await button(guest, 'Concede').click();
  await confirm(guest, 'Concede');
  await expect(log(guest)).toContainText('concedes');
  await host.goto(url);
  await expect(host.getByRole('link', { name: /Victory · with a friend/ })).toHaveCount(2);
  await expect(host.getByText('Rematch offered')).toBeHidden();
});
