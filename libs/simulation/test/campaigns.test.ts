import { Lab, runJob, simulateCampaign, watchBattle } from '../src/index.js';
import { compiled } from './rules.js';

/** Each fight costs the first hero `stab` health. */
const trek = (steps, more = {}) =>
  compiled({
    constants: { stab: 30 },
    pools: { gold: { max: 99, start: 5, shared: true }, salves: { max: 1, shared: true } },
    turns: { initiative: '-user.maxHealth' },
    classes: {
      hero: {
        actions: ['slay', 'salve'],
        tactics: [{ use: 'slay' }, { use: 'salve', if: 'user.health < 20 and user.level > 1' }],
      },
      thug: { stats: { maxHealth: 1 }, actions: ['stab'], tactics: [{ use: 'stab' }] },
    },
    actions: {
      slay: { effects: [{ damage: 10 }] },
      stab: { effects: [{ damage: 'stab' }] },
      salve: {
        target: 'self',
        betweenFights: true,
        spends: { salves: 1 },
        effects: [{ heal: 50 }],
      },
    },
    gear: { mail: { takes: { physical: 0.5 } } },
    encounters: { alley: { teams: { heroes: [{ class: 'hero' }], thugs: [{ class: 'thug' }] } } },
    campaigns: { trek: { party: [{ class: 'hero' }], steps, ...more } },
  });
const run = (rules, battles = 1) => simulateCampaign(rules, { campaign: 'trek', battles });
const fights = (repeat) => ({ repeat, steps: [{ fight: 'alley' }] });

it.each([
  ['three fights', [fights(3)], 1],
  ['four', [fights(4)], 0],
  ['four with a rest', [fights(3), { effects: [{ heal: 25 }] }, fights(1)], 1],
  ['four in mail from the bag', [{ gear: ['mail'] }, fights(4)], 1],
  ['four with a salve between', [{ experience: 100 }, fights(4)], 1],
])('plays %s to the right end', (_, steps, winRate) => {
  expect(run(trek(steps)).winRate).toBe(winRate);
});

it('has a row for each fight step, with how the party enters it', () => {
  const report = run(
    trek([
      { fight: 'alley', experience: 350 },
      { id: 'second', fight: 'alley' },
      fights(9),
      { id: 'never', fight: 'alley' },
    ]),
  );
  expect(report.fights).toMatchObject([
    { id: 'alley', reached: 1, level: 1, health: 1, winRate: 1, rounds: 1 },
    { id: 'second', level: 3, health: 1 },
    { id: 'alley#2', reached: 4, lostHere: 1, winRate: 0.75, health: (0.7 + 0.4 + 0.6 + 0.3) / 4 },
    { id: 'never', reached: 0 },
  ]);
});

const FORK = [
  {
    choose: [
      { name: 'Ferry', spends: { gold: 10 }, pick: 1 },
      { name: 'Hills' },
      { name: 'Town', steps: [fights(4)] },
      { name: 'Cliff', pick: -1, steps: [fights(4)] },
    ],
  },
];

it('draws among the open options with the highest pick, the same on any number of threads', async () => {
  const report = run(trek(FORK), 4000);
  expect(Math.abs(report.winRate - 0.5)).toBeLessThan(0.025);
  const lab = new Lab({ threads: 3, run: async (job) => runJob(JSON.parse(JSON.stringify(job))) });
  expect(await lab.simulateCampaign(trek(FORK), { campaign: 'trek', battles: 4000 })).toEqual(
    report,
  );
  const { events } = watchBattle(trek(FORK), { encounter: 'trek', seed: report.typicalLoss });
  expect(events.at(-1)).toMatchObject({ type: 'campaignEnded', won: false });
});

it('is swept, tuned, checked and compared like an encounter', async () => {
  const [lab, rules, battles] = [
    new Lab(),
    trek([fights(4)], { expect: { winRate: [0.9, 1] } }),
    3,
  ];
  const range = { path: 'constants.stab', low: 20, high: 30 };
  const { points } = await lab.sweep(rules, {
    encounter: 'trek',
    battles,
    axes: [{ ...range, step: 10 }],
  });
  expect(points.map(({ teams }) => teams.party.winRate)).toEqual([1, 0]);
  expect((await lab.tune(rules, { encounter: 'trek', battles, vary: range })).values[0].value).toBe(
    24,
  );
  expect((await lab.check(rules, { battles })).verdicts).toMatchObject([
    { encounter: 'trek', status: 'fail' },
  ]);
  expect(
    (await lab.compare(rules, trek([fights(3)]), { battles })).encounters[1].teams.party.change,
  ).toBe(1);
});

it('says so when campaigns are lost to draws, and where', () => {
  const rules = compiled({
    turns: { initiative: 'd20', maxRounds: 5 },
    classes: { hero: { actions: ['hit'] }, post: {} },
    actions: { hit: { effects: [{ damage: 30 }] } },
    encounters: {
      fence: { teams: { heroes: [{ class: 'hero' }], posts: [{ class: 'post' }] } },
      wall: { teams: { heroes: [{ class: 'hero' }], posts: [{ class: 'post', count: 2 }] } },
    },
    campaigns: {
      trek: { party: [{ class: 'hero' }], steps: [{ fight: 'fence' }, { fight: 'wall' }] },
    },
  });
  expect(run(rules, 4)).toMatchObject({
    winRate: 0,
    typicalLoss: '1/0',
    warnings: [
      {
        code: 'MOSTLY_DRAWS',
        message:
          "4 of 4 campaigns were lost to a draw. In a typical one, at 'wall', the 5 rounds run out first. Raise `maxRounds` or the damage",
      },
    ],
  });
});
