import { rulesets } from '@turnwright/game-core';
import { Lab, LabError, tunablePaths, withValues } from '../src/index.js';
import { compiled, firstWins, standoff } from './rules.js';

const lab = new Lab();
const duel = { encounter: 'duel', bot: 'random' };

describe('values', () => {
  it('names a member by its id, even for a key left to its default', () => {
    const changed = withValues(rulesets.adventure, {
      'encounters.lesson.teams.monsters.orc.level': 4,
    });
    expect(changed.definition.encounters!.lesson.teams.monsters[0].level).toBe(4);
    expect(
      rulesets.adventure.definition.encounters!.lesson.teams.monsters[0].level,
    ).toBeUndefined();
  });

  it.each([
    ['constants.pp', "unknown key 'pp'. Did you mean 'p'?"],
    ['encounters.duel.teams.first.zed.level', "unknown member 'zed'"],
    ['encounters.duel.teams.first.a.levl', "unknown key 'levl'. Did you mean 'level'?"],
    ['classes.gunner.stats.aims', "unknown stat 'aims'"],
    ['constants.p.deeper', 'is a single value'],
    ['actions.shot.cost', "unknown key 'shot'"],
  ])('refuses the path %s', (path, message) => {
    expect(() => withValues(standoff(), { [path]: 1 })).toThrow(message);
  });

  it('lists only paths that can be set', () => {
    const tunables = tunablePaths(rulesets.adventure, 'wolves');
    expect(tunables).toContainEqual({
      path: 'encounters.wolves.teams.monsters.wolf.count',
      value: 4,
    });
    const same = withValues(
      rulesets.adventure,
      Object.fromEntries(tunables.map(({ path, value }) => [path, value])),
    );
    expect(same.definition).toEqual(rulesets.adventure.definition);
  });
});

describe('sweep', () => {
  it('follows the closed form over a grid', async () => {
    const axes = [
      { path: 'constants.p', low: 0.1, high: 0.3, step: 0.1 },
      { path: 'constants.q', low: 0.2, high: 0.8, step: 0.6 },
    ];
    const { points } = await lab.sweep(standoff(), { ...duel, axes });
    expect(points.map(({ values }) => values.join())).toEqual([
      '0.1,0.2',
      '0.1,0.8',
      '0.2,0.2',
      '0.2,0.8',
      '0.3,0.2',
      '0.3,0.8',
    ]);
    for (const {
      values: [p, q],
      teams,
    } of points)
      expect(Math.abs(teams.first.winRate - firstWins(p, q))).toBeLessThan(0.016);
  });

  it.each([
    [{ path: 'constants.p', low: 1, high: 0 }, 'from a lower number to a higher'],
    [{ path: 'constants.p', low: 0, high: 1, step: 0 }, 'must be above 0'],
    [{ path: 'constants.p', low: 0, high: 1, step: 1e-9 }, 'may have 1000 points'],
    [
      { path: 'encounters.duel.teams.first.a.count', low: 1, high: 500 },
      'count must be a whole number from 0 to 200',
    ],
  ])('refuses %j before any battle', async (axis, message) => {
    const run = jest.fn();
    await expect(new Lab({ run }).sweep(standoff(), { ...duel, axes: [axis] })).rejects.toThrow(
      message,
    );
    expect(run).not.toHaveBeenCalled();
  });
});

describe('tune', () => {
  it.each([
    ['rises', 'constants.p', 0.7, 7 / 13],
    ['falls', 'constants.q', 0.5, 3 / 7],
  ])('finds the closed form when the curve %s', async (_, path, winRate, exact) => {
    const report = await lab.tune(standoff(), {
      ...duel,
      vary: { path, low: 0.05, high: 0.95 },
      winRate,
      battles: 20_000,
    });
    expect(report.reached).toBe(true);
    const [[{ value }], [{ estimate }]] = [report.values, report.verdicts];
    expect(Math.abs(value - exact)).toBeLessThan(0.015);
    expect(Math.abs(estimate - winRate)).toBeLessThan(0.012);
    expect(estimate).not.toBe(report.probes.find((probe) => probe.value === value)!.winRate);
  });

  it('tries whole values between whole ends, and finds a hump between two low ends', async () => {
    const rules = withValues(standoff(), {
      'encounters.duel.teams.first.a.stats.aim': '1 - abs(p - 50) / 50',
    });
    const report = await lab.tune(rules, {
      ...duel,
      vary: { path: 'constants.p', low: 0, high: 100 },
      winRate: 0.7,
    });
    expect(report).toMatchObject({ reached: true, values: [{ value: 27 }] });
    expect(report.probes.every(({ value }) => Number.isInteger(value))).toBe(true);
  });

  it('gives the nearest when no value gets there', async () => {
    const report = await lab.tune(standoff(), {
      ...duel,
      vary: { path: 'constants.p', low: 0.1, high: 0.3 },
      winRate: 0.9,
    });
    expect(report).toMatchObject({ reached: false, values: [{ value: 0.3 }] });
  });

  it('refuses a percentage as the target', async () => {
    await expect(
      lab.tune(standoff(), {
        ...duel,
        vary: { path: 'constants.p', low: 0, high: 1 },
        winRate: 70,
      }),
    ).rejects.toThrow(LabError);
  });
});

