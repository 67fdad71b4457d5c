import fc from 'fast-check';
import { simulate } from '../src/index.js';
import { compiled, firstWins, standoff } from './rules.js';
import { bestWinRate } from './solver.js';

const between = (min, max) => fc.integer({ min, max });
const hit = (min, max) => between(min, max).map((percent) => `chance(${percent}%)`);
const dealing = (min, max) =>
  between(min, max).map((blows) => [{ damage: `${2 * blows} * user.might` }]);
const action = (parts, fixed = {}) =>
  fc.record(parts, { noNullPrototype: true }).map((drawn) => ({ ...drawn, ...fixed }));
const self = (...effects) => ({ target: 'self', effects });

const SKILLS = {
  wild: action({ hit: hit(20, 60), effects: dealing(3, 6) }),
  bolt: action({ cost: between(2, 6), effects: dealing(3, 5) }),
  potion: between(3, 7).map((half) => ({ ...self({ heal: 2 * half }), uses: 1 })),
  stun: action(
    { hit: hit(50, 90) },
    { cooldown: 2, effects: [{ damage: 2 }, { apply: 'stunned' }] },
  ),
  venom: action({ cost: between(0, 4) }, { effects: [{ apply: 'poisoned' }] }),
  rage: action({ cost: between(0, 4) }, self({ apply: 'strong' })),
  sweep: action({ hit: hit(60, 90), effects: dealing(1, 2) }, { area: 'all' }),
};

const games = fc
  .record({
    skills: fc.record(SKILLS),
    known: fc.subarray(Object.keys(SKILLS), { minLength: 2, maxLength: 3 }),
    jab: action({ hit: hit(70, 95), effects: dealing(2, 2) }),
    bite: action({ hit: hit(60, 90), effects: dealing(2, 3) }),
    health: between(13, 22),
    foes: fc.oneof(
      between(14, 24).map((one) => [one]),
      fc.tuple(between(4, 8), between(4, 8)),
    ),
  })
  .map(({ skills, known, jab, bite, health, foes }) =>
    compiled({
      stats: { might: 1, maxMana: 6 },
      turns: { maxRounds: 10 },
      conditions: {
        stunned: { duration: 1, skipsTurn: true },
        poisoned: { duration: 3, triggers: { turnStart: [{ damage: 2 }] } },
        strong: { duration: 3, multiply: { might: 2 } },
      },
      actions: { ...skills, jab, bite },
      classes: {
        hero: { actions: ['jab', ...known] },
        beast: { actions: ['bite'], tactics: [{ use: 'bite' }] },
      },
      encounters: {
        duel: {
          teams: {
            us: [{ class: 'hero', stats: { maxHealth: health } }],
            them: foes.map((maxHealth, i) => ({
              id: `beast${i}`,
              class: 'beast',
              stats: { maxHealth },
            })),
          },
        },
      },
    }),
  );

it('solves a fight whose answer is known', () => {
  expect(bestWinRate(standoff(0.3, 0.5))).toBeCloseTo(firstWins(0.3, 0.5), 6);
});

// docs/balance-lab.md gives these figures. SHOW=1 prints them.
it('has the default bot fall little short of perfect play, and the careless one between it and random', () => {
  const shortfalls = { tactics: [], careless: [], random: [] };
  for (const rules of fc.sample(games, { seed: 1, numRuns: 70, unbiased: true })) {
    const best = bestWinRate(rules);
    // Where the best player hardly wins, or anyone does, no bot can be told from another.
    if (best < 0.2 || best > 0.99) continue;
    for (const [bot, all] of Object.entries(shortfalls))
      all.push(
        best -
          simulate(rules, { encounter: 'duel', battles: 1000, bots: { us: bot } }).teams.us.winRate,
      );
  }
  const [careful, careless, random] = Object.values(shortfalls).map((all) => ({
    games: all.length,
    mean: all.reduce((sum, one) => sum + one) / all.length,
    median: all.sort((a, b) => a - b)[all.length >> 1],
    least: all[0],
    worst: all.at(-1),
  }));
  if (process.env.SHOW) console.table({ careful, careless, random });
  expect(careful.games).toBeGreaterThan(30);
  expect(careful.least).toBeGreaterThan(-0.05);
  expect(careful.mean).toBeLessThan(0.12);
  expect(careless.mean).toBeGreaterThan(careful.mean + 0.03);
  expect(random.mean).toBeGreaterThan(careless.mean + 0.03);
}, 600_000);
