import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { markedLines, paste } from './editing.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { button, rates, saved } from './lab.js';
import { CLI } from './server.js';

const RULES = `format: 1
constants: { rage: 1, trollHealth: 30, impHealth: 10 }
classes:
  knight: { stats: { maxHealth: 40 }, actions: [hack], tactics: [{ use: hack }] }
  troll: { stats: { maxHealth: trollHealth }, actions: [maul], tactics: [{ use: maul }] }
  imp: { stats: { maxHealth: impHealth }, actions: [hack], tactics: [{ use: hack }] }
actions:
  hack: { effects: [{ damage: 2d6 }] }
  maul: { effects: [{ damage: 2d6 * rage }] }
encounters:
  duel:
    teams: { knights: [{ id: ann, class: knight }], trolls: [{ class: troll }] }
    expect: { team: knights, winRate: [0.6, 0.8] }
  pest:
    teams: { knights: [{ class: knight }], imps: [{ class: imp }] }
    expect: { team: knights, winRate: [0.7, 0.9] }
`;

const panel = (page: Page) => page.getByRole('tabpanel');
const field = (page: Page, name: string) => panel(page).getByLabel(name, { exact: true });
const tab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

function cli(command: string) {
  const file = test.info().outputPath('rules.yaml');
  writeFileSync(file, RULES);
  const flags = ['--rules', file, '--battles', '1000', '--threads', '1', '--json'];
  return JSON.parse(
    execFileSync(process.execPath, [CLI, ...command.split(' '), ...flags], { encoding: 'utf8' }),
  );
}

test.beforeEach(async ({ page }) => {
  // Three workers, on any machine.
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 }),
  );
  await page.goto('/lab');
  await paste(page, 'Rules', RULES);
  await expect(rates(page)).toContainText('duel in ogre.yaml');
});

test('tunes and balances as the CLI does, and keeps the answer under its question', async ({
  page,
}) => {
  await tab(page, 'Tuning');
  await field(page, 'From').fill('1.0');
  await field(page, 'To').fill('2.0');
  await button(page, 'Tune').click();
  const [{ value }] = cli('tune duel --vary constants.rage=1.0..2.0').values;
  await expect(page.locator('.found')).toContainText(`constants.rage = ${value}`);
  expect(page.workers()).toHaveLength(3);

  await page.getByLabel('Encounter').selectOption('pest');
  await expect(panel(page)).toContainText(/Out of date: the question changed.*On duel/);

  await panel(page).getByLabel('Aim at').selectOption('Every expectation in the file');
  await button(page, 'Vary another number').click();
  await panel(page).getByLabel('Number to vary').last().selectOption('constants.impHealth');
  await field(page, 'To').last().fill('60');
  await button(page, 'Tune').click();
  const { values } = cli('tune --vary constants.rage=1.0..2.0 --vary constants.impHealth=5..60');
  await expect(page.locator('.found b')).toHaveText(values.map(({ value }) => String(value)));
  await expect(panel(page)).toContainText('Every expectation holds');
  await expectAccessible(page);
  await button(page, 'Write them into the file').click();
  expect((await saved(page, 'Download')).text).toContain(
    `rage: ${values[0].value}, trollHealth: 30, impHealth: ${values[1].value}`,
  );
});

test('ranks parties, sweeps a list of keys, and drops the chart of a failed sweep', async ({
  page,
}) => {
  const { parties } = cli('simulate duel --parties knight,imp');
  const expected = parties.map(({ winRate }) => `${(winRate * 100).toFixed(1)}%`);
  await tab(page, 'Parties');
  await page.getByRole('checkbox', { name: 'Imp' }).check();
  await button(page, 'Rank').click();
  await expect(panel(page).locator('li b')).toHaveText(expected);
  await expect(panel(page)).toContainText('Never worth taking: imp');

  await tab(page, 'Sweep');
  await panel(page).getByLabel('Over').selectOption('A list');
  await field(page, 'Path of the value').fill('encounters.duel.teams.knights.ann.class');
  await field(page, 'Numbers or keys').fill('knight, imp');
  await button(page, 'Sweep').click();
  await expect(panel(page).locator('li b')).toHaveText(expected);
  await field(page, 'Numbers or keys').fill('knight, elf');
  await button(page, 'Sweep').click();
  await expect(panel(page).getByRole('alert')).toContainText('elf');
  await expect(panel(page).locator('li')).toHaveCount(0);
});

test("names an ablation's team, and counts the battles of a cancelled one", async ({ page }) => {
  await page.getByLabel('Knights bot').selectOption('search');
  await page.getByRole('combobox', { name: 'Battles' }).selectOption('1,000,000');
  await rates(page).getByRole('button', { name: 'Cancel' }).click();
  await tab(page, 'Ablation');
  await button(page, 'Ablate').click();
  await expect(panel(page)).toContainText(/\d{2}[\d,]* of /);
  await panel(page).getByRole('button', { name: 'Cancel' }).click();
  await expect(panel(page).locator('.answer')).toContainText(/Partial.*ver [\d,]+ battles?/);
  await panel(page).getByLabel('Team').selectOption('Trolls');
  await expect(panel(page)).toContainText(/Out of date.*worth to Knights/);
});

test('marks the line of a fault that only a study meets, until the rules change', async ({
  page,
}) => {
  await paste(page, 'Rules', RULES.replace('2d6 * rage', '2d6 / rage').replaceAll('duel', 'feud'));
  await expect(rates(page)).toContainText('feud in ogre.yaml');
  await tab(page, 'Sweep');
  await panel(page).getByLabel('Over').selectOption('A list');
  await field(page, 'Path of the value').fill('constants.rage');
  await field(page, 'Numbers or keys').fill('1, 0');
  await button(page, 'Sweep').click();
  await expect(panel(page).getByRole('alert')).toContainText('by zero');
  await expect(markedLines(page)).toContainText('maul');
  await paste(page, 'Rules', RULES);
  await expect(page.getByText('A fault in play')).toBeHidden();
});

test('a cancelled ranking has every party, from fewer battles', async ({ page }) => {
  await page.getByLabel('Knights bot').selectOption('search');
  await page.getByRole('combobox', { name: 'Battles' }).selectOption('1,000,000');
  await rates(page).getByRole('button', { name: 'Cancel' }).click();
  await tab(page, 'Parties');
  await page.getByRole('checkbox', { name: 'Imp' }).check();
  await button(page, 'Rank').click();
  await expect(panel(page)).toContainText(/\d{3} of 2,000,000/);
  await panel(page).getByRole('button', { name: 'Cancel' }).click();
  await expect(panel(page).locator('.answer')).toContainText(/Partial.*no class is judged/);
  await expect(panel(page).locator('li b')).toHaveCount(2);
});

test('finds fair levels, and saves a report', async ({ page }) => {
  await paste(page, 'Rules', RULES.replace('maxHealth: 40', 'maxHealth: 10 * level'));
  await tab(page, 'Levels');
  // The lab takes up an edit once the typing has paused.
  await expect(async () => {
    await button(page, 'Find levels').click();
    await expect(panel(page)).toContainText(/It takes level 1 to [2-9]/, { timeout: 5000 });
  }).toPass();
  await expectAccessible(page);

  await tab(page, 'Report');
  await button(page, 'Report').click();
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText(
    'A careful player wins 70%',
  );
  await expectAccessible(page);
  expect((await saved(page, 'Save the report, with its figures')).text).toContain(
    'A careful player wins 70%',
  );
});
