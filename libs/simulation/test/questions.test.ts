import {
  exportCharacter,
  play,
  playCampaign,
  rulesets,
  startCampaign,
  startGame,
  view,
} from '@turnwright/game-core';
import { parse } from 'yaml';
import {
  chooseCampaignCommand,
  findingsOf,
  Lab,
  reportPage,
  simulate,
  simulateCampaign,
  watchBattle,
  withLevel,
  withValues,
} from '../src/index.js';
import { compiled } from './rules.js';

const lab = new Lab();

/** The hero gets four blows of 10 a level before she falls. */
const ogres = compiled(
  parse(`
name: <b>Ogres</b>
classes:
  hero: { actions: [hit, sulk] }
  ogre: { stats: { maxHealth: 200 }, actions: [club], tactics: [{ use: club }] }
actions:
  hit: { effects: [{ damage: 10 * user.level }] }
  sulk: { name: <script>, target: self, effects: [] }
  club: { effects: [{ damage: 30 }] }
encounters:
  ford: { teams: { us: [{ class: hero }], them: [{ class: ogre }] } }
  lair: { teams: { us: [{ class: hero, level: 60 }], them: [{ class: ogre, stats: { maxHealth: 1000 } }] } }
  wall: { teams: { us: [{ class: hero }], them: [{ class: ogre, stats: { maxHealth: 9999 } }] } }
omitted: [{ what: the ogre's song, why: a plugin, touches: [encounters.lair] }]`),
);

describe('a fair level', () => {
  it('is the lowest that wins often enough, from above or below, or null', async () => {
    const { encounters } = await lab.fairLevels(ogres, { winRate: 0.7 });
    expect(encounters).toMatchObject([
      { encounter: 'ford', level: 5, winRate: 1, health: 0.1, below: 0 },
      { encounter: 'lair', level: 25 },
      { encounter: 'wall', level: null, winRate: 0 },
    ]);
  });

  it('has the figures that a simulation at that level gives', async () => {
    const [found] = (
      await lab.fairLevels(rulesets.adventure, { encounters: ['wolves'], winRate: 0.3 })
    ).encounters;
    const { teams } = simulate(withLevel(rulesets.adventure, found.level), {
      encounter: 'wolves',
      battles: found.battles,
    });
    expect(teams.heroes).toMatchObject({ wins: found.wins, health: found.health });
  });

  it('takes a share, and no campaign', async () => {
    await expect(lab.fairLevels(ogres, { winRate: 70 })).rejects.toThrow('Write 70% as 0.7');
    await expect(
      lab.fairLevels(rulesets.quest, { winRate: 0.7, encounters: ['quest'] }),
    ).rejects.toThrow('is a campaign');
  });
});

const trip = compiled(
  parse(`
pools: { gold: { max: 99, start: 10, shared: true } }
currency: gold
stats: { power: 10 }
actions: { hit: { effects: [{ damage: user.power }] } }
talents:
  might: { pick: 2, add: { power: 15 } }
  poise: { pick: 1, add: { power: 1 } }
gear: { crown: { price: 99 }, sword: { price: 5, add: { power: 1 } } }
items: { tonic: { target: self, effects: [{ heal: 99 }] } }
classes:
  hero: { actions: [hit], talents: [might, poise], talentPoints: 1 }
  troll: { stats: { power: 30, maxHealth: 150 }, actions: [hit] }
  dragon: { stats: { maxHealth: 9999 }, actions: [hit] }
encounters:
  bridge: { teams: { us: [{ class: hero }], them: [{ class: troll }] } }
  lair: { teams: { us: [{ class: hero }], them: [{ class: dragon }] } }
campaigns:
  trip:
    party: [{ class: hero }]
    bag: { tonic: 1 }
    steps:
      - shop: { sells: [crown, sword] }
      - id: fork
        choose:
          - { name: The bridge, pick: 1, steps: [{ fight: bridge }] }
          - { name: The lair, pick: 1, steps: [{ fight: lair }] }
          - { name: Home, steps: [{ end: lost }] }`),
);

