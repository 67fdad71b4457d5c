import { restoreCampaign, startCampaign } from '../../src/index.js';
import { compiled, Trek } from './trek.js';

describe('a party that falls', () => {
  it('on the road goes back to its last stop, from a stored state too', () => {
    const trek = new Trek(`
      steps:
        - choose: [{ name: Pit, spends: { gold: 2 }, steps: [{ effects: [{ damage: 500 }] }] }, { name: Path }]
        - { text: Safe at last., effects: [{ revive: 10 }] }`);
    trek.send('choose', { option: 0 });
    expect(trek.view).toMatchObject({ stage: 'lost', loss: 'road', canRetry: true, story: [] });
    trek.state = restoreCampaign(trek.ruleset, JSON.parse(JSON.stringify(trek.state)));
    trek.send('retry');
    expect([trek.view.stage, trek.who('una').health, trek.pool('una', 'gold')]).toEqual([
      'choice',
      100,
      5,
    ]);
    trek.send('choose', { option: 1 });
    expect(trek.last('campaignEnded')).toMatchObject({ won: true, retries: 1 });
  });

  it('to chance meets new dice when it tries again', () => {
    const trek = new Trek('steps: [{ if: chance(0.9), effects: [{ damage: 500 }] }]', { seed: 1 });
    for (let i = 0; i < 200 && trek.view.stage === 'lost'; i++) trek.send('retry');
    expect(trek.view.stage).toBe('won');
    expect(trek.view.retries).toBeGreaterThan(0);
  });

  const fallsAndWins = (step) => {
    const rules =
      '{ actions: { stab: { effects: [{ damage: 500 }] } }, encounters: { alley: { wins: { heroes: not alive(hero) } } } }';
    const trek = new Trek(
      `{ party: [{ class: hero }], steps: [${step}, { effects: [{ revive: 1 }] }] }`,
      {},
      rules,
    );
    trek.fight('hero');
    return trek;
  };

  it.each([
    'effects: [{ gain: { gold: 4 } }, { revive: 10 }]',
    'steps: [{ effects: [{ gain: { gold: 4 } }] }, { effects: [{ revive: 10 }] }]',
  ])("is judged after the step's own %s", (rest) => {
    const trek = fallsAndWins(`{ fight: alley, ${rest} }`);
    expect([trek.view.stage, trek.who('hero').health, trek.pool('hero', 'gold')]).toEqual([
      'won',
      10,
      9,
    ]);
  });

  it('as its side wins has lost that fight, and keeps nothing from it', () => {
    const trek = fallsAndWins('{ fight: alley, gear: [axe] }');
    expect(trek.view).toMatchObject({
      loss: 'fight',
      canRetry: true,
      bag: [],
      party: [{ health: 100 }],
    });
    expect(trek.last('gearFound')).toBeUndefined();
  });
});

it('names a draw as one', () => {
  const trek = new Trek('steps: [{ fight: alley }]', {}, 'turns: { maxRounds: 1 }');
  trek.send('proceed');
  for (const id of ['thug', 'una']) trek.act(id, 'wait');
  expect(trek.view).toMatchObject({ stage: 'lost', loss: 'draw' });
});

describe("a step's effect", () => {
  const PARTY = [
    '{ id: ann, class: hero }',
    '{ id: bo, class: hero, level: 2 }',
    '{ id: cy, class: hero, level: 3, health: 0 }',
  ];
  const after = (effect, party) =>
    new Trek(`{ party: [${party}], steps: [{ effects: [${effect}] }, { fight: alley }] }`);

  it.each([
    ['{ gain: { gold: 10 } }', 15],
    ['{ gain: { gold: 10 }, if: user.level > 1 }', 15],
    ['{ gain: { gold: 10 }, if: user.health > 0 }', 25],
    ['{ gain: { gold: user.level } }', 8],
    ['{ gain: { gold: -2 }, if: user.gold >= 2 }', 3],
    ['{ gain: { gold: 10 }, to: cy }', 15],
    ['{ gain: { gold: user.level }, to: allies }', 8],
  ])('%s leaves %i gold, whoever leads', (effect, gold) => {
    for (const party of [PARTY, PARTY.toReversed()])
      expect(after(effect, party).pool('ann', 'gold')).toBe(gold);
  });

  it('asks everyone an `if` before the party pays', () => {
    const trek = after(
      '{ if: user.gold >= 5, then: [{ gain: { gold: -5 } }, { damage: 10 }] }',
      PARTY,
    );
    expect([trek.pool('ann', 'gold'), trek.who('ann').health, trek.who('bo').health]).toEqual([
      0, 90, 100,
    ]);
  });

  it.each(['{ set: { grit: 3 }, to: cy }', '{ change: { grit: user.level } }'])(
    '%s reaches the fallen',
    (effect) => {
      expect(after(effect, PARTY).who('cy')).toMatchObject({ alive: false, stats: [{ value: 3 }] });
    },
  );
});