describe('compare', () => {
  it('brackets the true change', async () => {
    const { first, second } = (
      await lab.compare(standoff(0.3), standoff(0.35), { bot: 'random', battles: 10000 })
    ).encounters[0].teams;
    const truth = firstWins(0.35, 0.5) - firstWins(0.3, 0.5);
    expect(first.interval[0]).toBeLessThan(truth);
    expect(first.interval[1]).toBeGreaterThan(truth);
    expect([first.noise, second.change]).toEqual([false, -first.change]);
  });

  it('calls noise noise about 95% of the time when only the order of the rolls changes', async () => {
    const reshuffled = withValues(standoff(), {
      'actions.shoot.hit': 'd6 > 0 and chance(user.aim)',
    });
    let noise = 0;
    for (let seed = 0; seed < 200; seed++) {
      noise += Number(
        (await lab.compare(standoff(), reshuffled, { bot: 'random', seed, battles: 200 }))
          .encounters[0].teams.first.noise,
      );
    }
    expect(noise).toBeGreaterThan(180);
    expect(noise).toBeLessThan(200);
  });

  it('finds no change at all between the same rules, and lists what only one has', async () => {
    const { definition } = standoff();
    const more = compiled({
      ...definition,
      encounters: { ...definition.encounters, extra: definition.encounters!.duel },
    });
    expect(await lab.compare(standoff(), more, { bot: 'random' })).toMatchObject({
      added: ['extra'],
      removed: [],
      encounters: [{ teams: { first: { change: 0, noise: true } } }],
    });
  });
});

it('ablate takes each action, piece of gear and style from one team only, and measures the loss', async () => {
  const { definition } = standoff();
  const equipped = compiled({
    ...definition,
    gear: { scope: { add: { aim: 0.2 } }, hat: {} },
    styles: { calm: { add: { aim: 0.1 } } },
  });
  const rules = withValues(equipped, {
    'encounters.duel.teams.first.a.gear': ['scope', 'hat'],
    'encounters.duel.teams.first.a.style': 'calm',
  });
  const { without } = await lab.ablate(rules, { ...duel, battles: 10000 });
  const expected = {
    shoot: 0,
    scope: firstWins(0.4, 0.5),
    calm: firstWins(0.5, 0.5),
    hat: firstWins(0.6, 0.5),
  };
  expect(without.map(({ key }) => key)).toEqual(Object.keys(expected));
  for (const { key, winRate } of without)
    expect(Math.abs(winRate - expected[key as 'hat'])).toBeLessThan(0.016);
  expect(without.map(({ noise }) => noise)).toEqual([false, false, false, true]);
});

it('check passes, fails, or calls a figure borderline', async () => {
  const expectations = [
    { team: 'first', winRate: [0.4, 0.5], rounds: [2, 3] },
    { team: 'second', winRate: [0.4, 0.55] },
    { team: 'first', bot: 'idle', winRate: [0, 0.01] },
  ];
  const rules = standoff(0.3, 0.5, {
    expect: expectations,
    strategies: { idle: [{ use: 'wait' }] },
  });
  const { ok, verdicts } = await lab.check(rules, { bot: 'random', battles: 2000 });
  expect([ok, ...verdicts.map(({ status }) => status)]).toEqual([
    false,
    'pass',
    'fail',
    'borderline',
    'pass',
  ]);
});

it('ablates an action, and not the others that have its key as a tag', async () => {
  const { definition } = standoff();
  const actions = {
    shoot: { ...definition.actions!.shoot, tags: ['dud'] },
    dud: { requires: false, effects: [] },
  };
  const rules = compiled({
    ...definition,
    actions,
    classes: { gunner: { actions: ['shoot', 'dud'] } },
  });
  const { without } = await lab.ablate(rules, { ...duel, battles: 100 });
  expect(without.find(({ key }) => key === 'dud')!.change).toBe(0);
});

it('says at which value of a sweep the rules are at fault', async () => {
  const rules = withValues(standoff(), { 'actions.shoot.hit': 'chance(0.1 / user.aim)' });
  const axes = [{ path: 'constants.p', low: -1, high: 1 }];
  await expect(lab.sweep(rules, { ...duel, axes, battles: 10 })).rejects.toMatchObject({
    seed: '1/0',
    variant: { values: { 'constants.p': 0 } },
  });
});
