import { expect, expectAccessible, test } from './fixtures.js';
import {
  controls,
  fightOn,
  firstTarget,
  log,
  move,
  startLesson,
  toMove,
  hurry,
} from './playing.js';

test('a game goes on after the server is killed, and after a reload', async ({
  page,
  visitor,
  serve,
}) => {
  const server = await serve();
  await startLesson(page, server.url);
  await move(page);
  await toMove(page);
  const tale = (await log(page).textContent())!;
  const watcher = await visitor();
  await watcher.goto(page.url());
  await hurry(watcher);
  await expect(log(watcher)).toHaveText(tale);

  await server.stop();
  await expect(page.getByRole('alert')).toContainText('The connection is lost');
  await expect(watcher.getByRole('alert')).toBeVisible();
  await firstTarget(page).click();
  const boxOf = async (text: string) =>
    (await page.getByRole('alert').filter({ hasText: text }).boundingBox())!;
  const notices = [await boxOf('make it again'), await boxOf('The connection is lost')];
  const [upper, lower] = notices.toSorted((a, b) => a.y - b.y);
  expect(upper.y + upper.height).toBeLessThanOrEqual(lower.y);
  await server.start();
  await expect(page.getByText('The connection is lost')).toBeHidden();
  await expect(log(page)).toHaveText(tale);

  await move(page);
  await page.reload();
  await fightOn(page);
  await expect(controls(page).getByRole('heading')).toHaveText(/Victory|Defeat/);
  await expect(log(watcher)).toHaveText((await log(page).textContent())!);
});

test('a move whose answer is lost is made once', async ({ page }) => {
  await startLesson(page);
  let sent = 0;
  await page.route('**/graphql', async (route) => {
    if (route.request().postDataJSON().operationName !== 'MakeMove' || sent++ > 0)
      return route.fallback();
    await route.fetch();
    await route.abort();
  });
  await move(page, () => firstTarget(page).click());
  await toMove(page);
  expect(sent).toBe(2);
  await expect(log(page).getByText('Rolf attacks Orc.')).toHaveCount(1);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('an unknown game, encounter or page says so', async ({ page }) => {
  for (const [path, title] of [
    ['/party/adventure/picnic', 'This road leads nowhere'],
    ['/tavern', 'This road leads nowhere'],
    ['/games/no-such-game', 'No such game'],
  ]) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  }
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Choose a fight' }).click();
  await expect(page.getByRole('button', { name: 'Start a fight' })).toBeVisible();
});

test('a server that is down, and then wants its key, is explained', async ({ page, serve }) => {
  const server = await serve('--api-key', 'open sesame');
  await page.goto(server.url);
  const start = page.getByRole('button', { name: 'Start a fight' });
  await start.waitFor();
  await server.stop();
  await start.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The server cannot be reached');
  await expectAccessible(page);

  await server.start();
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.getByLabel('Server key').fill('open barley');
  await page.getByRole('button', { name: 'Unlock' }).click();
  await expect(page.getByRole('alert')).toHaveText('The last key was not accepted.');
  await expectAccessible(page);
  await page.getByLabel('Server key').fill('open sesame');
  await page.getByRole('button', { name: 'Unlock' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('A First Lesson');
});
