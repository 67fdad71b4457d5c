import { Lab, simulate, withValues } from '../src/index.js';
import { tuningConclusion } from '../src/internal/lab.js';
import { compiled } from './rules.js';

/** One roll of a d100 against the post's armour decides each fight. */
function range(expectations, constants = { guard: 90, bonus: 0, spare: 7 }) {
  const fight = (armour, winRate) => ({
    teams: { red: [{ class: 'archer' }], blue: [{ class: 'post', stats: { armour } }] },
    expect: { team: 'red', winRate },
  });
  return compiled({
    constants,
    stats: { armour: 0 },
    turns: { maxRounds: 1 },
    classes: {
      archer: { actions: ['shoot'], tactics: [{ use: 'shoot' }] },
      post: { tactics: [{ use: 'wait' }] },
    },
    actions: { shoot: { hit: 'd100 >= target.armour', effects: [{ damage: 100 }] } },
    encounters: Object.fromEntries(expectations.map((one, i) => [`e${i}`, fight(...one)])),
  });
}
const vary = (...keys) => keys.map((key) => ({ path: `constants.${key}`, low: 0, high: 100 }));
const valuesOf = ({ values }) => values.map(({ value }) => value);

it('finds several numbers at which every expectation holds, and leaves the rest alone', async () => {
  const rules = range([
    ['guard', [0.68, 0.72]],
    ['guard + bonus', [0.38, 0.42]],
  ]);
  const report = await new Lab().balance(rules, { vary: vary('guard', 'spare', 'bonus') });
  const [guard, spare, bonus] = valuesOf(report);
  expect([report.reached, spare]).toEqual([true, 7]);
  expect([Math.abs(guard - 31), Math.abs(guard + bonus - 61)].filter((miss) => miss > 2)).toEqual(
    [],
  );
  expect(report.battles).toBeLessThan(500_000);
});

it('changes nothing that holds, and otherwise as little as it can', async () => {
  const balanced = (band) =>
    new Lab().balance(range([['guard', band]]), { vary: vary('guard'), battles: 2000 });
  expect(valuesOf(await balanced([0.05, 0.6]))).toEqual([90]);
  const [guard] = valuesOf(await balanced([0.3, 0.9]));
  expect(guard).toBeGreaterThan(50);
  expect(guard).toBeLessThan(71);
});

it('finds its way off a plateau', async () => {
  const report = await new Lab().balance(range([['guard * 10', [0.4, 0.6]]]), {
    vary: vary('guard'),
    battles: 2000,
  });
  expect(report).toMatchObject({
    reached: true,
    values: [{ was: 90, value: expect.closeTo(5.5, -0.1) }],
  });
});

it('names the expectations that conflict', async () => {
  const rules = range([
    ['guard', [0.7, 0.8]],
    ['guard', [0.2, 0.3]],
    ['50', [0.4, 0.6]],
  ]);
  const { reached, conflicts } = await new Lab().balance(rules, {
    vary: vary('guard'),
    battles: 1000,
  });
  expect([reached, conflicts.map(({ encounter }) => encounter)]).toEqual([false, ['e0', 'e1']]);
});

it('reports and tunes the health that a win leaves', async () => {
  const hitting = (use) => ({ actions: [use], tactics: [{ use }] });
  const rules = compiled({
    constants: { stab: 2 },
    classes: { hero: hitting('hit'), thug: hitting('stab') },
    actions: { hit: { effects: [{ damage: 25 }] }, stab: { effects: [{ damage: 'stab' }] } },
    encounters: {
      alley: {
        teams: { heroes: [{ class: 'hero' }], thugs: [{ class: 'thug' }] },
        expect: { team: 'heroes', health: [0.69, 0.71] },
      },
    },
  });
  expect(simulate(rules, { encounter: 'alley', battles: 1 }).teams).toMatchObject({
    heroes: { health: 0.94 },
    thugs: { health: 0 },
  });
  const report = await new Lab().balance(rules, {
    vary: [{ path: 'constants.stab', low: 1, high: 30 }],
    battles: 5,
  });
  expect(report).toMatchObject({
    reached: true,
    values: [{ value: 10 }],
    verdicts: [{ figure: 'health', status: 'pass' }],
  });
});

