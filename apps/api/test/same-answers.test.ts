import { Game } from '@turnwright/game-core';
import { odds } from '@turnwright/simulation';
import { compile, serve } from './support/servers.js';

const rules = compile(`
format: 1
turns: { choose: first }
stats: { venom: 0 }
pools: { tonics: { max: 3, start: 1, shared: true } }
conditions: { poisoned: { triggers: { turnStart: [{ damage: source.venom }] } } }
classes:
  guard: { actions: [drink], covers: chance(0.5) }
  snake: { stats: { venom: 7 }, actions: [bite] }
actions:
  drink: { target: self, spends: { tonics: 1 }, effects: [{ heal: 30 }] }
  bite: { effects: [{ damage: d4 }, { apply: poisoned }] }
encounters:
  yard: { teams: { us: [{ id: a, class: guard }, { id: b, class: guard }], them: [{ class: snake }] } }`);

let api;
beforeAll(async () => (api = await serve({ rulesets: new Map([['yard', rules]]) })));

const options = { encounter: 'yard', seed: 'same' };
const open = (more = {}) => api.create({ ruleset: 'yard', ...options, ...more });

it("gives the library's odds and exports, and takes such a hero back", async () => {
  const [table, game] = [await open(), new Game(rules, options)];
  const bite = { actor: 'snake', action: 'bite', target: 'a' };
  const asked = `odds(actor: "snake", action: "bite", target: "a") { odds { effects { kind name chance least most } } }`;
  expect((await table.read(asked)).odds.odds.effects).toEqual(
    odds(rules, game.state, bite).odds.effects,
  );
  const moves = [{ actor: 'a', action: 'wait' }, { actor: 'b', action: 'wait' }, bite];
  for (const move of moves) {
    await table.do('act', move, table.seats[Number(move === bite)].token);
    game.act(move);
  }
  const { id } = game.view().characters.find(({ conditions }) => conditions.length > 0);
  const { character } = (await table.read(`exportCharacter(id: "${id}") { character }`))
    .exportCharacter;
  expect(character).toEqual(game.exportCharacter(id));
  expect(character).toMatchObject({
    sharedBy: ['a', 'b'],
    conditions: [{ source: { stats: { venom: 7 } } }],
  });
  const next = await open({ teams: [{ team: 'us', members: [character] }] });
  expect(
    (await next.read(`exportCharacter(id: "${id}") { character }`)).exportCharacter.character
      .conditions,
  ).toEqual(character.conditions);
});

it('shows that the last tonic is spoken for only to the team that chose it', async () => {
  const table = await open();
  await table.do('act', { actor: 'a', action: 'drink' }, table.seats[0].token);
  const asked =
    'actions { refusal { code } } legalActions { action } reach(actor: "b", action: "drink") { targets }';
  const [own, other] = await Promise.all(table.seats.map(({ token }) => table.read(asked, token)));
  expect(own).toEqual({
    actions: [{ refusal: { code: 'CANNOT_AFFORD' } }],
    legalActions: [{ action: 'wait' }],
    reach: { targets: [] },
  });
  expect(other).toEqual({
    actions: [{ refusal: null }],
    legalActions: [{ action: 'drink' }, { action: 'wait' }],
    reach: { targets: ['b'] },
  });
});
