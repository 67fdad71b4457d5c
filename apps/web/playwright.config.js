import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const onPath = (...names) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

const chromium = {
  name: 'chromium',
  use: {
    launchOptions: {
      // With none on PATH, Playwright looks for the one that it installs.
      executablePath: onPath('chromium', 'chromium-browser'),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        '--no-first-run',
      ],
    },
  },
};

const firefoxPath = onPath('firefox-esr', 'firefox');

/** The system's own Firefox, driven over WebDriver BiDi. */
const firefox = {
  name: 'firefox',
  grep: /@firefox/,
  use: {
    browserName: 'firefox',
    channel: 'moz-firefox',
    launchOptions: {
      executablePath: firefoxPath,
      firefoxUserPrefs: { 'ui.prefersReducedMotion': 1 },
    },
  },
};

export default defineConfig({
  testDir: 'e2e',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    colorScheme: 'dark',
    // With no graphics card, drifting embers would take the processor from the tests.
    contextOptions: { reducedMotion: 'reduce' },
  },
  // CI fails without Firefox. Elsewhere it is optional.
  projects: firefoxPath || process.env.CI ? [chromium, firefox] : [chromium],
});
