import { compileRuleset, play, rulesets } from '@turnwright/game-core';
import { parse } from 'yaml';
import { chooseMove, Lab, LabError, simulate, withValues } from '../src/index.js';
import { arena, compiled, opening } from './rules.js';

const rules = (text) => compiled(parse(text));
const run = (ruleset, more = {}) => simulate(ruleset, { encounter: 'duel', battles: 3, ...more });
const uses = (report, key) => report.sources.find((source) => source.key === key).uses;

/** A hero against a post that never strikes back. */
const yard = (actions, hero = '', more = '') =>
  rules(`
${more}
classes: { hero: { actions: [${Object.keys(parse(actions))}], ${hero} }, post: { stats: { maxHealth: 120 } } }
actions: ${actions}
encounters: { duel: { teams: { us: [{ class: hero }], them: [{ class: post }] } } }`);

it.each([
  ['three small blows', [4, 6, 7], 10],
  ['one large', [1, 9, 12], 10],
  ['a mix', [3, 9, 10], 10],
])('spends three points on %s where that is best', (_, damage, rounds) => {
  const actions = damage.map(
    (amount, i) =>
      `a${i}: { spends: { points: ${i + 1} }, endsTurn: false, effects: [{ damage: ${amount} }] }`,
  );
  const ruleset = yard(
    `{ ${actions} }`,
    'triggers: { turnStart: [{ gain: { points: 3 } }] }',
    'pools: { points: { max: 3, start: 0 } }',
  );
  expect(run(ruleset).rounds.mean).toBe(rounds);
});

it('keeps its mana for the blow that ends the turn, where a free action would waste it', () => {
  const actions = `{ flick: { cost: 5, endsTurn: false, effects: [{ damage: 5 }] }, blast: { cost: 10, effects: [{ damage: 120 }] } }`;
  expect(run(yard(actions, 'stats: { maxMana: 10 }')).rounds.mean).toBe(1);
});

it.each([
  [70, 0, 2],
  [10, 1, 6],
])(
  'sets up only where the fight lasts long enough to pay, with blows of %i',
  (blow, focuses, rounds) => {
    const ruleset = yard(
      `{ hit: { effects: [{ damage: ${blow} * user.power }] }, focus: { target: self, effects: [{ apply: keen }] } }`,
      '',
      'stats: { power: 1 }\nconditions: { keen: { add: { power: 1.5 } } }',
    );
    const report = run(ruleset);
    expect([uses(report, 'focus'), report.rounds.mean]).toEqual([focuses, rounds]);
  },
);

describe('params', () => {
  const slash =
    '{ slash: { params: { boost: { max: 3, whole: true } }, strikes: 1 + boost, effects: [{ damage: 10 }] } }';

  it('are set by the default bot, in a move that can be played', () => {
    const ruleset = yard(slash);
    const { move } = chooseMove(ruleset, opening(ruleset));
    expect(move).toEqual({ actor: 'hero', action: 'slash', target: 'post', params: { boost: 3 } });
    expect(play(ruleset, opening(ruleset), { type: 'act', ...move }).ok).toBe(true);
    expect(run(ruleset).rounds.mean).toBe(3);
  });

  it('go no higher than it can pay for, or than the rules can play', () => {
    const bolt = yard(
      '{ bolt: { params: { power: {} }, cost: power, effects: [{ damage: 3 * power }] } }',
      'stats: { maxMana: 40 }',
    );
    expect(chooseMove(bolt, opening(bolt)).move.params).toEqual({ power: 32 });
    const flurry = yard(
      '{ flurry: { params: { n: { min: 1, max: 1000 } }, strikes: n * n, effects: [{ damage: 1 }] } }',
    );
    expect(run(flurry).battles).toBe(3);
  });

  it.each([
    ['1', 6],
    ['99', 3],
    ['user.level + 1.5', 4],
  ])('are set to %s by a tactic', (boost, rounds) => {
    expect(
      run(yard(slash, `tactics: [{ use: slash, params: { boost: ${boost} } }]`)).rounds.mean,
    ).toBe(rounds);
  });

  it('must be the ones that the action has', () => {
    const { definition } = yard(slash);
    const hero = { actions: ['slash'], tactics: [{ use: 'slash', params: { bost: 1 } }] };
    expect(
      compileRuleset({ ...definition, classes: { ...definition.classes, hero } }).problems,
    ).toMatchObject([
      { path: 'classes.hero.tactics.0.params.bost', message: expect.stringContaining('boost') },
    ]);
  });
});