describe('a campaign', () => {
  it('tells how often each option is taken, and how those who took it fared', () => {
    const { choices } = simulateCampaign(trip, { campaign: 'trip', battles: 200 });
    const half = expect.closeTo(0.5, 0.7);
    expect(choices).toMatchObject([
      {
        id: 'fork',
        options: [
          { name: 'The bridge', taken: half, winRate: 1 },
          { name: 'The lair', taken: half, winRate: 0 },
          { name: 'Home', taken: 0, winRate: null },
        ],
      },
    ]);
  });

  it('has its talents, items, gear and options weighed', async () => {
    const { without } = await lab.ablate(trip, { encounter: 'trip' });
    expect(
      Object.fromEntries(without.map(({ kind, name, verdict }) => [`${kind} ${name}`, verdict])),
    ).toEqual({
      'talent Might': 'must',
      'talent Poise': 'unused',
      'item Tonic': 'must',
      'gear Crown': 'unused',
      'gear Sword': expect.not.stringMatching(/must|trap/),
      'option The bridge (Fork)': 'must',
      'option The lair (Fork)': 'trap',
      'option Home (Fork)': 'unused',
    });
  });

  it('has only some things weighed, by key or by kind', async () => {
    const ask = (only) => lab.ablate(trip, { encounter: 'trip', battles: 5, only });
    const { without } = await ask(['talent', 'sword']);
    expect(without.map(({ key }) => key).sort()).toEqual(['might', 'poise', 'sword']);
    await expect(ask(['migth'])).rejects.toThrow("Did you mean 'might'?");
  });

  it('passes no verdict on a change that few battles leave rough', async () => {
    const { without } = await lab.ablate(trip, { encounter: 'trip', battles: 10 });
    expect(without.filter(({ noise }) => !noise)).not.toEqual([]);
    expect(without.filter(({ verdict }) => verdict === 'must' || verdict === 'trap')).toEqual([]);
  });

  it('chooses the same without an option that it did not take', () => {
    const picksIn = (values) => {
      const rules = withValues(trip, { 'campaigns.trip.steps.1.choose.2.pick': 1, ...values });
      const shop = startCampaign(rules, { campaign: 'trip', seed: 1 }).state;
      const { state } = playCampaign(rules, shop, { type: 'proceed' });
      return Array.from(
        { length: 60 },
        (_, seed) => chooseCampaignCommand(rules, state, { seed }).command.option,
      );
    };
    const [all, two] = [picksIn({}), picksIn({ 'campaigns.trip.steps.1.choose.0.pick': 0 })];
    expect(new Set(all).size).toBe(3);
    expect(two.filter((_, seed) => all[seed] !== 0)).toEqual(all.filter((option) => option !== 0));
  });

  it('takes a party of its own, or goes on from a state, even in a fight', () => {
    expect(
      simulateCampaign(trip, {
        campaign: 'trip',
        party: [{ class: 'hero', health: 1, stats: { maxHealth: 1 } }],
        battles: 20,
      }).wins,
    ).toBe(0);
    let { state } = startCampaign(trip, { campaign: 'trip', seed: 1 });
    for (const command of [{ type: 'proceed' }, { type: 'choose', option: 0 }])
      ({ state } = playCampaign(trip, state, command));
    const before = JSON.stringify(state);
    expect(simulateCampaign(trip, { state, battles: 20 }).winRate).toBe(1);
    expect(JSON.stringify(state)).toBe(before);
    // It has gone in with no talent.
    const { state: fighting } = playCampaign(trip, state, { type: 'proceed' });
    expect(simulateCampaign(trip, { state: fighting, battles: 20 }).fights[0]).toMatchObject({
      reached: 1,
      lostHere: 1,
    });
  });
});

