import { expect, expectAccessible, test } from './fixtures.js';
import { controls, firstTarget, hurry, log, move } from './playing.js';

test('two browsers play each other, and a third watches', async ({
  page: host,
  visitor,
  serve,
}) => {
  const server = await serve('--log-level', 'debug');
  const [guest, watcher] = [await visitor(), await visitor()];
  const addresses: string[] = [];
  for (const page of [host, guest, watcher]) {
    page.on('request', (request) =>
      addresses.push(request.url().split('#')[0], request.headers().referer ?? ''),
    );
  }

  await host.goto(`${server.url}/party/adventure/lesson`);
  await host.getByRole('combobox', { name: 'Against' }).selectOption('friend');
  await host.getByRole('button', { name: 'Create the game' }).click();
  const invitation = await host.getByLabel('Invitation to play Monsters').inputValue();
  const link = await host.getByLabel('Link to watch').inputValue();
  await expectAccessible(host);

  await guest.goto(invitation);
  await expect(guest.getByText('You play Monsters')).toBeVisible();
  await expect(guest).toHaveURL(link);
  await expect(host.getByText('A chair is empty')).toBeHidden();
  await watcher.goto(invitation);
  await expect(watcher.getByRole('alert')).toContainText('That invitation has been used');
  await watcher.goto(link);
  await expect(watcher.getByText('Watching')).toBeVisible();
  await guest.reload();
  for (const page of [host, guest, watcher]) await hurry(page);
  await expect(host.getByRole('button', { name: 'Undo' })).toHaveCount(0);

  while (!(await log(host).textContent())!.includes('Victory for')) {
    const [mover, other] = (await controls(host).textContent())!.includes('Waiting for')
      ? [guest, host]
      : [host, guest];
    await expect(firstTarget(other)).toHaveCount(0);
    await expect(firstTarget(watcher)).toHaveCount(0);
    await move(mover);
    const tale = (await log(mover).textContent())!;
    for (const page of [other, watcher]) await expect(log(page)).toHaveText(tale);
  }
  const verdicts = await Promise.all(
    [host, guest].map((page) => controls(page).getByRole('heading').textContent()),
  );
  expect(verdicts.toSorted()).toEqual(['Defeat', 'Victory']);
  await expect(controls(watcher).getByRole('heading')).toHaveText(
    `Victory for ${verdicts[0] === 'Victory' ? 'Heroes' : 'Monsters'}`,
  );

  const tokenOf = (page) =>
    page.evaluate(() => JSON.parse(localStorage.getItem('turnwright.v1.games'))[0].token);
  for (const secret of [invitation.split('=')[1], await tokenOf(host), await tokenOf(guest)]) {
    expect(secret.length).toBeGreaterThan(20);
    expect(server.output + addresses.join()).not.toContain(secret);
  }
});

test('a game by link can have a clock, which starts when the friend sits down', async ({
  page: host,
  visitor,
}) => {
  await host.goto('/party/adventure/lesson?against=friend');
  await host.getByRole('combobox', { name: 'Time for a move' }).selectOption('A day');
  await host.getByRole('button', { name: 'Create the game' }).click();
  const invitation = await host.getByLabel('Invitation to play Monsters').inputValue();
  await expect(host.getByRole('timer')).toHaveCount(0);
  const guest = await visitor();
  await guest.goto(invitation);
  for (const page of [host, guest])
    await expect(page.getByRole('timer')).toHaveText(/(Heroes|Monsters): 2[34] h \d+ min/);
  await expectAccessible(host);
});