it.each([
  ['chance(5%)', 400, 'gamble'],
  ['chance(1%)', 2000, 'gamble'],
  ['d20 == 20', 400, 'gamble'],
  ['d100 == 1', 2000, 'gamble'],
  ['chance(5%) and target.health > 0', 400, 'gamble'],
  ['chance(5%)', 150, 'jab'],
])('weighs a hit on %s for %d against a sure 10, and plays %s', (hit, damage, best) => {
  const actions = { jab: { effects: [{ damage: 10 }] }, gamble: { hit, effects: [{ damage }] } };
  const ruleset = arena(actions, {
    foes: [{ id: 'b', class: 'brute', stats: { maxHealth: 100000 } }],
  });
  for (const seed of [1, 2, 3, 4])
    expect(chooseMove(ruleset, opening(ruleset), { seed }).move.action).toBe(best);
});

it.each([
  ['health', 'if(target.health < 50, 99, 1)'],
  ['round', 'if(game.round > 5, 99, 1)'],
])('does not go by memory where a blow depends on the %s', (_, damage) => {
  const report = run(
    yard(`{ jab: { effects: [{ damage: 15 }] }, finish: { effects: [{ damage: "${damage}" }] } }`),
  );
  expect([report.rounds.mean, uses(report, 'finish')]).toEqual([6, 1]);
});

it('uses an item when that wins the fight', () => {
  const ruleset = rules(`
items: { tonic: { target: self, effects: [{ heal: 80 }] } }
actions: { hit: { effects: [{ damage: 25 }] } }
classes: { hero: { actions: [hit] }, ogre: { stats: { maxHealth: 125 }, actions: [hit] } }
encounters: { duel: { teams: { us: [{ class: hero }], them: [{ class: ogre }] }, bags: { us: { tonic: 1 } } } }`);
  expect(run(ruleset).teams.us.winRate).toBe(1);
});

describe('reserves', () => {
  const match = (us, actions) =>
    rules(`
turns: { active: 1 }
damageTypes: { fire: {}, water: {}, leaf: {} }
defaultDamageType: fire
actions:
  burn: { effects: [{ damage: 20, type: fire }] }
  soak: { effects: [{ damage: 20, type: water }] }
  lash: { effects: [{ damage: 20, type: leaf }] }
  retreat: { target: reserve, effects: [{ swap: true }] }
classes:
  fox: { takes: { water: 2, leaf: 0.5 }, actions: [burn] }
  toad: { takes: { leaf: 2, fire: 0.5 }, actions: [soak, ${actions}] }
  fern: { takes: { fire: 2, water: 0.5 }, actions: [lash, ${actions}] }
encounters: { duel: { teams: { us: ${us}, them: [{ class: fox }] } } }`);

  it('swaps out of a bad match, and stays in a good one', () => {
    expect(uses(run(match('[{ class: fern }, { class: toad }]', 'retreat')), 'retreat')).toBe(1);
    expect(uses(run(match('[{ class: toad }, { class: fern }]', 'retreat')), 'retreat')).toBe(0);
  });

  it('sends in the best match', () => {
    const report = run(
      match('[{ id: a, class: fern }, { id: b, class: fern }, { class: toad }]', ''),
    );
    expect(report.characters.map(({ survival }) => survival)).toEqual([0, 1, 1, 0]);
  });
});

it('has careless win more than random, and less than the default', () => {
  const [random, careless, tactics] = ['random', 'careless', 'tactics'].map(
    (bot) =>
      simulate(rulesets.adventure, { encounter: 'wolves', battles: 300, bots: { heroes: bot } })
        .teams.heroes.winRate,
  );
  expect(careless).toBeGreaterThan(random + 0.1);
  expect(tactics).toBeGreaterThan(careless + 0.1);
});

