import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { request, type RequestListener } from 'node:http';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { exported, pathOf, turnwright, withSite } from './exporting.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { controls, fightOn, hurry, log, move, toMove } from './playing.js';

const CONSOLE_RPG = fileURLToPath(new URL('../../../examples/console-rpg.yaml', import.meta.url));
const NASTY = '</script><!--<script>alert(1)</script> $& </title>';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();

function duel(damage: number | string) {
  const rules = {
    format: 1,
    name: NASTY,
    turns: { initiative: 'user.level' },
    classes: { fighter: { stats: { maxHealth: 30 }, actions: ['hit'], tactics: [{ use: 'hit' }] } },
    actions: { hit: { effects: [{ damage }] } },
    encounters: {
      duel: {
        description: NASTY,
        teams: {
          red: [{ name: 'Ann', class: 'fighter', level: 2 }],
          blue: [{ name: 'Bo', class: 'fighter' }],
        },
      },
    },
  };
  writeFileSync(pathOf('duel.json'), JSON.stringify(rules));
  return pathOf('duel.json');
}

async function expectSameAfterReload(page: Page) {
  await toMove(page);
  const tale = (await log(page).textContent())!;
  await page.reload();
  await expect(log(page)).toHaveText(tale);
}

test('the quest plays from disk, through a reload, and asks for nothing @firefox', async ({
  page,
}) => {
  const url = exported('quest');
  const asked: string[] = [];
  page.on(
    'request',
    (sent) => /^(data|blob):/.test(sent.url()) || asked.push(sent.url().split('#')[0]),
  );
  await page.goto(url);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Quest');
  await expect(page.getByRole('contentinfo')).toContainText(/game-icons\.net.*Alegreya/);
  await button(page, /^Begin/).click();
  await expect(page.locator('.road-screen')).toBeVisible();
  while ((await page.locator('[data-stage=choice]').count()) > 0) {
    const before = (await page.locator('.road-screen').textContent())!;
    await page.keyboard.press('1');
    await expect(page.locator('.road-screen')).not.toHaveText(before);
  }
  await button(page, 'To battle').click();
  await hurry(page);
  await toMove(page);
  await move(page);
  await expectSameAfterReload(page);
  await fightOn(page);
  await button(page, /Continue|Leave the field/).click();
  await expect(page.getByRole('list', { name: 'The road' })).toBeVisible();
  expect(asked.filter((address) => address !== url)).toEqual([]);
  expect(page.workers()).toHaveLength(1);
});

test('the console example plays from disk, and shares its saves with the terminal', async ({
  page,
}) => {
  await page.goto(exported(CONSOLE_RPG));
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Choose party: Belfry' }).click();
  await page.getByLabel('Level').first().fill('60');
  await button(page, 'To battle').click();
  await hurry(page);
  for (let hero = 0; hero < 3 && (await toMove(page)); hero++) await move(page);
  await toMove(page);
  await move(page, () => button(page, 'Undo').click());
  await move(page);
  await expectSameAfterReload(page);

  const tale = (await log(page).textContent())!;
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download save').click(),
  ]);
  await saved.saveAs(pathOf('save.json'));
  expect(turnwright('play', '--save', pathOf('save.json')).stderr).toContain('Saved. To go on');
  await page.getByRole('link', { name: 'The Ashen Crown, home' }).click();
  await page.locator('[type=file]').setInputFiles(CONSOLE_RPG);
  await expect(page.getByRole('alert')).toContainText('This is not a saved game');
  await page.locator('[type=file]').setInputFiles(pathOf('save.json'));
  await expect(log(page)).toHaveText(tale);
  await fightOn(page);
  await button(page, 'Replay').click();
  await expect(controls(page)).toContainText('step 0 of');

  turnwright('play', 'wolves', '--save', pathOf('terminal.json'));
  await page.getByRole('link', { name: 'The Ashen Crown, home' }).click();
  await page.locator('[type=file]').setInputFiles(pathOf('terminal.json'));
  await expect(page.getByRole('listitem', { name: /Wolf/ }).first()).toBeVisible();
});

test('a game keeps its rules, its text stays text, and no other tab disturbs it', async ({
  page,
  context,
}) => {
  await page.goto(exported(duel(7)));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(NASTY);
  await expect(page).toHaveTitle(`Play · ${NASTY}`);
  await button(page, 'Start a fight').click();
  await hurry(page);
  exported(duel(9));
  await page.reload();
  const other = await context.newPage();
  await other.goto(page.url());
  await toMove(other);
  await move(page);
  await expect(log(page)).toContainText('Bo takes 7 damage');
  await move(other);
  await expect(other.getByRole('alert')).toContainText('The game had moved on');
});

test('it plays in a sandboxed frame, and says that storage is off', async ({ page }) => {
  exported(duel(30));
  const frame =
    '<iframe sandbox="allow-scripts" src="/a/b/game.html" width="1200" height="760"></iframe>';
  await withSite(
    ({ url }, response) =>
      response
        .setHeader('content-type', 'text/html')
        .end(url === '/' ? frame : readFileSync(pathOf('game.html'))),
    async (origin) => {
      await page.goto(origin);
      const game = page.frameLocator('iframe');
      await expect(game.getByText('storage is off or full')).toBeVisible();
      await game.getByRole('link', { name: 'Choose party' }).click();
      await game.getByLabel('You play').selectOption('blue');
      await game.getByRole('button', { name: 'To battle' }).click();
      await expect(game.getByRole('heading', { name: 'Defeat' })).toBeVisible();
    },
  );
});

test('a mistake writes no file, and no other file is replaced', () => {
  const broken = turnwright('export', '--rules', duel('1 +'), '--out', pathOf('game.html'));
  expect([broken.status, existsSync(pathOf('game.html'))]).toEqual([1, false]);
  expect(broken.stderr).toMatch(/duel\.json:1:\d+/);
  const rules = duel(1);
  expect(turnwright('export', '--rules', rules, '--out', rules).stderr).toContain('left as it is');
  expect(turnwright('export', '--rules', 'heroes', '--out', pathOf('game.html')).stderr).toContain(
    'free turns',
  );
});

test('the lab exports its draft', async ({ page }) => {
  await page.goto('/lab');
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  await saved.saveAs(pathOf('draft.html'));
  await page.goto(pathToFileURL(pathOf('draft.html')).href);
  await button(page, 'Start a fight').click();
  await expect(log(page)).toContainText('Round 1');
});

test('the served app runs under a subfolder', async ({ page, server }) => {
  const proxy: RequestListener = (asked, answer) => {
    const { url = '', method, headers } = asked;
    if (!url.startsWith('/rpg/')) return void answer.writeHead(404).end();
    const onward = request(server.url + url.slice(4), { method, headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode!, reply.headers)),
    );
    asked.pipe(onward.on('error', () => answer.destroy()));
  };
  await withSite(proxy, async (origin) => {
    await page.goto(`${origin}/rpg/party/adventure/lesson`);
    await button(page, 'To battle').click();
    await hurry(page);
    await expectSameAfterReload(page);
    await button(page, 'Share').click();
    await expect(page.getByLabel('Link to watch')).toHaveValue(page.url());
    expect(page.url()).toContain('/rpg/games/');
  });
});