it('fails an expectation of health when there is no win to judge', async () => {
  const { definition } = range([['500', [0, 1]]]);
  const e0 = { ...definition.encounters.e0, expect: { team: 'red', health: [0, 0.5] } };
  expect(
    (await new Lab().check(compiled({ ...definition, encounters: { e0 } }), { battles: 5 })).ok,
  ).toBe(false);
});

describe('with snipers and slingers', () => {
  const shooter = (aim) => ({ stats: { aim }, actions: ['shoot'], tactics: [{ use: 'shoot' }] });
  const rules = (count = 2) =>
    compiled({
      stats: { aim: 0 },
      turns: { maxRounds: 1 },
      classes: {
        sniper: shooter(0.8),
        slinger: shooter(0.2),
        post: { tactics: [{ use: 'wait' }] },
      },
      actions: { shoot: { hit: 'chance(user.aim)', effects: [{ damage: 100 }] } },
      encounters: {
        range: {
          teams: { red: [{ id: 'a', class: 'slinger', count }], blue: [{ class: 'post' }] },
        },
      },
    });
  const asked = { encounter: 'range', battles: 3000 };

  it('ranks every mix, and judges the classes', async () => {
    const report = await new Lab().parties(rules(), { ...asked, classes: ['slinger', 'sniper'] });
    expect(report.parties.map(({ classes, winRate }) => [classes.join(), winRate])).toEqual([
      ['sniper,sniper', expect.closeTo(0.96, 1.3)],
      ['slinger,sniper', expect.closeTo(0.84, 1.3)],
      ['slinger,slinger', expect.closeTo(0.36, 1.3)],
    ]);
    expect(report).toMatchObject({ tooStrong: ['sniper'], neverWorthTaking: ['slinger'] });
  });

  it('calls no class too strong for winning the only place', async () => {
    const report = await new Lab().parties(rules(1), { ...asked, classes: ['slinger', 'sniper'] });
    expect(report).toMatchObject({ tooStrong: [], neverWorthTaking: ['slinger'] });
  });

  it('tunes from 0 to 1 as a chance, as it sweeps', async () => {
    const vary = { path: 'classes.slinger.stats.aim', low: 0, high: 1 };
    const [value] = valuesOf(await new Lab().tune(rules(1), { ...asked, vary, winRate: 0.4 }));
    expect(value).toBeCloseTo(0.4, 1);
  });

  it.each([
    ['a percentage', { 'classes.slinger.stats.aim': '20%' }],
    ['a default', { 'classes.slinger.stats': {}, 'stats.aim': 0.2 }],
  ])('leaves %s as it is when all holds', async (_, values) => {
    const held = withValues(rules(1), {
      ...values,
      'encounters.range.expect': { team: 'red', winRate: [0.1, 0.9] },
    });
    const vary = [{ path: 'classes.slinger.stats.aim', low: 0, high: 1 }];
    expect((await new Lab().balance(held, { vary, battles: 500 })).values).toMatchObject([
      { was: 0.2, value: 0.2 },
    ]);
  });

  it.each(['slinger.aim', 'classes.slinger.aim', 'Slinger.Aim'])('completes the path %s', (path) =>
    expect(() => withValues(rules(), { [path]: 1 })).toThrow('Write classes.slinger.stats.aim'),
  );

  it('refuses too many mixes', async () => {
    await expect(
      new Lab().parties(rules(40), { ...asked, classes: ['slinger', 'sniper', 'post'] }),
    ).rejects.toThrow('861 mixes');
  });

  it.each([
    [{ path: 'encounters.range.teams.red.a.class', values: ['sniper', 'slinger'] }, 2],
    [{ path: 'classes.slinger.stats.aim', low: 0, high: 1 }, 11],
    [{ path: 'classes.slinger.stats.aim', low: 1, high: 2, whole: false }, 11],
    [{ path: 'encounters.range.teams.red.a.level', low: 0, high: 1 }, 2],
  ])('sweeps %j at %i points', async (axis, points) => {
    expect(
      (await new Lab().sweep(rules(), { ...asked, battles: 1, axes: [axis] })).points,
    ).toHaveLength(points);
  });
});

