import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures.js';
import { controls, fightOn, hurry, intercept, loadDice, log, move, toMove } from './playing.js';

const MILLBROOK = fileURLToPath(new URL('../../../examples/millbrook.yaml', import.meta.url));
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const whatNow = (page: Page) => page.getByRole('region', { name: 'What now' });

async function begin(page: Page, url: string) {
  await loadDice(page, 'mill');
  await page.goto(url);
  await button(page, 'Begin The Dry Wheel').click();
  await expect(whatNow(page)).toContainText('We have 40 gold, Osk.');
}

async function choose(page: Page, name: RegExp) {
  const before = await whatNow(page).textContent();
  await button(page, name).click();
  await expect(whatNow(page)).not.toHaveText(before!);
}

async function fight(page: Page) {
  await button(page, 'To battle').click();
  await hurry(page);
  await fightOn(page);
  await button(page, 'Continue').click();
}

async function takeTalent(page: Page, hero: string, talent: string) {
  await page
    .getByRole('article', { name: hero })
    .getByRole('button', { name: /Talents/ })
    .click();
  const tree = page.getByRole('dialog');
  const before = await tree.textContent();
  await button(page, `Take ${talent}`).press('Enter');
  await expect(tree).not.toHaveText(before!);
  await button(page, 'Close').click();
}

test('a town is shopped in on a phone, and its mine is entered until the kind ending', async ({
  page,
  serve,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await begin(page, (await serve('--rules', MILLBROOK)).url);
  await choose(page, /The chandler/);
  await page.getByRole('form', { name: 'Buy Tonic' }).getByRole('spinbutton').fill('2');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Shared by the party' })).toContainText(/Gold\s*16/);
  await page.getByRole('form', { name: 'Sell Tonic' }).getByRole('button').click();
  await expect(page.getByRole('list', { name: 'Shared by the party' })).toContainText(/Gold\s*22/);
  await expect(page.getByRole('form', { name: 'Buy Maul' })).toContainText('the party has 22');
  await page.reload();
  await takeTalent(page, 'Osk', 'Grit');
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await button(page, 'Leave the shop').click();

  await choose(page, /The mine/);
  await button(page, 'To battle').click();
  await hurry(page);
  await toMove(page);
  await move(page);
  await toMove(page);
  await controls(page).getByRole('button', { name: /Items/ }).click();
  await controls(page).getByRole('button', { name: /Tonic/ }).click();
  await move(page);
  await expect(log(page)).toContainText('uses Tonic');
  await fightOn(page);
  await button(page, 'Continue').click();
  await expect(whatNow(page)).toContainText(/105 experience/);

  await choose(page, /Back to town/);
  await choose(page, /The inn/);
  await choose(page, /The mine/);
  await fight(page);
  await expect(whatNow(page)).toContainText('My grandfather cut this.');
  await choose(page, /Down to the spring/);
  await choose(page, /Thank her by name/);
  await expect(whatNow(page)).toContainText(/The river is lent again|Sele is silent/);
  await expectAccessible(page);
});

test('a party that loses is carried home, and comes back for the bitter ending', async ({
  page,
  serve,
}) => {
  await begin(page, (await serve('--rules', MILLBROOK)).url);
  await takeTalent(page, 'Osk', 'Grit');
  await choose(page, /The mine/);
  await button(page, 'To battle').click();
  await button(page, 'Concede').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await button(page, /Continue|Leave the field/).click();
  await expect(whatNow(page)).toContainText(/The mill hands find you.*We have 20 gold/);

  for (let trip = 0; trip < 9; trip++) {
    await choose(page, /The inn/);
    await choose(page, /The mine/);
    await fight(page);
    if (trip < 8) await choose(page, /Back to town/);
  }
  await takeTalent(page, 'Osk', 'Grit');
  await takeTalent(page, 'Osk', 'Stone Skin');
  await choose(page, /Back to town/);
  await choose(page, /The inn/);
  await choose(page, /The mine/);
  await fight(page);
  await takeTalent(page, 'Wren', 'Deep Well');
  await takeTalent(page, 'Wren', 'Storm Born');
  await choose(page, /Down to the spring/);
  await choose(page, /Take it by force/);
  await fight(page);
  await expect(whatNow(page)).toContainText('the water is bitter');
});

test('on a slow line, a click counts once the screen shows the move before it', async ({
  page,
  serve,
}) => {
  await begin(page, (await serve('--rules', MILLBROOK)).url);
  let send, answer;
  const sent = new Promise((resolve) => (send = resolve));
  const answered = new Promise((resolve) => (answer = resolve));
  await intercept(page, 'TakeOption', async (route) => {
    await sent;
    const response = await route.fetch();
    await answered;
    await route.fulfill({ response });
  });
  await button(page, /The chandler/).click();
  await button(page, /The mine/).click();
  await expect(page.getByRole('alert')).toContainText('that click did nothing');

  send();
  await page.getByRole('form', { name: 'Buy Tonic' }).getByRole('button').click();
  answer();
  await expect(page.getByRole('list', { name: 'Shared by the party' })).toContainText(/Gold\s*28/);
  await expect(page.getByRole('alert')).toBeHidden();
});
