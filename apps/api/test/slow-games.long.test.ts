import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { playBot, startAny } from '@turnwright/session';
import { GameQueue } from '../src/bots/game-queue.js';
import { until, upTo } from './support/client.js';
import { tempPath } from './support/databases.js';
import { brawl, serve } from './support/servers.js';

const army = (team, prefix) => ({
  team,
  members: upTo(60).map((i) => ({ id: `${prefix}${i}`, class: 'giant' })),
});
const WAR = { teams: [army('red', 'r'), army('blue', 'b')], seed: 'war' };
const ARMIES = { ruleset: 'brawl', ...WAR, bots: ['red', 'blue'] };

it("plays a large game's bots in a thread, with the library's own moves", async () => {
  const table = await (await serve()).create(ARMIES);
  await table.reaches(3);
  const { history } = await table.read('history(after: 0, first: 3) { command }');
  await table.do('deleteGame');
  const seats = { ruleset: brawl, seed: WAR.seed, bots: [{ team: 'red' }, { team: 'blue' }] };
  let { state } = startAny(brawl, WAR);
  for (const { command } of history) {
    const step = playBot(seats, state);
    expect(command).toEqual(step.command);
    state = step.state;
  }
});

it('replies in a small game while the threads are stuck', async () => {
  const botWorker = pathToFileURL(tempPath('.mjs'));
  writeFileSync(botWorker, 'export default () => new Promise(() => {});');
  const api = await serve({ botWorker });
  const war = await api.create(ARMIES);
  const small = await api.create({ bots: ['blue'] });
  await small.punch();
  await small.reaches(2);
  expect((await war.read()).version).toBe(0);
  await api.stop();
});

it('gives a game one place in its lane, however often a sweep finds it', async () => {
  const [started, finishes] = [[], []];
  const lane = new GameQueue(2, (id) => {
    started.push(id);
    return new Promise((resolve) => finishes.push(resolve));
  });
  lane.add('slow');
  await until(() => started.length === 1);
  lane.add('slow');
  lane.add('other');
  await until(() => started.length === 2);
  finishes[0]();
  await until(() => started.length === 3);
  expect(started).toEqual(['slow', 'other', 'slow']);
});
