import fc from 'fast-check';
import {
  checkCampaign,
  legalActions,
  playCampaign,
  previewGear,
  restoreCampaign,
  startCampaign,
  view,
  viewCampaign,
} from '../../src/index.js';
import { compiled, Trek } from './trek.js';

it('carries wounds from fight to fight, and lets a lost one be tried again', () => {
  const trek = new Trek('steps: [{ repeat: 4, steps: [{ fight: alley }] }]');
  for (let i = 0; i < 4; i++) trek.fight();
  expect(trek.view).toMatchObject({ stage: 'lost', canRetry: true, party: [{ health: 10 }] });
  expect(trek.refusal('proceed')).toBe('GAME_OVER');
  const dice = trek.state.fight.random;
  trek.send('retry');
  trek.send('proceed');
  expect(trek.state.fight.random).not.toEqual(dice);
  trek.act('thug', 'wait');
  trek.act('una', 'slay', 'thug');
  expect(trek.last('campaignEnded')).toMatchObject({ won: true, retries: 1 });
  expect(trek.view.road.map(({ status }) => status)).toEqual(Array(4).fill('passed'));
});

it('keeps pools, changes and lasting conditions, and ends the rest, which fell nobody', () => {
  const trek = new Trek('steps: [{ fight: alley }, { fight: alley }]');
  trek.send('proceed');
  trek.act('thug', 'wait');
  trek.act('una', 'brood');
  trek.act('thug', 'wait');
  trek.act('hero#1', 'slay', 'thug');
  expect(trek.view.party).toMatchObject([
    { health: 1, maxHealth: 100, conditions: [{ key: 'cursed' }], stats: [{ value: 1 }] },
  ]);
  expect([trek.pool('una', 'rage'), trek.pool('una', 'gold')]).toEqual([4, 6]);
  trek.send('proceed');
  trek.act('thug', 'wait');
  expect(trek.refusal('act', { actor: 'una', action: 'brood' })).toBeUndefined();
});

it('gives levels at once, keeps what is left over, and says what grew', () => {
  const trek = new Trek(`
    party: [{ id: una, class: hero }, { id: old, class: hero, health: 0 }]
    maxLevel: 4
    steps: [{ fight: alley, experience: 350 }, { fight: alley, experience: 9000 }]`);
  trek.fight();
  expect(trek.view.party).toMatchObject([
    { level: 3, experience: 50, nextLevel: 300, health: 120 },
    { level: 1, alive: false },
  ]);
  expect(trek.last('grew')).toMatchObject({
    stats: [{ key: 'maxHealth', before: 100, after: 120 }],
    actionsGained: [{ key: 'roar' }],
  });
  trek.fight();
  expect(trek.who('una')).toMatchObject({ level: 4, nextLevel: null });
});

it('runs effects for each member, but once with a `to` or for a shared pool', () => {
  const trek = new Trek(`
    party: [{ id: old, class: hero, health: 0 }, { id: una, class: hero, health: 10 }, { id: bo, class: hero, health: 10, level: 3 }]
    steps:
      - effects:
          - { if: true, then: [{ gain: { gold: 10, rage: 2 } }] }
          - { heal: user.level, to: bo }
          - { heal: 5 }
          - { revive: 7 }
      - { fight: alley }`);
  expect(trek.view.party.map(({ health }) => health)).toEqual([7, 15, 18]);
  expect([trek.pool('bo', 'gold'), trek.pool('bo', 'rage'), trek.pool('old', 'rage')]).toEqual([
    15, 2, 0,
  ]);
});

