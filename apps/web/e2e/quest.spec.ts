import { rulesets, type CampaignCommand } from '@turnwright/game-core';
import { Session, startAny } from '@turnwright/session';
import { playForSeat } from '@turnwright/session/internal/hosts';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.js';
import { controls, loadDice, log } from './playing.js';

const ruleset = rulesets.quest;
const [encounter] = ruleset.campaigns.keys();

function newSession(seed: string) {
  const start = startAny(ruleset, { encounter, seed });
  if (!start.ok) throw new Error('the quest does not start');
  return new Session({ ruleset, seed, bots: [{ team: 'enemies' }] }, start);
}

function play(session, command: CampaignCommand) {
  if (!session.play(command).ok) throw new Error(`${JSON.stringify(command)} was refused`);
  while (session.isBotsTurn) session.playBot();
}

/** A bot's way through the quest that gives up its first fight, tries again, and then never loses. */
function winningRun() {
  for (let number = 0; ; number++) {
    const seed = `quest ${number}`;
    const session = newSession(seed);
    const commands: CampaignCommand[] = [];
    for (;;) {
      const { stage, retries, team } = session.campaign!;
      if (stage === 'won') return { seed, commands };
      if (stage === 'lost' && retries > 0) break;
      const command =
        stage === 'lost'
          ? { type: 'retry' }
          : stage === 'fight' && retries === 0
            ? { type: 'concede', team }
            : playForSeat(session.table, session.state).command;
      play(session, command);
      commands.push(command);
    }
  }
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const whatNow = (page: Page) => page.getByRole('region', { name: 'What now' });

test('the whole quest is played, and no reload retells or loses anything', async ({ page }) => {
  const { seed, commands } = winningRun();
  const session = newSession(seed);
  await page.addInitScript(() => localStorage.setItem('turnwright.v1.pace', '0'));
  await loadDice(page, seed);
  await page.goto('/');
  await page.getByRole('button', { name: /^Begin/ }).click();
  await whatNow(page).waitFor();
  const [{ id, token }] = await page.evaluate(() =>
    JSON.parse(localStorage['turnwright.v1.games']),
  );

  /** For speed, the moves that other tests make by clicking go straight to the server. */
  async function send({ type, ...input }) {
    const name = type[0].toUpperCase() + type.slice(1);
    const query = `mutation ($input: ${name}Input!) { done: ${type}(input: $input) { refusal { message } } }`;
    const post = () =>
      page.request.post('/graphql', {
        headers: { authorization: `Bearer ${token}` },
        data: { query, variables: { input: { ...input, gameId: id } } },
      });
    // It is refused for as long as the server's bots are still replying.
    await expect
      .poll(async () => (await post()).json(), { intervals: [20] })
      .toEqual({ data: { done: { refusal: null } } });
  }

  const reloaded: string[] = [];
  async function reloadOnce(screen: string, ...parts) {
    if (reloaded.includes(screen)) return;
    reloaded.push(screen);
    const before = await Promise.all(parts.map((part) => part.textContent()));
    await page.reload();
    for (const [i, part] of parts.entries()) await expect(part).toHaveText(before[i]);
  }

  const told: string[] = [];
  async function checkRoad(hasMovedOn: boolean) {
    const { stage, story, options, road, shop } = session.campaign!;
    await expect(page.locator('.road-screen')).toHaveAttribute('data-stage', stage);
    await expect(whatNow(page).locator('.story')).toHaveText(stage === 'lost' ? [] : [...story]);
    await expect(page.locator('.option .name bdi')).toHaveText(options.map(({ name }) => name));
    if (hasMovedOn) told.push(...story);
    const joined = await whatNow(page).getByText('joins the party').allTextContents();
    const names = session.campaign!.party.map(({ name }) => `${name} joins the party`);
    expect(names).toEqual(expect.arrayContaining(joined));
    const here = road.find(({ status }) => status === 'current');
    const screen = shop ? `${here.name}${hasMovedOn ? '' : ', after buying'}` : stage;
    await reloadOnce(screen, whatNow(page), page.getByRole('region', { name: 'The party' }));
  }

  async function checkResult(title: string) {
    await expect(controls(page).getByRole('heading')).toHaveText(title);
    await reloadOnce(title, controls(page), log(page));
    await expect(button(page, 'Replay')).toBeVisible();
    await button(page, title === 'Defeat' ? 'Leave the field' : 'Continue').click();
  }

  await checkRoad(true);
  for (const command of commands) {
    const before = session.campaign!;
    play(session, command);
    const { stage } = session.campaign!;
    if (command.type === 'choose') {
      await page.locator('.option').nth(command.option).click();
      await checkRoad(true);
    } else if (command.type === 'proceed' && before.shop) {
      await button(page, 'Leave the shop').click();
      await checkRoad(true);
    } else if (command.type === 'retry') {
      await button(page, 'Try again').click();
      await expect(button(page, 'Try again')).toBeHidden();
      await checkRoad(true);
    } else if (command.type === 'proceed') {
      await button(page, 'To battle').click();
      await expect(page.locator('.battle')).toHaveAttribute('data-phase', 'choosing');
      await reloadOnce('fight', log(page));
    } else {
      await send(command);
      if (before.stage === 'fight' && stage !== 'fight') {
        const { winner, fled } = session.events.findLast(({ type }) => type === 'gameEnded');
        await checkResult(
          fled?.includes(before.team) ? 'Escaped' : winner === before.team ? 'Victory' : 'Defeat',
        );
        await checkRoad(stage !== 'lost');
      }
      // The page must have heard of this before it gives an order of its own.
      if (before.stage !== 'fight') await page.reload();
      if (command.type === 'buy') await checkRoad(false);
    }
  }

  await expect(whatNow(page)).toContainText(/Victory.*Retries\s*1/);
  expect(told).toEqual(
    session.events.filter(({ type }) => type === 'story').map(({ text }) => text),
  );
  expect(reloaded).toEqual(
    expect.arrayContaining([
      'choice',
      'beforeFight',
      'fight',
      'Defeat',
      'lost',
      'Victory',
      'Escaped',
      'won',
      'The Pedlar',
      'The Smith',
      'The Pedlar, after buying',
    ]),
  );
  await button(page, 'Start anew').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Start anew' }).click();
  await expect(whatNow(page).locator('.story')).toHaveText(told[0]);
});
