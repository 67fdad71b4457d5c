import { rulesets } from '@turnwright/game-core';
import fc from 'fast-check';
import { BattleFault, Lab, runJob, simulate, watchBattle, type Job } from '../src/index.js';
import { arena, compiled, firstWins, standoff } from './rules.js';

const duel = { encounter: 'duel', bot: 'random' };

it('finds the win rate and the mean length that the closed form gives', () => {
  const report = simulate(standoff(0.3, 0.5), { ...duel, battles: 100_000 });
  expect(Math.abs(report.teams.first.winRate - firstWins(0.3, 0.5))).toBeLessThan(0.005);
  expect(Math.abs(report.rounds.mean - 1 / 0.65)).toBeLessThan(0.01);
  expect(report.teams.first.wins + report.teams.second.wins + report.draws).toBe(100_000);
  expect(report.rounds.histogram[0].battles / 100_000).toBeCloseTo(0.65, 2);
});

it('gives intervals that cover the truth about 95% of the time', () => {
  const [rules, truth] = [standoff(), firstWins(0.3, 0.5)];
  const covered = Array.from(
    { length: 1000 },
    (_, seed) => simulate(rules, { ...duel, battles: 300, seed }).teams.first.interval,
  ).filter(([low, high]) => low <= truth && truth <= high);
  expect(covered.length).toBeGreaterThan(930);
  expect(covered.length).toBeLessThan(970);
});

it("gives Wilson's interval", () => {
  const [low, high] = simulate(standoff(1, 0), { ...duel, battles: 10 }).teams.first.interval;
  expect([low.toFixed(4), high]).toEqual(['0.7225', 1]);
});

it('counts damage without overkill, healing, survival, uses and shares', () => {
  const rules = arena(
    {
      sting: { uses: 1, effects: [{ damage: 30 }, { apply: 'venom' }, { heal: 5, to: 'user' }] },
      never: { requires: false, effects: [{ damage: 1 }] },
    },
    { self: { health: 90 }, conditions: { venom: { triggers: { turnStart: [{ damage: 40 }] } } } },
  );
  const report = simulate(rules, { ...duel, battles: 3 });
  expect(report.actions).toBe(6);
  expect(report.characters).toMatchObject([
    { id: 'a', damageDealt: 100, damageTaken: 10, healing: 5, survival: 1 },
    { id: 'b', damageDealt: 10, damageTaken: 100, healing: 0, survival: 0 },
  ]);
  expect(report.sources.filter(({ team }) => team === 'first')).toMatchObject([
    { key: 'sting', uses: 1, damageShare: 0.3 },
    { key: 'never', uses: 0 },
    { key: 'venom', kind: 'condition', damageShare: 0.7 },
  ]);
});

it('names a typical win and loss that play out that way when watched', () => {
  const options = { encounter: 'wolves', seed: 'x' };
  const { heroes } = simulate(rulesets.adventure, { ...options, battles: 200 }).teams;
  const ending = (seed: string | null) =>
    watchBattle(rulesets.adventure, { ...options, seed: seed! }).events.at(-1);
  expect(ending(heroes.typicalWin)).toMatchObject({ type: 'gameEnded', winner: 'heroes' });
  expect(ending(heroes.typicalLoss)).toMatchObject({ type: 'gameEnded', winner: 'monsters' });
});

it('gives the same report however the battles are split, and in whatever order jobs end', async () => {
  const options = { encounter: 'cave', battles: 150, bots: { heroes: 'random' } };
  const expected = simulate(rulesets.adventure, options);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 9 }), fc.scheduler(), async (threads, scheduler) => {
      const run = (job: Job) =>
        scheduler.schedule(Promise.resolve(JSON.parse(JSON.stringify(runJob(job)))));
      expect(
        await scheduler.waitFor(new Lab({ run, threads }).simulate(rulesets.adventure, options)),
      ).toEqual(expected);
    }),
    { seed: 1, numRuns: 8 },
  );
});

it('rolls starting conditions afresh for each battle', () => {
  const rules = arena(
    { kill: { effects: [{ damage: 100 }] } },
    { self: { conditions: ['dazed'] }, conditions: { dazed: { skipsTurn: true, duration: 'd3' } } },
  );
  expect(
    simulate(rules, { ...duel, battles: 100 }).rounds.histogram.map(({ rounds }) => rounds),
  ).toEqual([2, 3, 4]);
});

it('answers from the battles so far when it is stopped', async () => {
  const signal = { aborted: false };
  const lab = new Lab({ signal, onProgress: (done) => (signal.aborted = done >= 50) });
  const report = await lab.simulate(standoff(), { ...duel, battles: 1_000_000 });
  expect(report.battles).toBeLessThan(1000);
  expect(report).toEqual(simulate(standoff(), { ...duel, battles: report.battles }));
});

it('stops at the first fault on any number of threads, and names a seed that shows it', async () => {
  const rules = arena({ risky: { effects: [{ damage: '100 / (d100 - 1)' }] } });
  const faults = await Promise.all(
    [1, 5].map((threads) => new Lab({ threads }).simulate(rules, duel).catch((error) => error)),
  );
  expect(faults[0]).toBeInstanceOf(BattleFault);
  expect(faults[0].fault.path).toBe('actions.risky.effects.0.damage');
  expect(faults[1].seed).toBe(faults[0].seed);
  expect(watchBattle(rules, { ...duel, seed: faults[0].seed }).fault).toEqual(faults[0].fault);
});

it.each([
  [{ encounter: 'dule' }, "unknown encounter 'dule'. Did you mean 'duel'?"],
  [{ bot: 'gredy' }, "unknown bot 'gredy'. Did you mean 'greedy'?"],
  [{ bots: { frist: 'random' } }, "unknown team 'frist'. Did you mean 'first'?"],
  [{ battles: 0.5 }, 'battles must be a whole number'],
])('refuses %j', (wrong, message) => {
  expect(() => simulate(standoff(), { ...duel, ...wrong })).toThrow(message);
});

it('refuses rules with free turns, where no battle would end', () => {
  expect(() => simulate(compiled({ ...standoff().definition, turns: 'free' }), duel)).toThrow(
    'free turns',
  );
});

it("does not count harm to one's own side as damage dealt", () => {
  const rules = arena({ ram: { effects: [{ damage: 100 }, { damage: 7, to: 'user' }] } });
  expect(simulate(rules, { ...duel, battles: 1 }).characters[0]).toMatchObject({
    damageDealt: 100,
    damageTaken: 7,
  });
});