it('sells each thing once, for what the party can pay, and takes one road', () => {
  const trek = new Trek(`
    steps:
      - text: A pedlar.
        choose:
          - { name: Axe, spends: { gold: 3 }, again: true, steps: [{ gear: [axe] }] }
          - { name: Club, spends: { gold: 3 }, again: true, steps: [{ gear: [club] }] }
          - { name: Secret, requires: [{ test: count(allies) > 1, reason: Needs two }] }
          - { name: Hire, steps: [{ join: [{ id: bo, class: hero }] }, { join: [{ id: bo, class: hero }, { class: hero }] }] }
      - { if: alive(bo), fight: jail, team: heroes }`);
  expect(trek.view).toMatchObject({
    story: ['A pedlar.'],
    road: [{ status: 'current' }, { name: 'Jail', status: 'possible' }],
  });
  trek.send('choose', { option: 0 });
  expect(trek.view.options.map(({ refusal }) => refusal?.message)).toEqual([
    'Already taken',
    'Club costs 3 Gold, and the team has 2',
    'Needs two',
    undefined,
  ]);
  expect([trek.refusal('choose', { option: 9 }), trek.refusal('proceed')]).toEqual([
    'UNKNOWN_OPTION',
    'NOT_NOW',
  ]);
  trek.send('choose', { option: 3 });
  trek.send('proceed');
  expect(view(trek.ruleset, trek.state.fight).characters.map(({ id }) => id)).toEqual([
    'thug',
    'una',
    'bo',
    'hero',
    'kid',
  ]);
  trek.send('concede', { team: 'party' });
  expect(trek.view.stage).toBe('lost');
});

it('moves gear through the bag, says what it would change, and uses actions at their price', () => {
  const trek = new Trek(`
    party: [{ id: una, class: hero, health: 50, gear: [club] }, { id: cat, class: hero, gear: [claws] }]
    steps: [{ gear: [axe] }, { fight: alley }]`);
  const order = { character: 'una', gear: 'axe' };
  expect(previewGear(trek.ruleset, trek.state, { type: 'equip', ...order })).toMatchObject({
    stats: [{ key: 'grit', before: 0, after: 2 }],
    actionsGained: [{ key: 'roar' }],
  });
  expect(trek.refusal('equip', { ...order, character: 'cat' })).toBe('CANNOT_ACT');
  trek.send('equip', order);
  expect(trek.refusal('equip', order)).toBe('UNKNOWN_GEAR');
  trek.send('unequip', order);
  expect([trek.view.bag.map(({ key }) => key), trek.who('una').gear]).toEqual([
    ['club', 'axe'],
    [],
  ]);
  trek.act('una', 'mend', 'una');
  trek.act('una', 'mend', 'una');
  expect(trek.who('una')).toMatchObject({ health: 70, mana: 0 });
  expect(
    ['mend', 'slay'].map((action) => trek.refusal('act', { actor: 'una', action, target: 'cat' })),
  ).toEqual(['NOT_ENOUGH_MANA', 'NOT_NOW']);
});

it('ends an endless road in a fault', () => {
  const { ruleset } = compiled('steps: [{ repeat: 10000, steps: [{ repeat: 10000, steps: [] }] }]');
  expect(startCampaign(ruleset, { campaign: 'trek' }).fault.message).toContain('10000 steps');
});

it.each([
  ['steps: [{ fight: aley }]', "Did you mean 'alley'?"],
  ['steps: [{ repeat: 2, fight: alley }]', 'repeats only `steps`'],
  ['steps: [{ choose: [{ name: A, spends: { rage: 1 } }] }]', 'only shared pools'],
  ['steps: [{ join: [{ class: thug }] }, { fight: alley }]', "both have a 'thug'"],
  ['steps: [{ if: user.health > 1 }]', "a step cannot use 'user'"],
])('refuses %s', (campaign, message) => {
  expect(compiled(campaign).problems).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});

