import { simulate } from '../src/index.js';
import { compiled } from './rules.js';

const dealing = (damage, more = {}) => ({ effects: [{ damage }], ...more });
const onSelf = (...effects) => ({ target: 'self', effects });

/** A hero with no tactics, whose jabs alone would lose to an ogre that needs five turns. */
function duel({ actions, club = 20, hero = {}, ...more }, bot = 'tactics') {
  const rules = compiled({
    stats: { might: 1 },
    ...more,
    classes: {
      hero: { actions: ['jab', ...Object.keys(actions)] },
      ogre: { actions: ['club'], tactics: [{ use: 'club' }] },
    },
    actions: { jab: dealing('5 * user.might'), club: dealing(club), ...actions },
    encounters: {
      duel: { teams: { red: [{ class: 'hero', ...hero }], blue: [{ class: 'ogre' }] } },
    },
  });
  return simulate(rules, { encounter: 'duel', battles: 4, bot });
}

const PLANS = {
  'winding up': {
    conditions: { wound: {} },
    actions: {
      windUp: onSelf({ apply: 'wound' }),
      release: dealing(60, { requires: "has(user, 'wound')", after: [{ remove: 'wound' }] }),
    },
  },
  'winding up three times': {
    conditions: { wound: { maxStacks: 3 } },
    actions: {
      windUp: onSelf({ apply: 'wound' }),
      release: dealing(100, { requires: "stacks(user, 'wound') == 3" }),
    },
  },
  'a boost that a blow uses up': {
    conditions: {
      poised: { multiply: { might: 12 }, triggers: { dealt: [{ remove: 'poised' }] } },
    },
    actions: { poise: onSelf({ apply: 'poised' }) },
  },
  'gathering mana': {
    hero: { stats: { maxMana: 100 }, mana: 0 },
    actions: { gather: onSelf({ mana: 10 }), blast: dealing(100, { cost: 30 }) },
  },
  'gathering a pool': {
    pools: { rage: { max: 9, start: 0 } },
    actions: {
      seethe: onSelf({ gain: { rage: 1 } }),
      smash: dealing(100, { spends: { rage: 2 } }),
    },
  },
  'a delayed bomb': {
    conditions: {
      ticking: { duration: 3, triggers: { ended: [{ damage: 100, from: 'source' }] } },
    },
    actions: { plant: { effects: [{ apply: 'ticking' }] } },
  },
  'a condition that another action exploits': {
    conditions: { oiled: { duration: 3 } },
    actions: {
      oil: { effects: [{ apply: 'oiled' }] },
      spark: dealing("if(has(target, 'oiled'), 40, 1)"),
    },
  },
};

describe.each(['greedy', 'search'])('%s', (bot) => {
  it.each(Object.entries(PLANS))('finds %s', (_, rules) => {
    expect(duel(rules, bot).teams.red.winRate).toBe(1);
  });
});

it('passes over a set-up that does not pay', () => {
  const { actions, conditions } = PLANS['winding up'];
  const { sources } = duel({
    conditions,
    club: 1,
    actions: { ...actions, release: { ...actions.release, effects: [{ damage: 9 }] } },
  });
  expect(sources.find(({ key }) => key === 'windUp').uses).toBe(0);
});

it("takes the style that meets its enemy's", () => {
  const rules = compiled({
    damageTypes: { plain: {}, fire: {} },
    defaultDamageType: 'plain',
    styles: { straw: {}, stone: { takes: { fire: 0.1 } }, fiery: { actions: ['burn'] } },
    classes: { hero: { actions: ['jab', 'harden'] }, imp: { tactics: [{ use: 'burn' }] } },
    actions: {
      jab: dealing(10),
      harden: onSelf({ style: 'stone' }),
      burn: { effects: [{ damage: 30, type: 'fire' }] },
    },
    encounters: {
      duel: {
        teams: {
          red: [{ class: 'hero', style: 'straw' }],
          blue: [{ class: 'imp', style: 'fiery' }],
        },
      },
    },
  });
  expect(simulate(rules, { encounter: 'duel', battles: 1 }).teams.red.winRate).toBe(1);
});

it('does not stun for ever when it can win', () => {
  const { teams, rounds } = duel({
    club: 8,
    conditions: { stunned: { duration: 1, skipsTurn: true } },
    hero: { stats: { maxHealth: 400 } },
    actions: { stun: { effects: [{ apply: 'stunned' }] } },
  });
  expect(teams.red.winRate).toBe(1);
  expect(rounds.mean).toBeLessThan(35);
});

it('does not take wasting its mana for a plan, where a plain blow may miss', () => {
  const { sources } = duel({
    hero: { stats: { maxMana: 20, might: 0 } },
    actions: {
      strike: dealing('10 + d6', { hit: 'chance(0.85)' }),
      flame: dealing('10 + 2d6', { cost: 8, cooldown: 2 }),
      sigh: { ...onSelf(), cost: 10 },
    },
  });
  expect(sources.find(({ key }) => key === 'sigh').uses).toBe(0);
});

it('stops building up a stat once that no longer pays', () => {
  const { sources } = duel({
    club: 1,
    damage: [{ might: 'amount * user.might' }],
    actions: { jab: dealing(2), train: onSelf({ change: { might: 0.5 } }) },
  });
  expect(sources.find(({ key }) => key === 'train').uses).toBeLessThanOrEqual(3);
});

it('takes a shield to be worth no more than it can absorb', () => {
  const { sources } = duel({
    club: 5,
    conditions: { ward: { absorbs: true, duration: 3 } },
    actions: { jab: dealing(8), shield: onSelf({ apply: 'ward', stacks: 6 }) },
  });
  expect(sources.find(({ key }) => key === 'shield').uses).toBe(0);
});
