import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { paste } from './editing.js';
import { expect } from './fixtures.js';

/** Few actions, so that the studies are quick. */
export const DUEL = `format: 1
constants: { trollHealth: 12 } # keep me
classes:
  knight: { stats: { maxHealth: 20 }, actions: [hack, poke], tactics: [{ use: hack }] }
  troll: { stats: { maxHealth: trollHealth }, actions: [hack], tactics: [{ use: hack }] }
actions:
  hack: { effects: [{ damage: 2d6 }] }
  poke: { effects: [{ damage: 1 }] }
encounters:
  duel: { teams: { knights: [{ class: knight }], trolls: [{ class: troll }] } }
`;

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const rates = (page: Page) => page.getByRole('region', { name: 'Who wins' });
export const firstRate = (page: Page) => rates(page).locator('.rate').first();
export const editor = (page: Page) => page.getByRole('textbox', { name: 'Rules' });

export async function settledRate(page: Page) {
  await expect(rates(page).locator('[data-status=done]')).toBeVisible();
  return parseFloat(await firstRate(page).innerText());
}

export async function openDuel(page: Page) {
  await paste(page, 'Rules', DUEL);
  await expect(rates(page)).toContainText('Knights');
  await settledRate(page);
}

export async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

/** Reloads once the page has stored everything. Until then it would ask a person to stay. */
export async function reloadWhenStored(page: Page) {
  const mayLeave = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
  await expect.poll(() => page.evaluate(mayLeave)).toBe(true);
  await page.reload();
}
