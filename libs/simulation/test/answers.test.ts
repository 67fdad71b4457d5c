import { rulesets } from '@turnwright/game-core';
import { simulate } from '../src/index.js';
import { compiled } from './rules.js';

const plays = (...actions) => ({ actions, tactics: actions.map((use) => ({ use })) });

function report({ foes = [{ id: 'b', class: 'post' }], ...rules }, battles = 1) {
  const teams = { red: [{ id: 'a', class: 'hero' }], blue: foes };
  const classes = { post: {}, ...rules.classes };
  return simulate(compiled({ ...rules, classes, encounters: { duel: { teams } } }), {
    encounter: 'duel',
    battles,
  });
}

const warning = ({ warnings }, code) => warnings.find((one) => one.code === code)?.message;

it("works a tactic's `if` out once, unless it reads the target", () => {
  const roars = (test) =>
    report(
      {
        turns: { maxRounds: 1 },
        classes: {
          hero: {
            actions: ['roar', 'club'],
            tactics: [{ use: 'roar', if: test }, { use: 'club' }],
          },
        },
        actions: { roar: { effects: [] }, club: { effects: [] } },
        foes: [{ class: 'post', count: 4 }],
      },
      5000,
    ).sources[0].uses;
  expect(roars('chance(0.25)')).toBeCloseTo(0.25, 1);
  expect(roars('chance(0.25) and alive(target)')).toBeCloseTo(1 - 0.75 ** 4, 1);
});

it('counts health lost through a falling maximum as dealt', () => {
  const { characters, sources } = report({
    classes: { hero: plays('wither') },
    actions: { wither: { effects: [{ change: { maxHealth: -40 } }] } },
  });
  expect(characters).toMatchObject([{ damageDealt: 100 }, { damageTaken: 100 }]);
  expect(sources).toMatchObject([{ key: 'wither', damage: 100 }]);
});

it('rolls health anew in each battle', () => {
  const { teams } = report(
    {
      turns: { maxRounds: 1 },
      classes: { hero: plays('hit'), post: { stats: { maxHealth: '2d8 + 2' } } },
      actions: { hit: { effects: [{ damage: 10 }] } },
    },
    5000,
  );
  expect(Math.abs(teams.red.winRate - 28 / 64)).toBeLessThan(0.02);
});

it.each([
  [[{ apply: 'stunned' }], 'Stunned takes 5 of 10 turns'],
  [[], 'nobody takes any damage'],
  [[{ damage: 5 }, { heal: 4 }], 'healing undoes'],
  [[{ damage: 5 }], 'the 5 rounds run out'],
  [[{ damage: 100 }, { damage: 100, to: 'user' }], 'fall together'],
])('says why %j only draws', (effects, cause) => {
  const found = report({
    turns: { maxRounds: 5 },
    classes: { hero: plays('act') },
    conditions: { stunned: { duration: 1, skipsTurn: true } },
    actions: { act: { effects } },
  });
  expect(warning(found, 'MOSTLY_DRAWS')).toContain(cause);
});

it.each([
  [undefined, true],
  ['user.level', true],
  ['user.level + d2', false],
  ['user.maxHealth', false],
])('with the initiative %s, warns of the order: %s', (initiative, warns) => {
  const found = report({
    turns: { initiative },
    classes: { hero: plays('hit') },
    actions: { hit: { effects: [{ damage: 50 }] } },
    foes: [{ id: 'b', class: 'hero', stats: { maxHealth: 99 } }],
  });
  expect(found.warnings.map(({ code }) => code)).toEqual(warns ? ['ORDER_AS_LISTED'] : []);
});

it('names the actions that were never played', () => {
  const { warnings } = report({
    classes: { hero: plays('hit', 'kick') },
    actions: { hit: { effects: [{ damage: 50 }] }, kick: { effects: [] } },
  });
  expect(warnings).toMatchObject([{ code: 'NEVER_USED', team: 'red', actions: ['kick'] }]);
});

it.each([
  [
    'kept for a moment that never came',
    [{ use: 'kick', if: 'user.health < 1' }, { use: 'hit' }],
    {},
    false,
  ],
  [
    'behind an entry that always applies',
    [{ use: 'hit' }, { use: 'kick', if: 'user.health < 1' }],
    {},
    true,
  ],
  ['too dear', [{ use: 'kick', if: 'user.health > 1' }, { use: 'hit' }], { cost: 5 }, true],
  ['never open', [{ use: 'kick' }, { use: 'hit' }], { requires: 'user.health < 1' }, true],
])('takes an unplayed action for a slip, or not: %s', (_, tactics, kick, warns) => {
  const { warnings } = report({
    classes: { hero: { actions: ['hit', 'kick'], tactics } },
    actions: { hit: { effects: [{ damage: 50 }] }, kick: { effects: [], ...kick } },
  });
  expect(warnings.map(({ code }) => code)).toEqual(warns ? ['NEVER_USED'] : []);
});

it.each([...rulesets.quest.encounters.keys()])('has no warning about our own %s', (encounter) => {
  const ruleset = rulesets.adventure.encounters.has(encounter)
    ? rulesets.adventure
    : rulesets.quest;
  expect(simulate(ruleset, { encounter, battles: 100 }).warnings).toEqual([]);
});
