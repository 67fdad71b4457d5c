import { play } from '@turnwright/game-core';
import { chooseMove, odds, simulate } from '../src/index.js';
import { compiled, opening } from './rules.js';

const duel = (rules, red = [{ id: 'a', class: 'hero' }], blue = [{ id: 'b', class: 'post' }]) =>
  compiled({
    ...rules,
    classes: { post: {}, ...rules.classes },
    encounters: { duel: { teams: { red, blue } } },
  });
const dealing = (damage, more = {}) => ({ effects: [{ damage }], ...more });

it('draws among neighbouring weighted tactics that have a target', () => {
  const rules = duel({
    turns: { maxRounds: 1 },
    classes: {
      hero: {
        actions: ['bite', 'spell', 'roar', 'last'],
        tactics: [
          { use: 'bite', weight: 3 },
          { use: 'spell', weight: 9 },
          { use: 'roar', weight: 'user.level' },
          { use: 'last' },
        ],
      },
    },
    actions: {
      bite: dealing(1),
      spell: dealing(1, { cost: 5 }),
      roar: dealing(1),
      last: dealing(1),
    },
  });
  const uses = simulate(rules, { encounter: 'duel', battles: 10_000 }).sources.map(
    (row) => row.uses,
  );
  expect(uses).toEqual([expect.closeTo(0.75, 1.5), 0, expect.closeTo(0.25, 1.5), 0]);
});

it.each(['random', 'greedy', 'tactics', 'search'])('%s plays summons, which share a row', (bot) => {
  const rules = duel({
    turns: { maxRounds: 3 },
    classes: { hero: { actions: ['call'] }, wolf: { actions: ['bite'] } },
    actions: {
      call: { target: 'self', uses: 1, effects: [{ summon: 'wolf', count: 2 }] },
      bite: dealing(3),
    },
  });
  const { characters } = simulate(rules, { encounter: 'duel', battles: 1, bot });
  expect(characters[2]).toMatchObject({
    id: 'wolf',
    team: 'red',
    summoned: 2,
    damageDealt: 12,
    survival: 1,
  });
});

it('takes a bonus action before the one that ends the turn', () => {
  const rules = duel({
    turns: { maxRounds: 2 },
    classes: { hero: { actions: ['swing', 'jab'] } },
    actions: { swing: dealing(10), jab: dealing(1, { endsTurn: false, cooldown: 0 }) },
  });
  expect(simulate(rules, { encounter: 'duel', battles: 1 }).characters[0].damageDealt).toBe(22);
});

it('gives the exact odds of a multiattack, and of a blow that may be covered', () => {
  const rules = duel(
    {
      classes: { hero: { actions: ['maul'] }, guard: { covers: 'chance(0.2)' } },
      actions: {
        bite: dealing(5, { hit: 'chance(0.5)' }),
        maul: { effects: [{ use: 'bite' }, { use: 'bite' }] },
      },
    },
    undefined,
    [{ id: 'b', class: 'post' }, { class: 'guard' }],
  );
  const found = odds(rules, opening(rules), { actor: 'a', action: 'maul', target: 'b' }).odds;
  expect(found).toMatchObject({ exact: true, mean: 4, hitChance: 0.6 });
});

it.each(['random', 'greedy', 'tactics', 'search'])("%s cannot see another team's choice", (bot) => {
  const dodge = (key) => ({ priority: 1, target: 'self', effects: [{ apply: key }] });
  const rules = duel(
    {
      turns: { choose: 'first', maxRounds: 1 },
      classes: { hero: { actions: ['high', 'low', 'duck', 'jump'] } },
      conditions: { ducking: {}, jumping: {} },
      actions: {
        high: dealing(100, { hit: "not has(target, 'ducking')" }),
        low: dealing(100, { hit: "not has(target, 'jumping')" }),
        duck: dodge('ducking'),
        jump: dodge('jumping'),
      },
    },
    undefined,
    [{ id: 'b', class: 'hero' }],
  );
  const after = (action) =>
    play(rules, opening(rules), { type: 'act', actor: 'a', action, target: 'b' }).state;
  const seen = (state) =>
    [1, 2, 3].map((seed) => [
      chooseMove(rules, state, { bot, seed }),
      odds(rules, state, { actor: 'b', action: 'low' }),
    ]);
  expect(seen(after('high'))).toEqual(seen(after('low')));
});
