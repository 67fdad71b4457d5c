import { loadRuleset } from '@turnwright/game-core/yaml';
import { enableAutoUnmount, flushPromises, mount } from '@vue/test-utils';
import { createMemoryHistory, createRouter, RouterView } from 'vue-router';
import { HOST } from '../../src/host/host.js';
import { localHost } from '../local-game.js';
import { routes } from '../../src/routes.js';
import { writeStored } from '../../src/storage/local.js';

enableAutoUnmount(afterEach);

function hostWith(damage) {
  const { ruleset } = loadRuleset(`
format: 1
turns: { initiative: user.level }
classes: { fighter: { stats: { maxHealth: 20 }, actions: [hit], tactics: [{ use: hit }] } }
actions: { hit: { effects: [{ damage: "${damage}" }] } }
encounters:
  duel: { teams: { red: [{ id: ann, class: fighter, level: 2 }], blue: [{ id: bo, class: fighter }] } }
`);
  return localHost(ruleset);
}

const asBlue = async (host) =>
  host.openGame(await host.createGame({ ruleset: 'own', encounter: 'duel', bots: ['red'] }));
const move = { actor: 'bo', action: 'hit', target: 'ann' };
const hurt = ({ snapshot }) =>
  snapshot.value.events.filter(({ type }) => type === 'damaged').map(({ character }) => character);

it('lets the bot reply, and takes its reply back with the move', async () => {
  const game = await asBlue(hostWith(10));
  expect((await game.odds(move)).damage).toEqual([{ amount: 10, chance: 1 }]);
  await game.act(move);
  expect(game.snapshot.value.view.outcome).toEqual({ winner: 'red' });
  expect(hurt(game)).toEqual(['bo', 'ann', 'bo']);
  await game.undo();
  expect(hurt(game)).toEqual(['bo']);
  await expect(game.undo()).rejects.toMatchObject({ code: 'NOTHING_TO_UNDO' });
  await expect(game.act({ ...move, actor: 'ann' })).rejects.toMatchObject({
    code: 'NOT_YOUR_TURN',
  });
});

it("stops at a fault in a bot's move, and says where", async () => {
  const { view, fault } = (await asBlue(hostWith('1 / (user.level - 2)'))).snapshot.value;
  expect(`${fault.path} ${fault.message}`).toMatch(/^actions\.hit.*divides by zero/);
  expect(view.turn).toBe('ann');
});

it('serves Home, the party, a battle, undo, a replay and a rematch with no server', async () => {
  writeStored('pace', 0);
  const router = createRouter({ history: createMemoryHistory(), routes });
  const global = { plugins: [router], provide: { [HOST]: hostWith(25) } };
  const app = mount(RouterView, { global, attachTo: document.body });
  async function press(text) {
    await flushPromises();
    await app
      .findAll('a, button')
      .find((one) => one.text().includes(text))
      .trigger('click');
    await flushPromises();
  }

  await press('Choose party');
  expect(app.get('.stats').text()).toMatch(/Health\s*20/);
  expect(app.text()).not.toContain('by link');
  await press('To battle');
  await press('100% to defeat');
  await press('Undo');
  await press('100% to defeat');
  await press('Replay');
  await press('Back to the summary');
  await press('Rematch');
  await router.push('/');
  await flushPromises();
  expect(app.findAll('[aria-labelledby=saved-title] small').map((one) => one.text())).toEqual([
    'Continue from round 1',
    'Victory',
  ]);
  await router.push('/games/none');
  await flushPromises();
  expect(app.text()).toContain('No such game');
});