it("tunes several numbers for a campaign's enemies, and not for its party", async () => {
  const { definition } = range([['guard - bonus', [0, 1]]]);
  const campaigns = { road: { party: [{ class: 'archer' }], steps: [{ fight: 'e0' }] } };
  // The post wins whenever the one shot misses.
  const rules = withValues(compiled({ ...definition, campaigns }), {
    'classes.post': { actions: ['fell'] },
    actions: { ...definition.actions, fell: { effects: [{ damage: 100 }] } },
  });
  const wish = { encounter: 'road', team: 'enemies', winRate: 0.8, battles: 2000 };
  const found = await new Lab().tune(rules, { ...wish, vary: vary('guard', 'bonus') });
  const [guard, bonus] = valuesOf(found);
  // The party hits on this or more.
  expect(Math.abs(guard - bonus - 81)).toBeLessThanOrEqual(4);
});

describe.each([[['guard']], [['guard', 'spare']]])('a tuning of %j', (keys) => {
  const advice = (report, ranges) => tuningConclusion(report, ranges, String).join(' ');

  it("counts a campaign's draws as nobody's wins", async () => {
    // A miss ends the fight in a draw, and the post never wins.
    const { definition } = range([['guard', [0, 1]]]);
    const campaigns = { road: { party: [{ class: 'archer' }], steps: [{ fight: 'e0' }] } };
    const wish = { encounter: 'road', team: 'enemies', winRate: 0.55, battles: 300 };
    const report = await new Lab().tune(compiled({ ...definition, campaigns }), {
      ...wish,
      vary: vary(...keys),
    });
    expect(report).toMatchObject({
      reached: false,
      obstacle: 'NO_EFFECT',
      verdicts: [{ team: 'enemies', estimate: 0 }],
    });
  });

  it('advises no wider range where the fight is always won', async () => {
    const ranges = vary(...keys);
    const report = await new Lab().tune(range([['0', [0.6, 0.7]]]), {
      encounter: 'e0',
      vary: ranges,
      battles: 200,
    });
    expect(report.obstacle).toBe('NO_EFFECT');
    expect(advice(report, ranges)).toMatch(/Vary another\.$/);
  });

  it('names the end of the range that it ran into', async () => {
    const ranges = vary(...keys).with(0, { path: 'constants.guard', low: 60, high: 95 });
    const report = await new Lab().tune(range([['guard', [0.7, 0.8]]]), {
      encounter: 'e0',
      vary: ranges,
      battles: 500,
    });
    expect(advice(report, ranges)).toContain('Try a wider range, with constants.guard below 60');
  });

  it('asks for more battles where luck can explain the miss', async () => {
    // No number of wins out of 20 is in this range.
    const ranges = vary(...keys);
    const report = await new Lab().tune(range([['guard', [0.51, 0.54]]]), {
      encounter: 'e0',
      vary: ranges,
      battles: 20,
    });
    expect([report.reached, report.obstacle]).toEqual([false, 'TOO_FEW_BATTLES']);
    expect(advice(report, ranges)).not.toContain('wider');
  });
});

it('takes the nearest value where the win rate jumps past the one asked for, but not past an `expect`', async () => {
  const rules = range([['guard * 30', [0.5, 0.6]]]);
  const asked = {
    encounter: 'e0',
    vary: { path: 'constants.guard', low: 0, high: 3 },
    battles: 2000,
  };
  expect(await new Lab().tune(rules, { ...asked, winRate: 0.6 })).toMatchObject({
    reached: true,
    obstacle: 'JUMP',
    values: [{ value: 1 }],
  });
  expect(await new Lab().tune(rules, asked)).toMatchObject({ reached: false, obstacle: 'JUMP' });
});
