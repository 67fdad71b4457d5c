import { runOfClicks } from './clicks.js';
import { expect, expectAccessible, test } from './fixtures.js';
import {
  controls,
  fightOn,
  firstTarget,
  hurry,
  loadDice,
  log,
  move,
  startLesson,
  toMove,
} from './playing.js';

const NAME = '<img src=x onerror=alert(1)>';

test('a party is chosen, wins its fight, and sees it again @firefox', async ({ page }) => {
  await loadDice(page, 'wolves');
  await page.goto('/');
  await page.getByRole('link', { name: 'Choose party: Wolves at Dusk' }).click();

  const [warrior, mage] = [0, 1].map((index) => page.locator('.recruit').nth(index));
  await warrior.getByLabel('Name').fill(NAME);
  // In Firefox, `fill` adds to what a number field holds.
  await warrior.getByLabel('Level').press('ControlOrMeta+a');
  await page.keyboard.type('9');
  await expect(warrior.getByRole('definition').first()).toHaveText(/\+\d+\s+310/);
  await warrior.getByLabel('Armour').selectOption('Plate');
  await expect(warrior.locator('.stats div', { hasText: 'Defense' })).toContainText('+10');
  await mage.getByLabel('Name').clear();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'To battle' }).click();

  await toMove(page);
  await expect(page.getByRole('list', { name: 'Heroes' }).getByRole('button')).toHaveText([
    NAME,
    'Mighty Magician',
  ]);
  await expect(firstTarget(page)).toHaveText(/\d+% to hit.*\d+–\d+ damage.*% to defeat/);
  await expectAccessible(page);
  await hurry(page);
  await fightOn(page);
  await expect(controls(page).getByRole('heading')).toHaveText('Victory');
  await expect(page.getByRole('table', { name: 'Summary' })).toContainText(NAME);
  await expect(page.locator('img')).toHaveCount(0);
  await log(page).locator('summary').last().click();
  await expect(log(page).locator('details[open]')).toContainText('Total: ');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Replay' }).click();
  await expect(log(page)).not.toContainText('damage');
  await page.getByRole('button', { name: 'Next step' }).click();
  await expect(controls(page)).toContainText('step 1 of');
  await expectAccessible(page);
  await page.getByRole('slider', { name: 'Step' }).press('End');
  await expect(log(page)).toContainText('Victory for Heroes');

  const finished = page.url();
  await page.getByRole('button', { name: 'Back to the summary' }).click();
  await page.getByRole('button', { name: 'Rematch' }).click();
  await expect(page).not.toHaveURL(finished);
  await expect(
    page.getByRole('listitem', { name: NAME }).getByRole('meter').first(),
  ).toHaveAttribute('aria-valuemax', '310');
});

test('a blow is shown on the field before the next turn is offered', async ({ page }) => {
  await startLesson(page);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.getByLabel('Speed').selectOption('Fast');
  await page.evaluate(() => {
    window.seen = [];
    new MutationObserver(() => {
      const phase = document.querySelector('.battle').dataset.phase;
      const now = document.querySelector('.cue.now')?.closest('li').ariaLabel ?? phase;
      if (window.seen.at(-1) !== now) window.seen.push(now);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await move(page);
  await toMove(page);
  const seen = await page.evaluate(() => window.seen);
  expect(seen.filter((moment) => ['Orc', 'Rolf'].includes(moment)).slice(0, 2)).toEqual([
    'Orc',
    'Rolf',
  ]);
  expect(seen.at(-1)).toBe('choosing');
  expect(await page.evaluate(() => document.getAnimations().length)).toBeGreaterThan(0);
});

test('a double click makes one move, and undo takes it back', async ({ page }) => {
  await startLesson(page);
  const attacks = log(page).getByText('Rolf attacks Orc.');
  const click = await runOfClicks(firstTarget(page), 100);
  await move(page, click);
  await toMove(page);
  // The second click lands on the next turn's button.
  await click();
  await move(page, () => page.getByRole('button', { name: 'Wait' }).click());
  await expect(log(page)).toContainText('Rolf waits.');
  await expect(attacks).toHaveCount(1);

  for (let undone = 0; undone < 2; undone++) {
    await toMove(page);
    await move(page, () => page.getByRole('button', { name: 'Undo' }).click());
  }
  await expect(attacks).toHaveCount(0);
});

test('a fight is played by keyboard alone', async ({ page }) => {
  await page.goto('/');
  const start = page.getByRole('button', { name: 'Start a fight' });
  await start.waitFor();
  const tabTo = async (control, key = 'Tab') => {
    while (!(await control.evaluate((element) => element === document.activeElement)))
      await page.keyboard.press(key);
  };
  await tabTo(start);
  await page.keyboard.press('Enter');
  await toMove(page);
  await tabTo(page.getByLabel('Speed'), 'Shift+Tab');
  await page.keyboard.press('End');

  const sheet = page.getByRole('button', { name: 'Orc', exact: true });
  await tabTo(sheet);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Orc' })).toContainText('Level 1 Orc');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(sheet).toBeFocused();

  const attack = page.getByRole('group', { name: 'Actions' }).getByRole('button').first();
  await tabTo(attack);
  await move(page, () => page.keyboard.press('w'));
  while (await toMove(page)) {
    await expect(attack).toBeFocused();
    await page.keyboard.press('1');
    await expect(firstTarget(page)).toBeFocused();
    await move(page, () => page.keyboard.press('Enter'));
  }
  await expect(controls(page).getByRole('heading')).toBeFocused();
});

test('a game is continued from Home, and can be conceded', async ({ page }) => {
  await startLesson(page);
  await move(page);
  await toMove(page);
  await page.getByRole('link', { name: 'Turnwright, home' }).click();
  const saved = page.getByRole('link', { name: /A First Lesson Continue from round \d/ });
  await saved.waitFor();
  await expectAccessible(page);
  await saved.click();
  await page.getByRole('button', { name: 'Concede' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await expect(controls(page).getByRole('heading')).toHaveText('Defeat');
});
