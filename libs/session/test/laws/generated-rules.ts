import fc from 'fast-check';

// Whole rulesets that mix the mechanics at random. All of them compile.

export const one = fc.constantFrom;
export const some = (model, requiredKeys = []) =>
  fc.record(model, { requiredKeys, noNullPrototype: true });
export const few = (item, minLength = 0) => fc.array(item, { minLength, maxLength: 3 });

const ACTIONS = ['a', 'b', 'c'];
const amount = one(
  0,
  1,
  12,
  40,
  '2d6kh1',
  'vary(10, 20%)',
  'user.fury',
  'user.rage / 3',
  'story.blows',
  "carried('tonic') * 6",
  'count(enemies) * 9',
  'count(reserves) * 7',
  'highest(allies, each.level)',
  'sum(fallenAllies, 5)',
  'lowest(enemies, each.health) / 2',
);
const test = one(
  true,
  'user.rage < 5',
  'story.angry',
  "has(user, 'bane')",
  "count(allies, has(each, 'beast')) > 0",
);
const to = one('user', 'user', 'allies', 'allies', 'enemies', 'enemies', 'reserves');
const pools = some({ rage: one(-3, 1, 4), gold: one(1, 'user.level') });

export const effect = fc.oneof(
  { weight: 5, arbitrary: some({ damage: amount, if: test }, ['damage']) },
  some({ heal: amount, to }, ['heal']),
  some({ revive: amount, to }, ['revive']),
  some({ gain: pools, to }, ['gain']),
  some({ apply: one('x', 'y'), stacks: one(1, 3), chance: one(0.5), to }, ['apply']),
  some({ remove: one('x', 'bane', 'form'), stacks: one(1, 2), to }, ['remove']),
  some({ mana: one(-4, 6), to }, ['mana']),
  one({ remember: { blows: 'story.blows + 1', angry: 'not story.angry' } }),
  some({ give: some({ tonic: one(-1, 2), bomb: one(1), fang: one(3) }), to }, ['give']),
  some({ grant: one('tough', 'sly'), to }, ['grant']),
  some({ become: one('hero', 'pet'), keeps: one('health'), to }, ['become']),
  some({ change: one({ temper: 1 }, { maxHealth: -2 }), to }, ['change']),
  // The law of loans counts on the form alone changing `might` and the style.
  {
    weight: 3,
    arbitrary: one({
      if: "not has(user, 'form')",
      to: 'user',
      then: [{ change: { might: 5 } }, { style: 'wild' }, { apply: 'form' }],
    }),
  },
  some({ use: one(...ACTIONS), to, if: one('chance(0.4)') }, ['use', 'if']),
  some(
    {
      summon: one('pet'),
      level: one(1, 2),
      count: one(0, 1, 2),
      duration: one(1, 2),
      endsWith: one('summoner'),
      if: one('count(allies) < 4'),
    },
    ['summon', 'if'],
  ),
  some({ say: one('Hah!', '{{ user }} has {{ d6 }}'), to }, ['say']),
);

/** Those that only a fight can run. */
const inFight = fc.oneof(
  { weight: 8, arbitrary: effect },
  one(
    { swap: true, to: 'reserves', if: 'chance(0.4)' },
    { flee: 'user', if: 'chance(0.3)' },
    { flee: 'team', if: 'chance(0.1)' },
    { enter: 'late' },
  ),
);

const events = few(
  some(
    {
      at: one('battleStart', 'roundStart', 'turnEnd', 'roundEnd'),
      if: one('h.health < 20', 'game.round == 2', 'chance(0.3)'),
      once: one(true, 'eachRound'),
      effects: few(
        one(
          { enter: 'late' },
          { say: 'The wind rises.' },
          { damage: 9, to: 'red' },
          { damage: 40, to: 'h' },
          { damage: 60, to: 'red' },
          { heal: 5, to: 'blue' },
          { apply: 'x', to: 'blue' },
          { use: 'a', to: 'h' },
          { flee: 'user', to: 'pet' },
        ),
        1,
      ),
    },
    ['at', 'effects'],
  ),
);

const MOMENTS = [
  'battleStart',
  'roundStart',
  'turnStart',
  'turnEnd',
  'damaged',
  'struck',
  'dealt',
  'healed',
  'defeated',
  'won',
  'entered',
  'roundEnd',
  'battleEnd',
  'parried',
];
const triggers = (...more) =>
  fc.dictionary(one(...MOMENTS, ...more), few(inFight), { maxKeys: 2, noNullPrototype: true });

const trait = {
  tags: few(one('bane', 'beast')),
  covers: one(true, 'chance(0.5)', 'target.health < user.health'),
  parries: one('chance(0.3)'),
  reflects: one('chance(0.3)'),
  catches: one({ x: 0.5 }, { bane: 2 }),
  deals: one(['fire'], ['fire', 'physical']),
  add: some({ maxHealth: one(-10, 10), temper: one(-9, 5) }),
  triggers: triggers(),
};