describe("the caller's own fight", () => {
  const hero = (level) => ({ team: 'us', members: [{ name: 'Una', class: 'hero', level }] });

  it('has its teams in the place of an encounter, or as the whole fight', () => {
    const report = simulate(ogres, { encounter: 'ford', teams: [hero(5)], battles: 2 });
    expect([report.teams.us.winRate, report.characters.map(({ name }) => name)]).toEqual([
      1,
      ['Una', 'Ogre'],
    ]);
    const teams = [hero(4), { team: 'brutes', members: [{ class: 'ogre' }] }];
    const own = simulate(ogres, { teams, battles: 2 });
    expect(own.teams.brutes.winRate).toBe(1);
    expect(
      watchBattle(ogres, { teams, seed: own.teams.brutes.typicalWin }).events.at(-1),
    ).toMatchObject({ winner: 'brutes' });
  });

  it('takes an exported hero', () => {
    const { state } = startGame(ogres, { encounter: 'lair' });
    const members = [JSON.parse(JSON.stringify(exportCharacter(ogres, state, 'hero')))];
    expect(
      simulate(ogres, { encounter: 'ford', teams: [{ team: 'us', members }], battles: 2 }).rounds
        .mean,
    ).toBe(1);
  });

  it('goes on from a state, with other dice each time', () => {
    const { state } = startGame(ogres, { encounter: 'ford', teams: [hero(5)] });
    const waited = play(ogres, state, {
      type: 'act',
      actor: view(ogres, state).characters[0].id,
      action: 'wait',
    }).state;
    expect(
      [state, waited].map((from) => simulate(ogres, { state: from, battles: 2 }).teams.us.winRate),
    ).toEqual([1, 0]);
    const begun = startGame(rulesets.adventure, { encounter: 'wolves', seed: 1 }).state;
    expect(
      simulate(rulesets.adventure, { state: begun, battles: 30 }).rounds.histogram.length,
    ).toBeGreaterThan(1);
  });

  it.each([
    [{ encounter: 'ford', battels: 1 }, /battles/],
    [{}, /name an `encounter`/],
    [{ encounter: 'ford', teams: [{ team: 'us', members: [{ class: 'heor' }] }] }, /hero/],
    [{ state: startGame(rulesets.adventure, { encounter: 'wolves' }).state }, /Restore it/],
    [{ state: startGame(ogres, { encounter: 'ford' }).state, teams: [] }, /Give it alone/],
  ])('is refused for %#, with the mend', (options, message) => {
    expect(() => simulate(ogres, options)).toThrow(message);
  });
});

it.each([
  'simulate',
  'simulateEach',
  'simulateCampaign',
  'sweep',
  'ablate',
  'tune',
  'parties',
  'check',
  'fairLevels',
  'overview',
])('%s refuses an option that it does not know', async (question) => {
  await expect(lab[question](ogres, { sead: 1 })).rejects.toThrow(/sead.*seed/);
});

it('has a sweep give health, and a comparison list what was changed', async () => {
  const path = 'encounters.ford.teams.us.hero.level';
  const { points } = await lab.sweep(ogres, {
    encounter: 'ford',
    axes: [{ path, values: [5, 10] }],
    battles: 1,
  });
  expect(points.map(({ teams, rounds }) => [teams.us.health, rounds.mean])).toEqual([
    [0.1, 4],
    [0.7, 2],
  ]);
  const changed = withValues(ogres, { [path]: 5, 'actions.club.effects.0.damage': 20 });
  expect((await lab.compare(ogres, changed, { battles: 1 })).changes).toEqual([
    { path: 'actions.club.effects.0.damage', before: 30, after: 20 },
    { path, before: null, after: 5 },
  ]);
});

it('tunes many fights that all begin far too easy', async () => {
  const keys = ['a', 'b', 'c', 'd', 'e', 'f'];
  const rules = compiled({
    classes: {
      hero: { actions: ['hit'], tactics: [{ use: 'hit' }] },
      ...Object.fromEntries(
        keys.map((key) => [
          key,
          { stats: { maxHealth: 30 }, actions: ['hit'], tactics: [{ use: 'hit' }] },
        ]),
      ),
    },
    actions: { hit: { effects: [{ damage: '5 + d6' }] } },
    turns: { initiative: 'd20' },
    encounters: Object.fromEntries(
      keys.map((key) => [
        key,
        {
          teams: { us: [{ class: 'hero' }], them: [{ class: key }] },
          expect: { team: 'us', winRate: [0.55, 0.7] },
        },
      ]),
    ),
  });
  const vary = keys.map((key) => ({ path: `classes.${key}.stats.maxHealth`, low: 20, high: 200 }));
  const { reached, values } = await lab.tune(rules, { vary, battles: 1000 });
  expect(reached).toBe(true);
  for (const { value } of values) expect(Math.abs(value - 96)).toBeLessThan(5);
});

