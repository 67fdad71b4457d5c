import { restoreRuleset } from '@turnwright/game-core';
import { Lab, simulate, withValues } from '../src/index.js';
import { ablationConclusion } from '../src/internal/lab.js';
import { matchupOf } from '../src/battles/matchup.js';
import { without } from '../src/lab/take-away.js';
import { compiled } from './rules.js';

const using = (...actions) => ({ actions, tactics: actions.map((use) => ({ use })) });
const codes = ({ warnings }) => warnings.map(({ code }) => code);

/** The hero always wins in four blows, and is stabbed three times. */
const alley = (stab) =>
  compiled({
    constants: { stab },
    gear: { club: { add: { might: 5 } } },
    stats: { might: 20 },
    classes: {
      hero: { ...using('hit'), stats: { maxHealth: '90 + 10 * level' } },
      thug: using('stab'),
    },
    actions: {
      hit: { effects: [{ damage: 'user.might' }] },
      stab: { effects: [{ damage: 'stab + d2 - 1' }] },
    },
    encounters: {
      alley: {
        teams: { heroes: [{ class: 'hero', gear: ['club'] }], thugs: [{ class: 'thug' }] },
        expect: { team: 'heroes', winRate: [0.9, 1] },
      },
    },
  });
const asked = { encounter: 'alley', battles: 200 };

it('compares the health that a win leaves, and the rounds', async () => {
  const [change] = (await new Lab().compare(alley(1), alley(28), { battles: 200 })).encounters;
  expect(change.teams.heroes).toMatchObject({
    noise: true,
    health: { before: expect.closeTo(0.955, 2), after: expect.closeTo(0.145, 2), noise: false },
  });
  expect([change.teams.thugs.health, change.rounds.noise]).toEqual([null, true]);
  const [same] = (await new Lab().compare(alley(1), alley(1), { battles: 200 })).encounters;
  expect(same.teams.heroes.health.noise).toBe(true);
});

it('finds what a thing is worth in health, in a fight that is always won', async () => {
  const report = await new Lab().ablate(alley(10), asked);
  const club = report.without.find(({ key }) => key === 'club');
  expect(club).toMatchObject({
    noise: true,
    health: { change: expect.closeTo(-0.105, 2), noise: false },
  });
  expect(ablationConclusion({ ...report, without: [club] }, String)).toMatch(/^Club matters most/);
});

it("takes an action or a style from a team's summons, and not from the enemy's", async () => {
  const rules = compiled({
    stats: { fangs: 10 },
    turns: { maxRounds: 6 },
    styles: { wild: { add: { fangs: 90 } } },
    classes: {
      caller: using('call'),
      wolf: {
        style: 'wild',
        actions: ['bite'],
        tactics: [{ use: 'bite', pick: "if(has(target, 'caller'), 1, 0)" }],
      },
    },
    actions: {
      call: { target: 'self', uses: 1, effects: [{ summon: 'wolf' }] },
      bite: { effects: [{ damage: 'user.fangs' }] },
    },
    encounters: {
      // The first wolf to bite fells the other caller.
      den: {
        teams: { us: [{ id: 'a', class: 'caller' }], them: [{ id: 'b', class: 'caller' }] },
        wins: { us: 'not alive(b)', them: 'not alive(a)' },
      },
    },
  });
  const ours = await new Lab().ablate(rules, { encounter: 'den', battles: 20 });
  expect(ours.baseline.winRate).toBe(1);
  expect(Object.fromEntries(ours.without.map(({ key, winRate }) => [key, winRate]))).toEqual({
    call: 0,
    bite: 0,
    wild: 0,
  });
  // Their wolf must keep its bite and its style, or these would be draws.
  for (const thing of ours.without) {
    const lamed = without(matchupOf(rules, 'den', {}), 'us', thing);
    expect(simulate(lamed, { encounter: 'den', battles: 5 }).teams.them.winRate).toBe(1);
  }
});

it('says when a number takes the place of a formula', async () => {
  const path = 'classes.hero.stats.maxHealth';
  const swept = await new Lab().sweep(alley(1), { ...asked, axes: [{ path, values: [50] }] });
  const tuned = await new Lab().tune(alley(1), { ...asked, vary: { path, low: 1, high: 9 } });
  for (const { warnings } of [swept, tuned])
    expect(warnings[0]).toMatchObject({
      code: 'REPLACES_FORMULA',
      message: expect.stringContaining('90 + 10 * level'),
    });
  const axes = [{ path: 'constants.stab', values: [1] }];
  expect(codes(await new Lab().sweep(alley(1), { ...asked, axes }))).not.toContain(
    'REPLACES_FORMULA',
  );
});

it("gives a report's warnings with every study, whether or not all holds", async () => {
  const [lab, rules] = [new Lab(), alley(1)];
  const reports = [
    await lab.check(rules, { battles: 200 }),
    await lab.tune(rules, { ...asked, vary: { path: 'constants.stab', low: 1, high: 2 } }),
    await lab.sweep(rules, { ...asked, axes: [{ path: 'constants.stab', values: [1, 2] }] }),
    await lab.ablate(rules, asked),
    await lab.compare(rules, rules, { battles: 200 }),
    await lab.parties(rules, { ...asked, classes: ['hero'] }),
  ];
  expect([reports[0].ok, reports[1].reached]).toEqual([true, true]);
  expect(reports.map(codes)).toEqual(reports.map(() => ['ORDER_AS_LISTED']));
});

describe('slips', () => {
  it('are refused in a value that is set', () => {
    expect(() => withValues(alley(1), { 'constants.stab': '5-10' })).toThrow('between(5, 10)');
  });

  it('do not stop a range from starting at no health', async () => {
    const axes = [{ path: 'classes.thug.stats.maxHealth', low: 0, high: 10, step: 10 }];
    expect((await new Lab().sweep(alley(1), { ...asked, axes })).points).toHaveLength(2);
  });

  it("do not stop a study of a stored game's rules", async () => {
    const { ruleset } = restoreRuleset({
      ...alley(1).definition,
      constants: { stab: '1-3', spare: 1 },
    });
    const axes = [{ path: 'constants.spare', values: [2] }];
    const { points } = await new Lab().sweep(ruleset, { ...asked, axes });
    expect(points[0].teams.heroes.winRate).toBe(1);
    expect((await new Lab().ablate(ruleset, asked)).baseline.winRate).toBe(1);
  });
});
