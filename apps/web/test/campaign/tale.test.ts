import { readFileSync } from 'node:fs';
import { compileRuleset } from '@turnwright/game-core';
import { loadRuleset } from '@turnwright/game-core/yaml';
import { lastMovedOn, taleOf } from '../../src/campaign/tale.js';
import { localHost } from '../local-game.js';

const { ruleset } = loadRuleset(readFileSync('e2e/trek.yaml', 'utf8'));

function told(game) {
  const { campaign, events } = game.snapshot.value;
  return taleOf(campaign, events.slice(lastMovedOn(campaign, events))).flatMap(
    ({ told, notes, heroes }) =>
      told?.text ??
      notes?.map((note) => note.text) ??
      heroes.map(({ name, level }) => `${name} ${level}`),
  );
}

it('tells what has happened since the party moved on, and keeps it through a visit to a shop', async () => {
  const host = localHost(ruleset);
  const game = host.openGame(
    await host.createGame({ ruleset: 'own', encounter: 'trek', bots: ['enemies'] }),
  );
  expect(told(game)).toEqual(['Something moves among the trees.']);

  await game.order({ type: 'proceed' });
  expect(game.snapshot.value.teams).toEqual(['heroes']);
  while (game.snapshot.value.campaign.stage === 'fight')
    await game.act({ actor: 'una', action: 'hit', target: 'wolf' });
  const arrival = [
    '+120 experience',
    'Gold +40',
    'Una takes 12 damage (28/40 health)',
    'Una 2',
    'A pedlar waits at the fork.',
  ];
  expect(told(game)).toEqual(arrival);

  await game.order({ type: 'choose', option: 0 });
  await game.act({ actor: 'una', action: 'drink', target: 'una' });
  expect(told(game)).toEqual(arrival);

  await game.order({ type: 'choose', option: 2 });
  expect(told(game)).toEqual([]);
  await game.order({ type: 'proceed' });
  await game.concede('heroes');
  expect(told(game)).toEqual([]);
  expect(host.savedGames()).toMatchObject([
    { result: null, progress: 'Try again at level 2, with 1 fight won' },
  ]);
});

it('tells the way out of one shop from a ware of the next that has its name and number', async () => {
  const shop = (id, ...options) => ({ id, text: `The ${id}.`, choose: options });
  const ware = { name: 'Go', again: true };
  const steps = [shop('baker', { name: 'Go' }, ware), shop('smith', ware, { name: 'Go' })];
  const { trek } = ruleset.definition.campaigns;
  const campaigns = { trek: { ...trek, steps: [...steps, { fight: 'wolf', text: 'A wolf.' }] } };
  const host = localHost(compileRuleset({ ...ruleset.definition, campaigns }).ruleset);
  const game = host.openGame(
    await host.createGame({ ruleset: 'own', encounter: 'trek', bots: [] }),
  );
  const tales = [];
  for (const option of [1, 0, 0, 1]) {
    await game.order({ type: 'choose', option });
    tales.push(told(game));
  }
  expect(tales).toEqual([['The baker.'], ['The smith.'], ['The smith.'], ['A wolf.']]);
});