describe('the report', () => {
  it('says what it found, and keeps names as text', async () => {
    const overview = await lab.overview(ogres);
    expect(findingsOf(overview)).toEqual([
      'A careful player wins 70% of the time from level 5 (Ford) to level 25 (Lair), in 2 of 3 fights.',
      '1 fight is not won 70% of the time even at level 99: Wall.',
      '2 fights are all but lost as written: Ford, Wall.',
      '1 fight is won even carelessly as written: Lair.',
      'A careful player never used <script>.',
      "The import left out or changed 1 thing. The figures of 1 fight may differ from the source's because of them.",
    ]);
    const page = reportPage(overview);
    expect(page).toContain('&lt;b&gt;Ogres&lt;/b&gt;');
    expect(page).toContain('the ogre&#39;s song');
    expect(page).not.toMatch(/<script|https?:|url\(/);
  });

  it('tells a flight and a draw from a loss, and says when levels change nothing', async () => {
    const fight = (events) => ({
      teams: { us: [{ id: 'ada', class: 'idler' }], them: [{ class: 'idler' }] },
      events,
    });
    const rules = compiled({
      format: 1,
      classes: { idler: {} },
      encounters: {
        stare: fight([]),
        bolt: fight([{ at: 'roundEnd', effects: [{ flee: 'team', to: 'ada' }] }]),
      },
    });
    expect(findingsOf(await lab.overview(rules, { battles: 2 }))).toEqual([
      expect.stringContaining('Every fight goes the same at level 1 as at level 99.'),
      '2 fights are won less than 70% of the time: Stare, Bolt.',
      '1 fight is mostly drawn at level 1, as written: Stare.',
      '1 fight is mostly fled or called off at level 1, as written: Bolt.',
    ]);
  });

  it.each(['user.level / 100', '1 / (user.level - 1)'])(
    'sees a level that only a trigger reads, in %s',
    async (damage) => {
      const rules = compiled({
        format: 1,
        classes: {
          wasp: { triggers: { turnStart: [{ damage, to: 'enemies' }] } },
          wall: { stats: { maxHealth: 100_000 } },
        },
        encounters: {
          nest: { teams: { us: [{ class: 'wasp', level: 10 }], them: [{ class: 'wall' }] } },
        },
      });
      const { fights } = await lab.overview(rules, { battles: 2 });
      expect(fights).toMatchObject([{ careful: { fair: { level: null } }, ignoresLevels: false }]);
    },
  );

  it('names an action that the players cannot do without', async () => {
    const actions = Object.fromEntries(
      [
        ['nuke', 60],
        ['jab', 10],
        ['poke', 9],
      ].map(([key, damage]) => [
        key,
        { cooldown: 1, effects: [{ damage: `${damage} + user.level + d20` }] },
      ]),
    );
    const rules = compiled({
      actions: { ...actions, club: { effects: [{ damage: '5 + d10' }] } },
      classes: {
        mage: { actions: ['nuke', 'jab'] },
        page: { actions: ['poke'] },
        ogre: { stats: { maxHealth: 1200 }, actions: ['club'] },
      },
      encounters: {
        den: { teams: { us: [{ class: 'mage' }, { class: 'page' }], them: [{ class: 'ogre' }] } },
      },
    });
    const { actions: summaries } = await lab.overview(rules, { battles: 60 });
    expect(summaries.filter(({ isTooStrong }) => isTooStrong).map(({ key }) => key)).toEqual([
      'nuke',
    ]);
  });

  it('says where a campaign is lost, and what in it is a must or a trap', async () => {
    expect(findingsOf(await lab.overview(trip, { battles: 100 })).join('\n')).toMatch(
      /most often lost at Lair[^]*choose The bridge finish 100%[^]*must.*Might[^]*trap.*The lair/,
    );
  });
});
