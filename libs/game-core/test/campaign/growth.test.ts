import { exportCharacter, previewCharacter, previewGear } from '../../src/index.js';
import { Trek } from './trek.js';

const RULES = `
  slots: { finger: 2 }
  items: { fang: { max: 1 } }
  talents:
    tough: { ranks: 2, add: { maxHealth: "20 * stacks(user, 'tough')" } }
    loud: { points: 2, needs: "has(user, 'tough') and not has(user, 'sly')", actions: [stab] }
    sly: {}
  classes:
    hero: { talents: [tough, loud] }
    monk: { stats: { maxHealth: 150 }, actions: [slay] }
    thug: { rewards: { experience: 30 * level, gain: { gold: 4, rage: 2 }, drops: { fang: 1, ring: 1, axe: 0 } } }
  gear:
    ring: { slot: finger, add: { grit: 1 } }
    band: { slot: finger, add: { grit: 10 } }
    lid: { slot: left }
    maul: { slot: [hand, left], wornBy: [{ test: "has(user, 'hero')", reason: For heroes }] }`;
const trekOf = (steps, party = '{ id: una, class: hero, level: 4 }') =>
  new Trek(`{ party: [${party}], steps: [${steps}, { fight: alley }] }`, {}, RULES);
const keys = (things) => things.map(({ key }) => key);
const take = (talent) => ['takeTalent', { character: 'una', talent }] as const;
const equip = (gear, more = {}) => ['equip', { character: 'una', gear, ...more }] as const;

describe('talents', () => {
  it('are taken for points, in the order of their needs', () => {
    const trek = trekOf('{ effects: [{ damage: 5 }] }');
    expect(trek.who('una').talentTree).toMatchObject([
      { key: 'tough', after: [], refusal: null, changes: { stats: [{ before: 130, after: 150 }] } },
      {
        key: 'loud',
        after: ['tough'],
        needs: [{ isMet: false }],
        changes: { actionsGained: [{ key: 'stab' }] },
      },
    ]);
    expect(['loud', 'sly'].map((talent) => trek.refusal(...take(talent)))).toEqual([
      'REQUIREMENT_NOT_MET',
      'UNKNOWN_TALENT',
    ]);
    trek.send(...take('tough'));
    trek.send(...take('tough'));
    expect(trek.who('una')).toMatchObject({ health: 165, maxHealth: 170, talentPoints: 1 });
    expect(['tough', 'loud'].map((talent) => trek.refusal(...take(talent)))).toEqual([
      'NO_USES_LEFT',
      'CANNOT_AFFORD',
    ]);
  });

  it('give no points back by a change of class, and count once through it', () => {
    const trek = trekOf('{ fight: alley }, { effects: [{ become: monk }, { become: hero }] }');
    trek.send(...take('tough'));
    trek.fight();
    expect(trek.who('una')).toMatchObject({ health: 120, maxHealth: 150, talentPoints: 2 });
  });

  it('stay as the party entered a lost fight, and raise nobody who has fallen', () => {
    const trek = trekOf(
      '{ fight: alley }',
      '{ id: una, class: hero, level: 4, health: 0 }, { id: bo, class: hero }',
    );
    trek.send(...take('tough'));
    trek.send('proceed');
    trek.send('effects', { team: 'party', effects: [{ grant: 'tough' }] });
    trek.send('concede', { team: 'party' });
    trek.send('retry');
    expect(trek.view.party).toMatchObject([
      { health: 0, maxHealth: 150, talentPoints: 2 },
      { maxHealth: 100, talents: [] },
    ]);
  });

  it('cost nothing when granted, in a fight and in an export too', () => {
    const trek = trekOf('{ effects: [{ grant: tough }] }, { fight: alley }');
    trek.send(...take('tough'));
    trek.fight();
    const { character } = previewCharacter(
      trek.ruleset,
      exportCharacter(trek.ruleset, trek.state, 'una'),
    );
    for (const una of [trek.who('una'), character])
      expect(una).toMatchObject({ talents: [{ key: 'tough', rank: 2 }], talentPoints: 2 });
  });
});

it('changes a class, and keeps all but the gear that it may not wear', () => {
  const trek = trekOf(
    '{ effects: [{ damage: 5 }, { apply: cursed }, { become: monk }] }',
    '{ id: una, class: hero, level: 4, talents: [tough], gear: [maul, ring] }',
  );
  expect(trek.who('una')).toMatchObject({
    class: 'monk',
    level: 4,
    health: 165,
    maxHealth: 170,
    gear: [{ key: 'ring' }],
    conditions: [{ key: 'cursed' }],
  });
  expect(keys(trek.view.bag)).toEqual(['maul']);
  expect(trek.refusal(...equip('maul'))).toBe('CANNOT_WEAR');
});

it('fills several slots with one piece, and one slot with several', () => {
  const trek = trekOf(
    '{ gear: [maul, ring, ring, band] }',
    '{ id: una, class: hero, gear: [axe, lid] }',
  );
  const preview = (gear, more?) =>
    keys(
      previewGear(trek.ruleset, trek.state, { type: 'equip', ...equip(gear, more)[1] }).takesOff,
    );
  expect(preview('maul')).toEqual(['axe', 'lid']);
  for (const gear of ['maul', 'ring', 'ring']) trek.send(...equip(gear));
  expect(trek.who('una').stats).toMatchObject([{ key: 'grit', value: 2 }]);
  trek.send(...equip('band'));
  expect([preview('ring'), preview('ring', { replacing: 'band' })]).toEqual([['ring'], ['band']]);
  expect(keys(trek.view.bag)).toEqual(['axe', 'lid', 'ring']);
});

it('takes gear from the bag first, and then from its wearer', () => {
  const trek = trekOf(
    `{ gear: [ring] }, { effects: [{ give: { ring: -2 } }] }, { text: "{{ carried('ring') }}" }`,
    '{ id: una, class: hero, gear: [ring, ring] }',
  );
  expect(trek.view).toMatchObject({ bag: [], story: ['1'], party: [{ gear: [{ key: 'ring' }] }] });
});

it('collects rewards for the living, and leaves what the bag has no room for', () => {
  const trek = trekOf(
    '{ repeat: 2, steps: [{ fight: alley }] }',
    '{ id: una, class: hero }, { id: bo, class: hero }, { id: cy, class: hero, health: 0 }',
  );
  trek.fight();
  trek.fight();
  expect(trek.view.party.map(({ id, experience }) => [experience, trek.pool(id, 'rage')])).toEqual([
    [60, 4],
    [60, 4],
    [0, 0],
  ]);
  expect([trek.pool('una', 'gold'), trek.view.items[0].count, keys(trek.view.bag)]).toEqual([
    13,
    1,
    ['ring', 'ring'],
  ]);
});

it('keeps two rings of one kind, and granted ranks, beside a condition from a source who stays behind', () => {
  const trek = new Trek(
    `
    party: [{ id: una, class: hero, level: 4, gear: [ring, ring] }]
    steps: [{ effects: [{ grant: tough }] }, { fight: alley }, { fight: alley }]`,
    {},
    `${RULES}
  actions: { stab: { effects: [{ apply: cursed }] } }`,
  );
  trek.fight();
  expect(keys(trek.who('una').gear)).toEqual(['ring', 'ring']);
  expect(trek.who('una')).toMatchObject({ talentPoints: 3, conditions: [{ key: 'cursed' }] });
});
