import { rulesets } from '@turnwright/game-core';
import { odds, watchBattle } from '../src/index.js';
import { arena, compiled, opening } from './rules.js';

function oddsOf(action: object, more = {}, options = {}, target = 'b') {
  const rules = arena({ act: action }, more);
  const result = odds(rules, opening(rules), { actor: 'a', action: 'act', target }, options);
  if (!result.ok) throw new Error(JSON.stringify(result));
  return result.odds;
}

it('gives the triangle of 2d6, with a miss as 0', () => {
  const found = oddsOf(
    { hit: 'chance(0.9)', effects: [{ damage: '2d6' }] },
    { foes: [{ id: 'b', class: 'brute', health: 10 }] },
  );
  expect(found).toMatchObject({ exact: true, hitChance: 0.9, defeatChance: 0.15, mean: 6.3 });
  expect(found.damage.map(({ amount }) => amount)).toEqual([0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  for (const { amount, chance } of found.damage) {
    expect(chance).toBeCloseTo(amount === 0 ? 0.1 : (0.9 * (6 - Math.abs(amount - 7))) / 36, 10);
  }
});

it('gives the binomial of strikes at random targets', () => {
  const found = oddsOf(
    { area: 'random', strikes: 3, effects: [{ damage: 1 }] },
    {
      foes: [
        { id: 'b', class: 'brute' },
        { id: 'c', class: 'brute' },
      ],
    },
  );
  expect(found.damage.map(({ chance }) => chance * 8)).toEqual([1, 3, 3, 1]);
  expect(found.hitChance).toBe(7 / 8);
});

it('stops striking the fallen, and counts overkill', () => {
  expect(oddsOf({ strikes: 3, effects: [{ damage: 60 }] }).damage).toEqual([
    { amount: 120, chance: 1 },
  ]);
});

it('is exact for a fistful of dice', () => {
  const found = oddsOf({ effects: [{ damage: '20d6' }] });
  expect(found).toMatchObject({ exact: true, mean: 70 });
  expect(found.damage[0].chance / 6 ** -20).toBeCloseTo(1, 9);
});

it('is exact up to its budget of 100,000 outcomes, and samples past it', () => {
  expect(oddsOf({ effects: [{ damage: 'if(d100000 > 25000, 1, 0)' }] })).toMatchObject({
    exact: true,
    mean: 0.75,
  });
  const sampled = oddsOf(
    { effects: [{ damage: 'if(d100001 > 25000, 1, 0)' }] },
    {},
    { samples: 20_000 },
  );
  expect(sampled.exact).toBe(false);
  expect(sampled.mean).toBeCloseTo(0.75, 1);
});

it("neither moves nor reads the game's generator", () => {
  const move = { actor: 'rolf', action: 'attack', target: 'orc' };
  const state = opening(rulesets.adventure, 'lesson');
  const before = JSON.stringify(state);
  const sampled = (random: number[]) =>
    odds(rulesets.adventure, { ...state, random } as never, move, { budget: 1, samples: 50 });
  expect(sampled(state.random)).toEqual(sampled([1, 2, 3, 4]));
  expect(JSON.stringify(state)).toBe(before);
});

it.each([
  [{ actor: 'nobody', action: 'attack', target: 'orc' }, 'UNKNOWN_CHARACTER'],
  [{ actor: 'rolf', action: 'cleave' }, 'UNKNOWN_ACTION'],
  [{ actor: 'rolf', action: 'attack', target: 'rolf' }, 'INVALID_TARGET'],
  [{ actor: 'rolf', action: 'wait' }, 'INVALID_ARGUMENT'],
])('refuses %j', (move, code) => {
  expect(odds(rulesets.adventure, opening(rulesets.adventure, 'lesson'), move)).toMatchObject({
    refusal: { code },
  });
});

describe('agrees with simulated battles', () => {
  const { definition } = rulesets.adventure;
  const camp = definition.encounters!.rescue;
  const BATTLES = 400;

  /** A level-10 rogue who acts first and uses only this action, in a camp that allows it. */
  function trial(action: string) {
    const sleepers =
      { fastAttack: ['knight'], signalPrisoner: ['archer'], freePrisoner: ['knight', 'archer'] }[
        action
      ] ?? [];
    const guard = (id: string) => ({
      id,
      class: 'orc',
      level: 4,
      conditions: sleepers.includes(id) ? ['asleep'] : [],
    });
    const user = {
      id: 'annalyn',
      class: 'rogue',
      level: 10,
      stats: { speed: 999 },
      actions: [action],
    };
    const teams = {
      heroes: [user, { id: 'dog', class: 'dog', health: 0 }, { id: 'prisoner', class: 'prisoner' }],
      monsters: [guard('knight'), guard('archer')],
    };
    const actions = {
      ...definition.actions,
      dragonfire: { ...definition.actions!.dragonfire, requires: true },
    };
    const strategies = { only: [{ use: action }], idle: [{ use: 'wait' }] };
    return compiled({
      ...definition,
      actions,
      turns: { initiative: 'user.speed', maxRounds: 1 },
      encounters: { duel: { ...camp, teams, strategies, wins: {}, expect: [] } },
    });
  }

  it.each([...Object.keys(definition.actions!), ...Object.keys(camp.actions!)])(
    'for %s',
    (action) => {
      const rules = trial(action);
      const result = odds(rules, opening(rules), { actor: 'annalyn', action });
      if (!result.ok) throw new Error(JSON.stringify(result));
      const dealt = Array.from({ length: BATTLES }, (_, seed) => {
        const { events } = watchBattle(rules, {
          encounter: 'duel',
          seed: `${seed}`,
          bot: 'idle',
          bots: { heroes: 'only' },
        });
        const from = events.findIndex(({ type }) => type === 'acted');
        expect(events[from]).toMatchObject({ action });
        const turn = events.slice(
          from,
          from +
            events
              .slice(from)
              .findIndex(({ type }) => type === 'turnStarted' || type === 'gameEnded'),
        );
        return turn.reduce(
          (sum, event) =>
            sum +
            (event.type === 'damaged' && event.character === result.odds.target ? event.amount : 0),
          0,
        );
      });
      const { exact, damage } = result.odds;
      expect(exact).toBe(true);
      expect(damage.map(({ amount }) => amount)).toEqual(
        expect.arrayContaining([...new Set(dealt)]),
      );
      // Kolmogorov and Smirnov's bound, which luck passes once in a thousand times.
      let below = 0;
      for (const { amount, chance } of damage) {
        below += chance;
        expect(
          Math.abs(dealt.filter((one) => one <= amount).length / BATTLES - below),
        ).toBeLessThan(1.95 / Math.sqrt(BATTLES));
      }
    },
  );
});

it('counts a hit only where a strike reaches the character', () => {
  const blast = { area: 'all', effects: [{ damage: 1 }] };
  expect(oddsOf(blast, {}, {}, 'a').hitChance).toBe(0);
  expect(oddsOf({ area: 'random', effects: [{ mana: -1 }] }).hitChance).toBe(1);
});

it.each([
  ['4d6kh3', 15869 / 1296],
  ['2d20kl1', 7.175],
  ['4d6dh1', 21 - 15869 / 1296],
  ['D20 + d%', 61],
  ['(user.level + 2)d6', 10.5],
  ['40d100', 2020],
  // The highest of n dice is below k only when all are.
  [
    '12d10kh1',
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].reduce((sum, k) => sum + 1 - ((k - 1) / 10) ** 12, 0),
  ],
])('gives the exact mean of %s', (damage, mean) => {
  const found = oddsOf({ effects: [{ damage }] });
  expect(found.exact).toBe(true);
  expect(found.mean).toBeCloseTo(mean, 6);
});

it('samples a roll that has no bound', () => {
  const found = oddsOf({ effects: [{ damage: '1d6!' }] });
  expect(found.exact).toBe(false);
  expect(found.mean).toBeCloseTo(4.2, 1);
});