it.each([
  ['a roll of its own', (trek) => trek.act('una', 'mend', 'una')],
  ['a purchase that rolls', (trek) => trek.send('choose', { option: 1 })],
])('finds the same in a chest after %s', (_, detour) => {
  const steps = `
    steps:
      - choose: [{ name: Open }, { name: Dice, again: true, steps: [{ effects: [{ gain: { rage: d4 } }] }] }]
      - { effects: [{ gain: { gold: d90 } }], experience: d50 }
      - { fight: alley }`;
  for (let seed = 0; seed < 5; seed++) {
    const [straight, round] = [() => {}, detour].map((first) => {
      const trek = new Trek(steps, { seed }, 'actions: { mend: { effects: [{ heal: d4 }] } }');
      first(trek);
      trek.send('choose', { option: 0 });
      return [trek.pool('una', 'gold'), trek.who('una').experience];
    });
    expect(round).toEqual(straight);
  }
});

it.each([
  [
    'a heal for the unhurt',
    '{ text: Drink up., effects: [{ heal: 2d6 }] }',
    '{ name: Leave }',
    true,
  ],
  ['a recruit who has joined', '{ join: [{ id: una, class: hero }] }', '{ name: Leave }', true],
  ['a pool with room', '{ effects: [{ gain: { rage: 1 } }] }', '{ name: Leave }', false],
  ['a rumour', '{ text: They say it snores. }', '{ name: Leave }', false],
  ['a gamble', '{ if: d20 == 7, effects: [{ gain: { gold: 50 } }] }', '{ name: Leave }', false],
  [
    'a bed, when the street is not safe',
    '{ effects: [{ heal: 50 }] }',
    '{ name: Street, steps: [{ fight: alley }] }',
    false,
  ],
])('closes an option that would take gold for nothing: %s', (_, step, other, isClosed) => {
  const trek = new Trek(
    `steps: [{ choose: [{ name: Buy, spends: { gold: 2 }, steps: [${step}] }, ${other}] }]`,
  );
  expect(trek.view.options[0].refusal?.message).toBe(
    isClosed ? 'It would change nothing for the party now' : undefined,
  );
});

it('refuses a choice of more options than a player could read', () => {
  const { problems } = compiled(
    `steps: [{ choose: [${'{ name: A, again: true },'.repeat(201)}] }]`,
  );
  expect(problems).toMatchObject([{ code: 'TOO_MANY_OPTIONS' }]);
});

it.each([
  ['text', `{ text: ${'x'.repeat(200_000)} }`, 'characters of text'],
  ['gear', '{ gear: [axe, club] }', 'a bag holds 1000 pieces'],
])('ends a road with too much %s in a fault', (_, step, message) => {
  const { ruleset } = compiled(`steps: [{ repeat: 4000, steps: [${step}] }]`);
  expect(startCampaign(ruleset, { campaign: 'trek' }).fault.message).toContain(message);
});

it('goes past a choice that has closed since it was stored', () => {
  const steps = (price) =>
    `steps: [{ choose: [{ name: Inn, spends: { gold: ${price} } }] }, { fight: alley }]`;
  const stored = JSON.parse(JSON.stringify(new Trek(steps(1)).state));
  expect(restoreCampaign(compiled(steps(50)).ruleset, stored).stage).toBe('beforeFight');
});
