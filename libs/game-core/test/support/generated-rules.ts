import fc from 'fast-check';

// Whole rulesets that mix the mechanics at random. All of them compile.

const one = fc.constantFrom;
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
  'user.rage / 3',
  'count(enemies) * 9',
  'highest(allies, each.level)',
  'sum(fallenAllies, 5)',
  'lowest(enemies, each.health) / 2',
);
const test = one(
  true,
  'user.rage < 5',
  "has(user, 'bane')",
  "count(allies, has(each, 'beast')) > 0",
);
const to = one('user', 'allies', 'enemies');
const pools = some({ rage: one(-3, 1, 4), gold: one(1, 'user.level') });

export const effect = fc.oneof(
  { weight: 4, arbitrary: some({ damage: amount, if: test }, ['damage']) },
  some({ heal: amount, to }, ['heal']),
  some({ revive: amount, to }, ['revive']),
  some({ gain: pools, to }, ['gain']),
  some({ apply: one('x', 'y'), stacks: one(1, 3), to }, ['apply']),
  some({ remove: one('x', 'bane'), stacks: one(1, 2), to }, ['remove']),
  some({ use: one(...ACTIONS), to, if: one('chance(0.4)') }, ['use', 'if']),
  some(
    { summon: one('pet'), level: one(1, 2), count: one(0, 1, 2), if: one('count(allies) < 4') },
    ['summon', 'if'],
  ),
);

const trait = {
  tags: few(one('bane', 'beast')),
  covers: one(true, 'chance(0.5)', 'target.health < user.health'),
  add: some({ maxHealth: one(-10, 10), temper: one(-9, 5) }),
  triggers: fc.dictionary(
    one(
      'battleStart',
      'roundStart',
      'turnStart',
      'turnEnd',
      'damaged',
      'struck',
      'dealt',
      'healed',
      'defeated',
    ),
    few(effect),
    { maxKeys: 2, noNullPrototype: true },
  ),
};

const condition = some({
  ...trait,
  duration: one(1, 2),
  maxStacks: one(5),
  skipsTurn: fc.boolean(),
  absorbs: one(true),
  copies: one('perSource'),
  endsWith: one('source'),
});

const action = (choosesFirst) =>
  fc
    .tuple(
      one(
        {},
        {},
        { target: 'ally' },
        { target: 'self' },
        { target: 'fallenAlly' },
        { area: 'random' },
        { area: 'all', maxTargets: 'd2' },
      ),
      some(
        {
          effects: few(effect, 1),
          spends: some({ rage: one(2), gold: one(1) }),
          requires: test,
          cooldown: one(0, 1),
        },
        ['effects'],
      ),
      choosesFirst ? some({ priority: one(-1, 'd3') }) : one({}, { endsTurn: false, cooldown: 0 }),
    )
    .map((parts) => Object.assign({}, ...parts));

export const generatedRules = fc.boolean().chain((choosesFirst) =>
  fc
    .tuple(
      some(trait),
      some(trait),
      condition,
      condition,
      action(choosesFirst),
      action(choosesFirst),
      action(choosesFirst),
    )
    .map(([everyone, hero, x, y, a, b, c]) => ({
      format: 1,
      stats: { maxHealth: '3d20', temper: 10 },
      statLabels: { temper: { show: 'hidden' } },
      pools: { rage: { max: 'temper', start: 3 }, gold: { max: 'level + 2', shared: true } },
      turns: { choose: choosesFirst ? 'first' : 'inTurn', initiative: 'd6', maxRounds: 4 },
      healing: [{ half: 'amount / 2' }],
      everyone,
      classes: {
        hero: { ...hero, actions: ACTIONS, tactics: ACTIONS.map((use, i) => ({ use, weight: i })) },
        pet: { tags: ['beast'], actions: ['a'] },
      },
      conditions: { x: { ...x, tags: ['bane'] }, y },
      actions: { a, b, c },
      encounters: {
        e: {
          teams: {
            red: [{ class: 'hero', count: 2 }],
            blue: [{ class: 'hero', id: 'h', pools: { rage: 9 } }, { class: 'pet' }],
          },
        },
      },
    })),
);