it('plays the same when stored and restored at every command, and never changes a state that it is given', () => {
  const { ruleset } = compiled(`
    steps:
      - repeat: d3
        steps:
          - { fight: alley, if: chance(0.7), experience: d100, gear: [axe] }
          - choose:
              - { name: A, requires: chance(0.5), spends: { gold: d3 }, again: true, steps: [{ join: [{ class: hero, id: bo }] }] }
              - { name: B, steps: [{ effects: [{ heal: d20 }], text: Rest. }] }`);
  const property = fc.property(fc.nat(), fc.infiniteStream(fc.noBias(fc.nat())), (seed, picks) => {
    let { state } = startCampaign(ruleset, { campaign: 'trek', seed });
    for (let i = 0; i < 60 && state.stage !== 'won'; i++) {
      const stored = JSON.stringify(state);
      const moves =
        state.stage === 'fight'
          ? legalActions(ruleset, state.fight)
          : [{ actor: 'una', action: 'mend', target: 'una' }];
      const open = [
        ...moves.map((move) => ({ type: 'act', ...move })),
        ...viewCampaign(ruleset, state).options.map(({ option }) => ({ type: 'choose', option })),
        ...['proceed', 'retry', 'equip', 'unequip'].map((type) => ({
          type,
          character: 'una',
          gear: 'axe',
        })),
      ].filter((command) => !checkCampaign(ruleset, state, command));
      const command = open[picks.next().value % open.length];
      const result = playCampaign(ruleset, state, command);
      expect(JSON.stringify(state)).toBe(stored);
      expect(playCampaign(ruleset, restoreCampaign(ruleset, JSON.parse(stored)), command)).toEqual(
        result,
      );
      ({ state } = result);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

it('refuses to restore once the step that it stands at has gone', () => {
  const { state } = new Trek('steps: [{ fight: alley }]');
  expect(() =>
    restoreCampaign(compiled('steps: [{ fight: jail, team: heroes }]').ruleset, state),
  ).toThrow("these rules lack: the fight 'alley'");
});

it("keeps the party's gold when a recruit can carry more, and will not let one set it", () => {
  const steps = (pools) =>
    `steps: [{ effects: [{ gain: { gold: 80 } }] }, { join: [{ class: hero, level: 2, pools: ${pools} }] }, { fight: alley }]`;
  const trek = new Trek(steps('{ rage: 3 }'), {}, 'pools: { gold: { max: 100 * level } }');
  expect([trek.pool('una', 'gold'), trek.pool('hero', 'rage')]).toEqual([85, 3]);
  expect(compiled(steps('{ gold: 3 }')).problems).toMatchObject([
    {
      path: 'campaigns.trek.steps.1.join.0.pools.gold',
      message: expect.stringContaining('`gain`'),
    },
  ]);
});

describe('a lasting condition', () => {
  const TWICE = 'steps: [{ fight: alley }, { fight: alley }]';
  const conditionsAfter = (rules) => {
    const trek = new Trek(TWICE, {}, rules);
    trek.fight();
    return trek.who('una').conditions.map(({ stacks, turns }) => ({ stacks, turns }));
  };

  it.each([
    ['slay', '[{ damage: 10 }, { apply: cursed, to: user }]', 1, [{ stacks: 1, turns: 1 }]],
    ['stab', '[{ apply: cursed }]', 3, [{ stacks: 1, turns: 2 }]],
    ['stab', '[{ apply: cursed }]', 1, []],
  ])(
    "counts the fight's last turn like any other: %s %s for %i",
    (action, effects, turns, left) => {
      const rules = `{ conditions: { cursed: { duration: ${turns} } }, actions: { ${action}: { effects: ${effects} } } }`;
      expect(conditionsAfter(rules)).toEqual(left);
    },
  );

  it('keeps a copy for each source', () => {
    const rules = `
      conditions: { cursed: { copies: perSource, maxStacks: 9 } }
      actions:
        stab: { effects: [{ apply: cursed, stacks: 5 }] }
        slay: { effects: [{ apply: cursed, to: user }, { damage: 10 }] }`;
    expect(conditionsAfter(rules)).toEqual([
      { stacks: 5, turns: null },
      { stacks: 1, turns: null },
    ]);
  });
});
