/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern. */
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { dropMediaEmulation } from './firefox.js';
import { Server } from './server.js';

export { expect };

interface Fixtures {
  /** Starts a server for this test alone, with more flags. Go to it by its `url`. */
  serve: (...flags: string[]) => Promise<Server>;
  /** Opens a page in another browser profile, which shares nothing with `page`. */
  visitor: () => Promise<Page>;
  /** Uncaught errors, policy violations and requests to other hosts. Any one fails the test. */
  offences: string[];
}

async function police(context: BrowserContext, offences: string[]) {
  context.on('weberror', (error) => offences.push(`Uncaught: ${error.error().stack}`));
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && hostname !== '127.0.0.1')
      offences.push(`Fetched ${request.url()}`);
  });
  await context.exposeFunction('reportOffence', (offence: string) => offences.push(offence));
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
      window.reportOffence(`${violatedDirective} blocked ${blockedURI} in ${sourceFile}`),
    );
  });
}

/** `page.goto('/')` goes to `server`, which the tests share. */
export const test = base.extend<Fixtures, { server: Server }>({
  browser: [
    ({ browser, browserName }, use) =>
      use(browserName === 'firefox' ? dropMediaEmulation(browser) : browser),
    { scope: 'worker' },
  ],
  server: [
    async ({}, use) => {
      const server = new Server();
      await use(await server.start());
      await server.dispose();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  offences: [
    async ({ context }, use) => {
      const offences: string[] = [];
      await police(context, offences);
      await use(offences);
      expect(offences).toEqual([]);
    },
    { auto: true },
  ],
  serve: async ({}, use) => {
    const servers: Server[] = [];
    await use((...flags) => servers[servers.push(new Server(flags)) - 1].start());
    await Promise.all(servers.map((server) => server.dispose()));
  },
  visitor: async ({ browser, offences }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      await police(context, offences);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Checks the page as it stands: light on a phone, then dark on a desktop, with no sideways scroll. */
export async function expectAccessible(page: Page) {
  // Firefox cannot be given a colour scheme, and Chromium's run makes the same checks.
  if (test.info().project.name === 'firefox') return;
  const looks = [
    { colorScheme: 'light', width: 360 },
    { colorScheme: 'dark', width: 1280 },
  ] as const;
  for (const { colorScheme, width } of looks) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 800 });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const serious = violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    );
    const found = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found, `${colorScheme}, ${width} px`).toEqual([]);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
      .toBeLessThanOrEqual(width);
  }
}
