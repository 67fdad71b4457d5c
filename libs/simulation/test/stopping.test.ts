import { nextFraction, seedRandom } from '@turnwright/game-core/internal/engine';
import { Lab, runJob, simulate, withValues } from '../src/index.js';
import { wilson } from '../src/statistics.js';
import { CONFIDENCE, isRateWithin, isSurelyNot, looksOf, MOST_BATTLES } from '../src/stopping.js';
import { compiled } from './rules.js';

/** One flip decides each battle. */
const coin = (chance, more = {}, classes = {}) =>
  compiled({
    constants: { p: 0.5 },
    stats: { maxHealth: 1, aim: chance },
    classes: { us: { actions: ['flip'] }, them: { actions: ['fell'] }, ...classes },
    actions: {
      flip: { hit: 'chance(user.aim)', effects: [{ damage: 1 }] },
      fell: { effects: [{ damage: 1 }] },
    },
    encounters: { toss: { teams: { us: [{ class: 'us' }], them: [{ class: 'them' }] }, ...more } },
  });
const quickly = { bot: 'random' };
const shareOf = async (runs, holds) => {
  let count = 0;
  for (let seed = 0; seed < runs; seed++) count += Number(await holds(seed));
  return count / runs;
};

describe('on coin flips', () => {
  const looks = looksOf({ battles: MOST_BATTLES, seed: '', stopsWhenSure: true });
  function flipUntil(chance, seed, isSure) {
    const random = seedRandom(`${chance} ${seed}`);
    let [wins, flips] = [0, 0];
    for (const look of looks) {
      for (; flips < look; flips++) wins += Number(nextFraction(random) < chance);
      if (isSure(wins, flips)) break;
    }
    return { wins, flips };
  }

  it.each([0.02, 0.3, 0.5, 0.7, 0.95])(
    'is wrong less than once in 100, at worst, about an edge of %d',
    async (edge) => {
      const sides = Array.from({ length: 1500 }, (_, seed) => {
        const { wins, flips } = flipUntil(edge, seed, (won, all) => isSurelyNot(won, all, edge));
        return flips < MOST_BATTLES ? Math.sign(wins / flips - edge) : 0;
      });
      // The true rate may be a hair to either side of the edge, so each side counts as the wrong one.
      for (const wrong of [-1, 1])
        expect(sides.filter((side) => side === wrong).length / sides.length).toBeLessThanOrEqual(
          1 - CONFIDENCE + 0.004,
        );
    },
  );

  it.each([0.01, 0.05, 0.2, 0.5, 0.9])(
    'gives intervals that hold %d 19 times in 20, though it stops early',
    async (chance) => {
      const held = await shareOf(1500, (seed) => {
        const { wins, flips } = flipUntil(
          chance,
          seed,
          (won, all) => all >= 100 && isRateWithin(won, all),
        );
        const [low, high] = wilson(wins, flips);
        return low <= chance && chance <= high;
      });
      expect(held).toBeGreaterThan(0.935);
    },
  );

  it('has check judge a range rightly, from few battles', async () => {
    const expecting = { expect: { team: 'us', winRate: [0.6, 0.8] } };
    for (const [chance, ok] of [
      [0.7, true],
      [0.5, false],
    ]) {
      const rules = coin(chance, expecting);
      const reports = await Promise.all(
        [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => new Lab().check(rules, { seed, ...quickly })),
      );
      expect(reports).toMatchObject(Array(8).fill({ ok, confidence: 0.99 }));
      expect(Math.max(...reports.map(({ verdicts }) => verdicts[0].battles))).toBeLessThanOrEqual(
        1000,
      );
    }
  });

  it('finds the fair level, where its neighbours are five points off', async () => {
    const rules = coin('0.05 + level / 10');
    const right = await shareOf(60, async (seed) => {
      const { encounters } = await new Lab().fairLevels(rules, { winRate: 0.7, seed, ...quickly });
      return encounters[0].level === 7;
    });
    expect(right).toBeGreaterThan(0.96);
  });

  it('finds the best party, and plays the worst only briefly', async () => {
    const classes = Object.fromEntries(
      [2, 4, 6, 7].map((aim) => [`c${aim}`, { stats: { aim: aim / 10 }, actions: ['flip'] }]),
    );
    const rules = coin(0, {}, classes);
    const right = await shareOf(30, async (seed) => {
      const { parties } = await new Lab().parties(rules, {
        encounter: 'toss',
        classes: Object.keys(classes),
        seed,
        ...quickly,
      });
      return parties[0].classes[0] === 'c7' && parties.at(-1).battles <= 150;
    });
    expect(right).toBe(1);
  });
});

it('stops a one-sided fight sooner than an even one, and plays a given number whole', () => {
  const played = (chance, battles) =>
    simulate(coin(chance), { encounter: 'toss', battles, ...quickly }).battles;
  expect([played(1), played(0.5), played(1, 777)]).toEqual([250, 2500, 777]);
});

it('stops at the same place on any number of threads, in whatever order they answer', async () => {
  const rules = coin(
    'p * (1 + level / 10)',
    { expect: { team: 'us', winRate: [0.4, 0.6] } },
    { other: { actions: ['flip'], stats: { aim: 0.6 } } },
  );
  const ask = (lab) => async () => [
    await lab.simulate(rules, { encounter: 'toss' }),
    await lab.check(rules),
    await lab.fairLevels(rules, { winRate: 0.8 }),
    await lab.parties(rules, { encounter: 'toss', classes: ['us', 'other'] }),
    await lab.compare(rules, withValues(rules, { 'constants.p': 0.55 })),
    await lab.overview(rules),
  ];
  let jobs = 0;
  async function run(job) {
    for (let turn = (jobs++ * 7) % 5; turn > 0; turn--) await null;
    return runJob(JSON.parse(JSON.stringify(job)));
  }
  const alone = await ask(new Lab())();
  expect(alone[0]).toEqual(simulate(rules, { encounter: 'toss' }));
  for (const threads of [2, 5]) expect(await ask(new Lab({ threads, run }))()).toEqual(alone);
});
