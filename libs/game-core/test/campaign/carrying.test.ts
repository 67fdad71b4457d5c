import { exportCharacter, Game } from '../../src/index.js';
import { Trek } from './trek.js';

const TWICE = 'steps: [{ fight: alley }, { fight: alley }]';

it("takes back what a condition lent as the fight ends, and what a foe's held of a hero's", () => {
  const trek = new Trek(
    TWICE,
    {},
    `
    styles: { human: {}, wolf: {} }
    conditions:
      shifted: { duration: 3, triggers: { ended: [{ style: human }] } }
      robbed: { triggers: { ended: [{ change: { grit: -4 }, to: source }] } }
    actions:
      slay: { effects: [{ style: wolf, to: user }, { apply: shifted, to: user }, { change: { grit: 4 }, to: user }, { apply: robbed }] }
    encounters: { alley: { wins: { heroes: "has(thug, 'robbed')" } } }`,
  );
  trek.fight();
  expect(trek.who('una')).toMatchObject({
    style: { key: 'human' },
    stats: [{ value: 0 }],
    conditions: [],
  });
});

it("keeps the numbers of a lasting condition's source, in a campaign and in an export", () => {
  const rules = `
    conditions: { cursed: { triggers: { turnStart: [{ damage: source.grit + source.level + source.mana / 20 + source.gold, from: source }, { heal: 9, to: source }] } } }
    classes: { thug: { stats: { grit: 0 } } }
    actions: { stab: { effects: [{ apply: cursed }] } }`;
  const trek = new Trek(TWICE, {}, rules);
  trek.fight();
  const hero = exportCharacter(trek.ruleset, trek.state, 'una');
  trek.send('proceed');
  trek.act('thug', 'wait');
  expect(trek.last('damaged')).toMatchObject({ amount: 7, health: 86, cause: { author: 'una' } });
  expect(hero.conditions).toMatchObject([
    { source: { class: 'thug', level: 1, stats: { grit: 0 }, mana: 20, pools: { gold: 5 } } },
  ]);
  const game = new Game(trek.ruleset, {
    encounter: 'alley',
    teams: [{ team: 'heroes', members: [hero] }],
  });
  game.act({ actor: 'thug', action: 'wait' });
  expect(game.character('una').health).toBe(86);
});

it('banks no experience at the highest level', () => {
  const trek = new Trek(
    '{ maxLevel: 2, steps: [{ experience: 5000 }, { experience: 70 }, { fight: alley }] }',
  );
  expect(trek.who('una')).toMatchObject({ level: 2, experience: 0 });
  expect(trek.events.filter(({ type }) => type === 'experienceGained')).toHaveLength(1);
});

describe('gear', () => {
  const RULES = `
    stats: { capacity: 0, purse: 0 }
    pools: { charges: { max: capacity }, rage: { max: 9 + capacity }, gold: { max: 5 + purse } }
    actions:
      zap: { target: self, betweenFights: true, spends: { charges: 1 }, effects: [] }
      pour: { target: ally, uses: 1, betweenFights: true, effects: [{ heal: 20 }] }
    gear:
      wand: { add: { capacity: 3 }, actions: [zap] }
      charm: { add: { maxHealth: 20, maxMana: 5 } }
      flask: { actions: [pour] }
      leech: { add: { maxHealth: -110 } }
      muzzle: { add: { capacity: -6 } }
      pouch: { slot: belt, add: { purse: 20 } }
      sack: { slot: belt, add: { purse: 90 } }`;
  const outfitted = (una, gear = 'wand, charm, flask', more = '') => {
    const party = `[{ id: una, class: hero, ${una} }, { id: bo, class: hero }]`;
    const trek = new Trek(
      `{ party: ${party}, steps: [{ gear: [${gear}] }, ${more} { fight: alley }, { fight: alley }] }`,
      {},
      RULES,
    );
    const on = (character, key) => trek.send('equip', { character, gear: key });
    const off = (character, key) => trek.send('unequip', { character, gear: key });
    return { trek, on, off };
  };

  it('brings its health and mana, and its pools as they start', () => {
    const { trek, on } = outfitted('health: 50');
    on('una', 'wand');
    on('una', 'charm');
    expect(trek.who('una')).toMatchObject({ health: 70, mana: 25 });
    expect([trek.pool('una', 'charges'), trek.pool('una', 'rage')]).toEqual([3, 0]);
  });

  it.each([120, 60, 7])('comes off and goes on again with %i health unchanged', (health) => {
    const { trek, on, off } = outfitted(`gear: [charm], health: ${health}`, '');
    off('una', 'charm');
    expect(trek.who('una').health).toBe(Math.max(1, health - 20));
    on('una', 'charm');
    expect(trek.who('una').health).toBe(health);
  });

  it('takes its charges and its uses along, and has its uses again after a fight', () => {
    const { trek, on, off } = outfitted('health: 10');
    for (const gear of ['wand', 'flask']) on('una', gear);
    trek.act('una', 'zap');
    trek.act('una', 'pour', 'una');
    for (const gear of ['wand', 'flask']) off('una', gear);
    for (const gear of ['wand', 'flask']) on('bo', gear);
    const pouring = { actor: 'bo', action: 'pour', target: 'una' };
    expect([trek.pool('bo', 'charges'), trek.refusal('act', pouring)]).toEqual([2, 'NO_USES_LEFT']);
    off('bo', 'flask');
    trek.fight('bo');
    on('bo', 'flask');
    expect(trek.refusal('act', pouring)).toBeUndefined();
  });

  it('keeps the gold when a purse is changed for a larger one', () => {
    const { trek, on } = outfitted(
      'gear: [pouch]',
      'sack',
      '{ effects: [{ gain: { gold: 20 } }] },',
    );
    on('una', 'sack');
    expect(trek.pool('una', 'gold')).toBe(25);
  });

  it('is not moved where that would leave no health', () => {
    const { trek } = outfitted('gear: [charm, leech]', 'leech');
    expect(trek.refusal('equip', { character: 'bo', gear: 'leech' })).toBe('CANNOT_ACT');
    expect(trek.refusal('unequip', { character: 'una', gear: 'charm' })).toBe('CANNOT_ACT');
    expect(trek.refusal('unequip', { character: 'una', gear: 'leech' })).toBeUndefined();
  });

  it('keeps nothing of what spills over a maximum that it lowers', () => {
    const { trek, on, off } = outfitted('', 'muzzle', '{ effects: [{ gain: { rage: 9 } }] },');
    on('una', 'muzzle');
    off('una', 'muzzle');
    expect(trek.pool('una', 'rage')).toBe(3);
  });

  it("comes charged by a referee's `equip` too", () => {
    const game = new Game(outfitted('').trek.ruleset, { encounter: 'alley' });
    game.equip('hero', 'wand');
    expect(game.character('hero').pools.find(({ key }) => key === 'charges').value).toBe(3);
  });
});

it('gives back health that a condition took', () => {
  const rules = `
    conditions: { pact: { duration: 5, triggers: { ended: [{ heal: 25 }] } } }
    actions: { slay: { effects: [{ damage: 25, to: user }, { apply: pact, to: user }, { damage: 10 }] } }`;
  const trek = new Trek(TWICE, {}, rules);
  trek.fight();
  expect(trek.who('una').health).toBe(70);
});