it('lets a strategy called careless, as release 1.1 allowed, play in its place', () => {
  const ruleset = yard(
    '{ jab: { effects: [{ damage: 60 }] } }',
    '',
    'strategies: { careless: [{ use: wait }] }',
  );
  expect(run(ruleset, { bot: 'careless' }).draws).toBe(3);
});

it('plays a battle the same whatever it has met before', () => {
  const fresh = () => withValues(rulesets.adventure, { name: 'Fresh' });
  const ask = (ruleset, seed) =>
    simulate(ruleset, { encounter: 'cave', battles: 12, bot: 'greedy', seed });
  const used = fresh();
  for (const seed of [2, 3, 4]) ask(used, seed);
  expect(ask(used, 1)).toEqual(ask(fresh(), 1));
});

describe('a function', () => {
  const ruleset = yard(
    '{ jab: { effects: [{ damage: 10 }] }, slam: { effects: [{ damage: 40 + d6 }] } }',
  );

  it('is a bot, in a lab with workers too', async () => {
    const timid = ({ moves }) => moves[0];
    const lab = new Lab({
      threads: 2,
      run: (job) => Promise.reject(new Error(`sent ${job.battles}`)),
    });
    const report = await lab.simulate(ruleset, {
      encounter: 'duel',
      battles: 3,
      bots: { us: timid },
    });
    expect([report.rounds.mean, report.teams.us.bot]).toEqual([12, 'timid']);
    expect(chooseMove(ruleset, opening(ruleset), { bot: timid }).move.action).toBe('jab');
  });

  it("has dice that follow the seed, and never sees the game's", () => {
    const seen = [];
    const bot = ({ state, moves, random }) => (
      seen.push(state),
      moves[Math.floor(random() * moves.length)]
    );
    expect(run(ruleset, { bot })).toEqual(run(ruleset, { bot }));
    const state = opening(ruleset);
    chooseMove(ruleset, state, { bot });
    expect(seen.at(-1).random).not.toEqual(state.random);
    expect(seen.at(-1).seed).toBeUndefined();
  });

  it.each([
    [({ actor }) => ({ actor, action: 'jab' }), /needs a target/],
    [() => undefined, /gave no move/],
    [async ({ moves }) => moves[0], /promise/],
  ])('is told what is wrong with its move', (bot, message) => {
    expect(() => run(ruleset, { bot })).toThrow(LabError);
    expect(() => run(ruleset, { bot })).toThrow(message);
  });
});

it.each([
  ['a plain fight', {}],
  ['a fight with a goal of its own', { wins: { us: 'not alive(orc)' } }],
])('saves a great heal until it is needed, in %s', (_, goal) => {
  const { ruleset } = compileRuleset({
    format: 1,
    actions: {
      hit: { effects: [{ damage: 24 }] },
      maul: { effects: [{ damage: 80 }] },
      heal: { target: 'ally', cost: 5, effects: [{ heal: 220 }] },
    },
    classes: {
      hero: { stats: { maxHealth: 500, maxMana: 60 }, actions: ['hit', 'heal'] },
      orc: { stats: { maxHealth: 300 }, actions: ['maul'] },
    },
    encounters: {
      den: { teams: { us: [{ class: 'hero' }], them: [{ id: 'orc', class: 'orc' }] }, ...goal },
    },
  });
  expect(simulate(ruleset, { encounter: 'den', battles: 5 }).teams.us.winRate).toBe(1);
});

it('spends a great heal early where the next blow would fell', () => {
  const { ruleset } = compileRuleset({
    format: 1,
    actions: {
      hit: { effects: [{ damage: 30 }] },
      maul: { cooldown: 1, effects: [{ damage: 55 }] },
      heal: { target: 'self', effects: [{ heal: 999 }] },
    },
    classes: {
      hero: { actions: ['hit', 'heal'] },
      orc: { stats: { maxHealth: 120 }, actions: ['maul'] },
    },
    encounters: { den: { teams: { us: [{ class: 'hero' }], them: [{ class: 'orc' }] } } },
  });
  expect(simulate(ruleset, { encounter: 'den', battles: 5 }).teams.us.winRate).toBe(1);
});