const condition = some({
  ...trait,
  triggers: triggers('ended', 'ended', 'ended', 'applied', 'applied'),
  takes: one({ physical: '1 + source.level / 2' }),
  lasts: one(true),
  clock: one('source', 'round'),
  again: one('anew'),
  duration: one(1, 2),
  maxStacks: one(5),
  skipsTurn: fc.boolean(),
  absorbs: one(true),
  copies: one('perSource'),
  endsWith: one('source', 'turn'),
}).map((one) => (one.endsWith === 'turn' ? { ...one, clock: 'round' } : one));

const TURNS = {
  inTurn: { initiative: 'd6' },
  first: { choose: 'first', initiative: 'd6' },
  several: { choose: 'first', initiative: 'd6 + priority', moves: 'd2' },
  timeline: { wait: 'max(30, 90 - 3 * user.temper)', roundLength: 80 },
};
const GOES_ON = { endsTurn: false, cooldown: 0 };
const INTERRUPTS = { after: [{ interrupt: true, to: 'enemies' }] };
const TIMINGS = {
  inTurn: one({}, GOES_ON, INTERRUPTS),
  several: one({}, { priority: 3 }, INTERRUPTS),
  first: some({ priority: one(-1, 'd3') }),
  timeline: one(
    {},
    GOES_ON,
    { time: 0.5 },
    { time: 'd2', after: [{ delay: 25, to: 'enemies' }] },
    { after: [{ delay: -15, to: 'allies' }] },
  ),
};

const action = (way) =>
  fc
    .tuple(
      one(
        {},
        {},
        { target: 'ally' },
        { target: 'self' },
        { target: 'anyone' },
        { target: 'fallenAlly' },
        { target: 'reserve' },
        { area: 'random' },
        { area: 'random', strikes: 2, blind: true },
        { area: 'all', maxTargets: 'd2' },
      ),
      some(
        {
          effects: few(inFight, 1),
          spends: some({ rage: one(2), gold: one(1) }),
          cost: one(3),
          requires: fc.oneof(test, one('target.health <= 25')),
          hit: one('chance(0.7)'),
          cooldown: one(0, 1),
        },
        ['effects'],
      ),
      TIMINGS[way],
    )
    .map((parts) => Object.assign({}, ...parts));

export const generatedRules = one(...Object.keys(TURNS)).chain((way) =>
  fc
    .tuple(
      some(trait),
      some(trait),
      condition,
      condition,
      some({ duration: one(1, 3), lasts: one(true) }),
      action(way),
      action(way),
      action(way),
      one({}, { active: 1 }, { active: 1 }, { active: 2 }, { active: 1, replace: false }),
      events,
    )
    .map(([everyone, hero, x, y, form, a, b, c, bench, events]) => ({
      format: 1,
      stats: { maxHealth: '3d20', maxMana: 10, temper: 10, might: 0, fury: 'd4' },
      rolls: { fury: 'eachTime' },
      bounds: { temper: { min: 0, max: 14, whole: true } },
      damageTypes: { physical: {}, fire: {} },
      defaultDamageType: 'physical',
      ...(way === 'several' && { targetWeight: 'user.temper' }),
      variables: { blows: 2, angry: true },
      statLabels: { temper: { show: 'hidden' } },
      pools: { rage: { max: 'temper', start: 3 }, gold: { max: 'level + 2', shared: true } },
      turns: { ...TURNS[way], ...bench, maxRounds: 4 },
      healing: [{ half: 'amount / 2' }],
      everyone,
      classes: {
        hero: {
          ...hero,
          style: 'calm',
          actions: [...ACTIONS, 'retreat'],
          talents: ['tough', 'sly'],
          tactics: ACTIONS.map((use, i) => ({ use, weight: i })),
        },
        pet: {
          tags: ['beast'],
          style: 'calm',
          actions: ['a'],
          retargets: 'first',
          tactics: [
            { use: 'a', rating: 5 },
            { use: 'wait', rating: 3 },
          ],
          rewards: { experience: 30, gain: { gold: 1, rage: 2 }, drops: { fang: 0.5 } },
        },
      },
      styles: { calm: {}, wild: { add: { temper: 2 } } },
      conditions: {
        x: { ...x, tags: ['bane'] },
        y,
        form: { ...form, triggers: { ended: [{ change: { might: -5 } }, { style: 'calm' }] } },
      },
      actions: { a, b, c, retreat: { target: 'reserve', effects: [{ swap: true }] } },
      items: {
        tonic: { price: 2, max: 3, target: 'ally', betweenFights: true, effects: [{ heal: 9 }] },
        bomb: { ...c, price: 1 },
        fang: { price: 2 },
      },
      talents: {
        tough: { ranks: 2, add: { maxHealth: "6 * stacks(user, 'tough')" } },
        sly: { needs: "has(user, 'tough')", actions: ['c'], add: { temper: 2 } },
      },
      encounters: {
        e: {
          bags: { red: { tonic: 1, bomb: 2 } },
          teams: {
            red: [{ class: 'hero', count: bench.active ? 3 : 2 }],
            blue: [
              { class: 'hero', id: 'h', pools: { rage: 9 } },
              { class: 'pet' },
              { class: 'pet', id: 'late', arrives: 'later' },
            ],
          },
          events: events.map((event) =>
            way === 'several' && event.at === 'roundStart' ? { ...event, at: 'allChosen' } : event,
          ),
        },
      },
    })),
);
