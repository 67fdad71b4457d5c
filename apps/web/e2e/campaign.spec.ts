import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { paste } from './editing.js';
import { pathOf } from './exporting.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { fightOn, hurry, loadDice } from './playing.js';

const TREK = fileURLToPath(new URL('trek.yaml', import.meta.url));
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const una = (page: Page) => page.getByRole('article', { name: 'Una' });

async function reachThePedlar(page: Page) {
  await expect(
    page.getByRole('region', { name: 'What now' }).getByText('Something moves among the trees.'),
  ).toBeVisible();
  await button(page, 'To battle').click();
  await hurry(page);
  await fightOn(page);
  await button(page, 'Continue').click();
  const levels = page.getByRole('list', { name: 'Level-ups' });
  await expect(levels).toContainText(/Una reaches level 2.*Power 5.*6.*New: Shove/);
  await expect(una(page).getByRole('meter', { name: 'Experience' })).toHaveText('20/200');
}

async function buyAndWearTheAxe(page: Page) {
  await expect(button(page, /Buy a crown/)).toBeDisabled();
  await button(page, 'Try on Axe').click();
  await expect(page.getByRole('dialog')).toContainText(/Power 6.*16/);
  await button(page, 'Buy for 30 Gold').click();
  await expect(page.getByRole('list', { name: 'Shared by the party' })).toContainText(/Gold\s*10/);
  await button(page, 'Equip: Una').click();
  await una(page).getByRole('button', { name: 'Axe' }).click();
  await button(page, 'Take off: Una').click();
  await page.getByRole('region', { name: 'The bag' }).getByRole('button', { name: 'Axe' }).click();
  await button(page, 'Equip: Una').click();
  await expect(una(page)).toContainText('Axe');
}

test('a campaign is played to its end, through a reload, a restart and a retry @firefox', async ({
  page,
  serve,
}) => {
  const server = await serve('--rules', TREK);
  await loadDice(page, 'trek');
  await page.goto(server.url);
  await button(page, 'Begin Trek').click();
  await reachThePedlar(page);
  await expectAccessible(page);
  await buyAndWearTheAxe(page);

  await server.stop();
  await server.start();
  await page.goto(server.url);
  await expect(page.getByText('Continue at level 2, with 1 fight won')).toBeVisible();
  await page.getByRole('link', { name: 'Continue Trek' }).click();
  await expect(page.getByRole('list', { name: 'Level-ups' })).toBeVisible();
  await expect(una(page).getByRole('meter', { name: 'Health' })).toHaveText('28/40');
  await button(page, 'Drink').click();
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Una' })).toContainText(
    'Heals 10',
  );
  await page.getByRole('dialog').getByRole('button', { name: 'Una' }).press('Enter');
  await expect(una(page).getByRole('meter', { name: 'Health' })).toHaveText('38/40');

  await expect(page.getByRole('heading', { name: 'Pedlar' })).toBeFocused();
  await page.keyboard.press('3');
  await expect(page.getByRole('heading', { name: 'Bear' })).toBeFocused();
  await expect(page.getByRole('list', { name: 'The road' })).toHaveText(
    /Behind:\s*Wolf\s*Behind:\s*Pedlar\s*Here:\s*Bear/,
  );
  await button(page, 'To battle').click();
  await button(page, 'Concede').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await button(page, 'Leave the field').click();
  await button(page, 'Try again').click();
  await button(page, 'To battle').click();
  await expect(page.locator('.battle')).toHaveAttribute('data-phase', 'choosing');
  await page.reload();
  await fightOn(page);
  await button(page, 'Continue').click();
  await expect(page.getByRole('region', { name: 'What now' })).toContainText(
    /Home at last.*Victory.*Fights won\s*2.*Retries\s*1/,
  );
  await expectAccessible(page);
  await page.goto(server.url);
  await expect(button(page, 'Begin Trek')).toBeVisible();
});

test('the lab charts a campaign, sweeps and tunes it, and plays it with no server', async ({
  page,
}) => {
  await page.goto('/lab');
  await paste(page, 'Rules', readFileSync(TREK, 'utf8'));
  await expect(page.getByText('1,000 campaigns, with no retries.')).toBeVisible();
  await expect(page.getByRole('img', { name: /Most fall at Bear/ }).locator('svg')).toBeVisible();
  await expect(page.getByRole('img', { name: /weakest before Bear, with 95\.0%/ })).toContainText(
    'Level 2.0',
  );
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Sweep' }).click();
  await button(page, 'Sweep').click();
  await expect(
    page.getByRole('img', {
      name: /bearHealth goes from 24 to 72, the win rate of Party goes from 100\.0%/,
    }),
  ).toBeVisible();
  await page.getByRole('tab', { name: 'Tuning' }).click();
  await button(page, 'Tune').click();
  await expect(page.locator('.found')).toContainText('constants.bearHealth');

  await page.route('**/graphql', (route) => route.abort());
  await button(page, 'Play this campaign').click();
  await reachThePedlar(page);
  await buyAndWearTheAxe(page);

  await page.reload();
  await expect(una(page)).toContainText('Axe');
  await button(page, 'Back to the lab').click();
  await paste(
    page,
    'Rules',
    readFileSync(TREK, 'utf8')
      .replace('Something moves', 'Nothing moves')
      .replace(
        '  bear: {',
        '  cub: { teams: { a: [{ class: wolf }], b: [{ class: troll }] } }\n  bear: {',
      ),
  );
  await expect(page.getByRole('combobox', { name: 'Encounter' })).toContainText('Cub');
  await button(page, 'Play this campaign').click();
  await expect(una(page)).toContainText('Axe');
  await expect(page.getByText("Your draft's rules, played in this browser.")).toBeVisible();
  await button(page, 'Restart').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Start anew' }).click();
  await expect(page.getByRole('region', { name: 'What now' })).toContainText('Nothing moves');
});

test("a served campaign takes the server's new rules between fights, if it can", async ({
  page,
  serve,
}) => {
  const [file, trek] = [pathOf('served-trek.yaml'), readFileSync(TREK, 'utf8')];
  writeFileSync(file, trek);
  const server = await serve('--rules', file);
  async function restartWith(rules: string) {
    writeFileSync(file, rules);
    await server.stop();
    await server.start();
    await page.reload();
  }
  await page.goto(server.url);
  await button(page, 'Begin Trek').click();
  await reachThePedlar(page);

  await restartWith(trek.replaceAll('gold', 'coins'));
  await expect(page.getByText(/keeps its earlier ones.*pools\.gold/)).toBeVisible();
  await expectAccessible(page);
  await restartWith(
    trek.replace('- { name: Walk on }', '- { name: Fish }\n          - { name: Walk on }'),
  );
  await expect(button(page, 'Fish')).toBeVisible();
  await expect(page.getByText('Under earlier rules')).toBeHidden();
  await buyAndWearTheAxe(page);
});
