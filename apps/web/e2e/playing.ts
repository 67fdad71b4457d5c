import type { Page } from '@playwright/test';
import { expect } from './fixtures.js';

export const controls = (page: Page) => page.getByRole('region', { name: 'Your move' });
export const log = (page: Page) => page.getByRole('log', { name: 'Battle log' });
export const firstTarget = (page: Page) => controls(page).locator('button.target').first();
const battle = (page: Page) => page.locator('.battle');

/** From its next load, gives the games that this page creates a seed, so that their dice are known. */
export async function loadDice(page: Page, seed: string) {
  // In the page, since Firefox does not show a route the request's body.
  await page.addInitScript((seed) => {
    const send = fetch;
    window.fetch = (address, request) => {
      if (typeof request?.body !== 'string') return send(address, request);
      const body = JSON.parse(request.body);
      if (body.operationName === 'CreateGame') body.variables.input.seed = seed;
      return send(address, { ...request, body: JSON.stringify(body) });
    };
  }, seed);
}

export async function hurry(page: Page) {
  await page.getByLabel('Speed').selectOption('Instant');
}

/** Waits until the player has something to do. True if that is a move, false at the end. */
export async function toMove(page: Page) {
  await expect(battle(page)).toHaveAttribute('data-phase', /choosing|over/);
  return (await battle(page).getAttribute('data-phase')) === 'choosing';
}

/** Does something that makes a move, and waits for the screen to tell of it. */
export async function move(page: Page, how = () => firstTarget(page).click()) {
  // A choice that is not yet played shows only on the field.
  const told = () => page.locator('[role=log], .choice.tag').allTextContents();
  const before = await told();
  await how();
  await expect.poll(told, { intervals: [20, 50, 100] }).not.toEqual(before);
}

export async function fightOn(page: Page) {
  while (await toMove(page)) await move(page);
}

export async function startLesson(page: Page, origin = '') {
  await loadDice(page, 'lesson');
  await page.goto(`${origin}/`);
  await page.getByRole('button', { name: 'Start a fight' }).click();
  await hurry(page);
  await toMove(page);
}

/** Until the next load no new timer fires, so a notice that would go by itself stays to be read. */
export async function stopTimers(page: Page) {
  await page.evaluate(() => void (window.setTimeout = () => 0));
}

/** Requests for this operation wait for `answer`, which may abort them. Gives a way to end that. */
export async function intercept(page: Page, operation: string, answer: (route) => unknown) {
  const handler = (route) =>
    route.request().postDataJSON().operationName === operation ? answer(route) : route.fallback();
  await page.route('**/graphql', handler);
  return () => page.unroute('**/graphql', handler);
}
