import { compileRuleset, startGame } from '@turnwright/game-core';
import { actorsFor, canChoose, describeOdds, formatPercent, Session } from '../src/index.js';

const { ruleset, problems } = compileRuleset({
  format: 1,
  name: 'Forecasts',
  turns: {},
  actions: {
    bolt: {
      params: { power: { default: 20, min: 1, max: 50 } },
      cost: 'power',
      effects: [{ damage: 'power + 1d4' }],
    },
    nova: { cost: 99, effects: [{ damage: 1 }] },
    cull: { area: 'all', requires: 'target.health < 10', effects: [{ damage: 9 }] },
  },
  classes: {
    mage: { stats: { maxHealth: 30, maxMana: 10 }, actions: ['bolt', 'nova', 'cull'] },
    rat: { stats: { maxHealth: 8 } },
    ogre: { stats: { maxHealth: 80 } },
  },
  encounters: {
    den: {
      teams: {
        us: [{ id: 'mage', class: 'mage' }],
        them: ['rat', 'ogre'].map((id) => ({ id, class: id })),
      },
    },
  },
});
if (!ruleset) throw new Error(JSON.stringify(problems));
const opening = startGame(ruleset, { encounter: 'den' });
const session = new Session({ ruleset, seed: '1', bots: [] }, opening);
const bolt = (power) => ({ actor: 'mage', action: 'bolt', params: { power } });

it('offers an action that other params would allow, and judges those that are given', () => {
  expect(session.view.actions.map(canChoose)).toEqual([true, false, true]);
  expect(session.reachOf(bolt(11))).toMatchObject({ refusal: { code: 'NOT_ENOUGH_MANA' } });
  expect(session.reachOf(bolt(5))).toEqual({ refusal: null, targets: ['rat', 'ogre'] });
  expect(session.reachOf({ ...bolt(5), target: 'ogre' }).targets).toEqual(['ogre']);
  expect(session.reachOf({ actor: 'mage', action: 'wait' }).targets).toEqual([]);
});

it('gives odds for each whom an action reaches, and for nobody that `requires` rules out', () => {
  expect(session.forecast(bolt(5)).odds.map(describeOdds)).toEqual([
    { hit: '100%', damage: '6–9', defeat: '50%' },
    { hit: '100%', damage: '6–9', defeat: '0%' },
  ]);
  const { odds } = session.forecast({ actor: 'mage', action: 'cull' });
  expect(odds.map((one) => [one.target, describeOdds(one).damage])).toEqual([['rat', '9']]);
  const sampled = session.forecast(bolt(5), { budget: 1, samples: 9 }).odds[0];
  expect(describeOdds(sampled).hit).toBe('~100%');
});

it('lets a player move only their own character, on its turn', () => {
  expect(actorsFor(session.view, ['us']).map(({ id }) => id)).toEqual(['mage']);
  expect(actorsFor(session.view, ['them'])).toEqual([]);
});

it.each([
  [0, 0, '0%'],
  [0.004, 0, '<1%'],
  [0.285, 0, '29%'],
  [0.996, 0, '>99%'],
  [1 - 1e-12, 0, '100%'],
  [0.0004, 1, '<0.1%'],
  [0.4834, 1, '48.3%'],
  [0.9996, 1, '>99.9%'],
])('writes %d with %d decimals as %s', (share, decimals, text) => {
  expect(formatPercent(share, decimals)).toBe(text);
});
