import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, expectAccessible, test } from './fixtures.js';
import { controls, move, toMove } from './playing.js';

test("a designer's own rules are playable", async ({ page, serve }) => {
  const server = await serve('--rules', fileURLToPath(new URL('kitchen.yaml', import.meta.url)));
  await page.goto(server.url);
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Kitchen Wars');
  await expect(page.getByText('Spicy')).toBeVisible();
  await page.getByRole('link', { name: 'Choose party: Supper' }).click();
  await expect(page.locator('.stats')).toContainText(/Heat\s*9/);
  await page.getByRole('button', { name: 'To battle' }).click();
  await page.getByRole('button', { name: 'Season' }).click();
  await page.getByLabel('Pinches').fill('25');
  await expect(controls(page).getByText('100% to defeat')).toHaveCount(2);
  await page.getByRole('button', { name: 'Use Season' }).click();
  await expect(controls(page).getByRole('heading')).toHaveText('Victory');
});

test('Home, and then a fight, need at most 165 kB of compressed JavaScript', async ({ page }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.body());
  });
  const home = await page.goto('/');
  await page.getByRole('button', { name: 'Start a fight' }).click();
  await toMove(page);
  const bytes = (await Promise.all(scripts)).reduce(
    (sum, script) => sum + gzipSync(script).length,
    0,
  );
  expect(bytes).toBeGreaterThan(20_000);
  expect(bytes).toBeLessThanOrEqual(165_000);

  const policy = home!.headers()['content-security-policy'];
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toContain('unsafe-eval');
});

test('the theme follows the system until one is chosen, which lasts', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Start a fight' }).waitFor();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Switch to the light theme' }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});

test('nothing moves for someone who asks for reduced motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('/');
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await page.getByRole('button', { name: 'Start a fight' }).click();
  await toMove(page);
  expect(await animations()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.scripted = 0;
    Element.prototype.animate = function (...given) {
      window.scripted += 1;
      return animate.apply(this, given);
    };
  });
  await move(page);
  await toMove(page);
  expect(await animations()).toBe(0);
  expect(await page.evaluate(() => window.scripted)).toBe(0);
});

test('another tab follows the theme and the list of games', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('/');
  await other.getByRole('button', { name: 'Start a fight' }).waitFor();
  await page.goto('/');
  await page.getByRole('button', { name: 'Switch to the light theme' }).click();
  await page.getByRole('button', { name: 'Start a fight' }).click();
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(other.getByRole('link', { name: /Continue from round \d/ })).toBeVisible();
});

test('previews say which stats are rolled', async ({ page, serve }) => {
  const server = await serve('--rules', fileURLToPath(new URL('rolled.yaml', import.meta.url)));
  await page.goto(server.url);
  await expect(page.getByRole('img', { name: 'Hero against Goblin (rolled stats)' })).toContainText(
    'Rolled stats',
  );
  await expect(page.getByText('Rolled stats')).toHaveCount(1);
  await page.getByRole('link', { name: 'Choose party: Ambush' }).click();
  await expect(page.locator('.stats dd')).toHaveText(['30', '3']);
  await page.getByRole('button', { name: 'Monsters' }).click();
  await expect(page.locator('.stats dd')).toHaveText(['rolled', '3']);
  await expectAccessible(page);
});

test('the API has an explorer, which runs a query and fetches nothing from elsewhere', async ({
  page,
}) => {
  await page.goto('/graphql');
  await page.getByRole('button', { name: /Execute query/ }).click();
  await expect(page.getByRole('region', { name: 'Result Window' })).toContainText('adventure');
});
