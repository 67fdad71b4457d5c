import { compileRuleset } from '../../src/index.js';
import { Fight, scenario, types } from '../support/scenario.js';

const actions = `
  actions:
    bolt: { cost: 20, effects: [{ damage: cost * 2 }], after: [{ heal: 1 }] }
    nova: { cost: 150, effects: [{ damage: 1 }] }
    sip: { effects: [{ mana: -100 }, { mana: 100, to: user }] }`;
const pooled = `${actions}\n  stats: { maxMana: 30 }`;

it('pays the cost first, and lets formulas read it', () => {
  const fight = scenario(pooled);
  expect(types(fight.act('Rolf', 'bolt', 'Snik')).slice(0, 3)).toEqual([
    'acted',
    'manaPaid',
    'damaged',
  ]);
  expect([fight.who('Rolf').mana, fight.health('Snik')]).toEqual([10, 60]);
  fight.wait('Snik');
  expect(fight.refusal('Rolf', 'bolt', 'Snik')).toEqual({
    code: 'NOT_ENOUGH_MANA',
    message: 'Bolt costs 20 mana, and Rolf has 10',
  });
});

it('drains to 0 and fills to the maximum', () => {
  const fight = scenario(pooled);
  fight.act('Rolf', 'bolt', 'Snik');
  fight.wait('Snik');
  fight.act('Rolf', 'sip', 'Snik');
  expect(fight.all('manaChanged')).toMatchObject([
    { amount: -30, mana: 0 },
    { amount: 20, mana: 30 },
  ]);
});

it('refuses a cost to a character with no pool, and gives it no mana', () => {
  const fight = scenario(actions);
  expect(fight.refusal('Rolf', 'bolt', 'Snik').code).toBe('NOT_ENOUGH_MANA');
  fight.act('Rolf', 'sip', 'Snik');
  expect(fight.who('Rolf').mana).toBeNull();
});

describe('withoutMana: payHealth', () => {
  const paying = `${actions}
  withoutMana: payHealth
  classes: { fighter: { triggers: { damaged: [{ heal: 50 }] } } }`;

  it('takes the cost in health, which is not damage, and the action has no effect', () => {
    const fight = scenario(paying);
    expect(types(fight.act('Rolf', 'bolt', 'Snik'))).toEqual([
      'acted',
      'healthPaid',
      'turnStarted',
    ]);
    expect(fight.health('Rolf', 'Snik')).toEqual([80, 100]);
  });

  it('can kill', () => {
    const fight = scenario(paying);
    fight.act('Rolf', 'nova', 'Snik');
    expect(fight.outcome()).toEqual({ winner: 'monsters' });
  });

  it('still refuses a pool that is too low', () => {
    const fight = scenario(`${paying}\n  stats: { maxMana: 0 }`);
    expect(fight.refusal('Rolf', 'bolt', 'Snik').code).toBe('NOT_ENOUGH_MANA');
  });
});

it('never goes below 0 when a condition that ends as a free move begins takes mana', () => {
  const { ruleset } = compileRuleset({
    format: 1,
    turns: 'free',
    stats: { maxMana: 30 },
    classes: { mage: { actions: ['borrow', 'glow'] } },
    conditions: { debt: { duration: 1, clock: 'source', triggers: { ended: [{ mana: -25 }] } } },
    actions: {
      borrow: { target: 'self', effects: [{ apply: 'debt' }] },
      glow: { target: 'self', cost: 20, effects: [{ heal: 1 }] },
    },
  });
  const fight = new Fight(ruleset, { teams: [{ team: 'a', members: [{ class: 'mage' }] }] });
  fight.act('mage', 'borrow');
  fight.act('mage', 'glow');
  expect([fight.who('mage').mana, fight.last('manaPaid').amount]).toEqual([0, 5]);
});
