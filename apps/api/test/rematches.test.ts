import { Table } from './support/client.js';
import { BRAWL, compile, serve } from './support/servers.js';

/** A game between friends that blue has given up, on a server whose rules may then change. */
async function finished() {
  const api = await serve({ apiKey: 'key' });
  const input = { ruleset: 'brawl', encounter: 'short', versus: true };
  const { game, seats } = await api.mutate('createGame', input, 'key');
  const table = new Table(api, game.id, '');
  const claim = async ({ invite }) => (await table.do('claimSeat', { invite })).token;
  const [red, blue] = [await claim(seats[0]), await claim(seats[1])];
  const before = await table.read('forfeit { team } rematchOfferedBy hasOldRules');
  expect(before).toEqual({ forfeit: null, rematchOfferedBy: [], hasOldRules: false });
  await table.do('concede', {}, blue);
  const fields = 'game { hasOldRules ruleset { name } }';
  const rematch = async (token) =>
    (
      await api.ask(
        `mutation { rematch(input: { gameId: "${game.id}" }) { ${fields} } }`,
        {},
        token,
      )
    ).rematch.game;
  return { api, table, red, blue, rematch };
}

it('shows in a listing who gave up, and an offer until it is taken', async () => {
  const { api, red, blue, rematch } = await finished();
  const query = '{ games(ended: true) { nodes { forfeit { team timedOut } rematchOfferedBy } } }';
  const listed = async () => (await api.ask(query, {}, 'key')).games.nodes;
  const forfeit = { team: 'blue', timedOut: false };
  expect(await listed()).toEqual([{ forfeit, rematchOfferedBy: [] }]);
  await rematch(blue);
  expect(await listed()).toEqual([{ forfeit, rematchOfferedBy: ['blue'] }]);
  await rematch(red);
  expect(await listed()).toEqual([{ forfeit, rematchOfferedBy: [] }]);
});

const NEW = BRAWL.replace('name: Brawl', 'name: New');

it.each([
  ['takes the present rules', NEW, 'New'],
  ['keeps its own if the encounter has gone', NEW.replace('short:', 'brief:'), 'Brawl'],
  ['keeps its own if the teams are others', NEW.replace('blue:', 'green:'), 'Brawl'],
  ['keeps its own if the rules have gone', null, 'Brawl'],
])('%s, and says which', async (_what, text, name) => {
  const { api, table, red, rematch } = await finished();
  await api.server.reloadRules(() => new Map(text ? [['brawl', compile(text)]] : []));
  expect(await table.read('hasOldRules')).toEqual({ hasOldRules: true });
  expect(await rematch(red)).toEqual({ ruleset: { name }, hasOldRules: name === 'Brawl' });
});
