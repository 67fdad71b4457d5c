import { Game, rulesets } from '@turnwright/game-core';
import { expect, expectAccessible, test } from './fixtures.js';
import { controls, fightOn, hurry, loadDice, move, toMove } from './playing.js';

/** A seed with which two rounds of waiting open the action, whatever the rules' numbers are now. */
function seedThatOpens(encounter: string, action: string) {
  for (let seed = 0; ; seed++) {
    const game = new Game(rulesets.adventure, { encounter, seed: `night ${seed}` });
    const open = [0, 1, 2].map(() => {
      const legal = game.legalActions().some((one) => one.action === action);
      game.act({ actor: 'annalyn', action: 'wait' });
      return legal;
    });
    if (!open[0] && open[2]) return `night ${seed}`;
  }
}

async function waitFor(page, option) {
  await hurry(page);
  await expect(option).toContainText('Closed. The');
  for (let round = 0; round < 2; round++) {
    await move(page, () => page.getByRole('button', { name: 'Wait and watch' }).click());
    await toMove(page);
  }
  await expect(option).toContainText('Open.');
}

test('Annalyn waits for the archer to sleep, and frees the prisoner', async ({ page }) => {
  await loadDice(page, seedThatOpens('rescue-with-dog', 'freePrisoner'));
  await page.goto('/');
  await page.getByRole('button', { name: /Sneak in.*Dog/ }).click();
  const free = page.getByRole('button', { name: /^Free Prisoner/ });
  await waitFor(page, free);
  await expect(page.getByRole('listitem', { name: 'Archer' })).toContainText('Asleep');
  await expect(page.getByText(/Dawn in \d+ rounds/)).toBeVisible();
  await expectAccessible(page);
  await free.click();
  await expect(controls(page).getByRole('heading')).toHaveText('Victory');
});

test('a fast attack raises the alarm, and the camp becomes a battle', async ({ page }) => {
  await loadDice(page, seedThatOpens('rescue', 'fastAttack'));
  await page.goto('/');
  await page.getByRole('button', { name: "Sneak in: Annalyn's Rescue", exact: true }).click();
  const attack = page.getByRole('button', { name: /^Fast Attack/ });
  await waitFor(page, attack);
  await expect(attack).toContainText('to hit');
  await attack.click();
  await expect(page.getByRole('list', { name: 'Turn order' })).toBeVisible();
  await fightOn(page);
  await expect(page.getByRole('table', { name: 'Summary' })).toContainText('Knight');
});
